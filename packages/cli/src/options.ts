import type { TimeSpan } from '@pnode/experiments/predict';
import { InvalidArgumentError, Option, type Command } from 'commander';

export type Values = Readonly<Record<string, number>>;

export interface CommonFlags {
  readonly json?: boolean;
  readonly device?: string;
  readonly threads?: number;
  readonly seed?: number;
}

/** Counts are float32 on a device. */
const LARGEST_COUNT = 2 ** 24 - 1;

/** `Number` alone reads an empty text as 0. */
export const toNumber = (text: string): number => (text.trim() === '' ? NaN : Number(text));

export const wholeNumber =
  (least: number, most: number) =>
  (text: string): number => {
    const value = toNumber(text);
    if (Number.isInteger(value) && value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };

export const parseCount = wholeNumber(1, LARGEST_COUNT);

/** Reads numbers that stand between separators. `usage` is the message for anything else. */
export function numbers(
  text: string,
  separator: string,
  usage: string,
  fits?: (values: number[]) => boolean,
): number[] {
  const values = text.split(separator).map(toNumber);
  if (values.every(Number.isFinite) && (fits?.(values) ?? true)) return values;
  throw new InvalidArgumentError(usage);
}

export function splitName(text: string, usage: string): [string, string] {
  const split = text.lastIndexOf('=');
  if (split < 1) throw new InvalidArgumentError(usage);
  return [text.slice(0, split), text.slice(split + 1)];
}

function addValue(text: string, earlier: Values = {}): Values {
  const split = text.lastIndexOf('=');
  const [name, value] = [text.slice(0, split), toNumber(text.slice(split + 1))];
  if (split < 0 && Object.keys(earlier).length > 0) {
    throw new InvalidArgumentError('Write name=number, as in mu1=4.5. A file or a problem goes before this option.');
  }
  if (split < 1 || !Number.isFinite(value)) throw new InvalidArgumentError('Write name=number, as in mu1=4.5.');
  if (/=[^,]*\d,/.test(name)) throw new InvalidArgumentError('Put spaces between them, as in mu1=4.5 mu2=0.02.');
  if (Object.hasOwn(earlier, name)) throw new InvalidArgumentError(`"${name}" is set twice. Remove one.`);
  return { ...earlier, [name]: value };
}

export const setOption = (description: string, flag = '--set'): Option =>
  new Option(`${flag} <name=value...>`, description).argParser(addValue);

export function parseTimes(text: string): TimeSpan {
  const numbers = text.split(':').map(toNumber);
  const [start, end, count] = numbers;
  const isSpan = count === 1 ? start === end : start < end && Number.isInteger(count) && count > 1;
  if (numbers.length === 3 && numbers.every(Number.isFinite) && isSpan) return { start, end, count };
  throw new InvalidArgumentError(
    'Write start:end:count with end after start and a whole count from 2, as in 0:35:101, or 35:35:1 for one time.',
  );
}

/** `heading` groups the options in the help, and says which of them matter to this command. */
export const withComputeOptions = (command: Command, heading = 'Computing:'): Command =>
  command
    .optionsGroup(heading)
    .option('--device <name>', 'auto (default), or one that "pnode devices" lists')
    .option('--threads <count>', 'CPU threads (default: one for each core)', wholeNumber(1, 256))
    .option('--seed <number>', 'for the starting weights and sampling (default: 0)', wholeNumber(0, LARGEST_COUNT))
    .optionsGroup('Options:');

export const withTrainingOptions = (command: Command): Command =>
  withComputeOptions(
    command
      .option('--recipe <name>', 'tuned (default) or paper')
      .option('--model <name>', 'the latent field: pnode (default), node, affine or concatenated')
      .option('--latent <size>', 'the size of the latent state (default: chosen by validation)', wholeNumber(1, 1024))
      .option('--steps <count>', "training steps (default: the recipe's)", wholeNumber(1, LARGEST_COUNT)),
  );
