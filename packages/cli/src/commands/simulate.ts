import type { SweepOptions } from '@pnode/experiments/simulate';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { parseCount, setOption, toNumber, withComputeOptions, type CommonFlags } from '../options.js';
import { note, printResult, showCount, showWritten } from '../print.js';
import { withProgress } from '../progress.js';
import { slurmOptionsOf, withSlurmOptions, type SlurmFlags } from '../slurm-options.js';

interface Flags extends CommonFlags, SlurmFlags, Omit<SweepOptions, 'onRun' | 'slurm'> {}

/** Failures listed after the first, which is in the error itself. */
const MOST_LISTED = 20;

/** Makes a parser of `name` and `name=text` arguments, which gathers them by name. `read` gives undefined for bad text. */
const named =
  <T>(read: (text: string | undefined) => T | undefined, usage: string) =>
  (argument: string, earlier: Record<string, T> = {}): Record<string, T> => {
    const [name, text, ...rest] = argument.split('=');
    const value = name === '' || rest.length > 0 ? undefined : read(text);
    if (value === undefined) throw new InvalidArgumentError(usage);
    if (Object.hasOwn(earlier, name)) throw new InvalidArgumentError(`"${name}" is given twice. Remove one.`);
    return { ...earlier, [name]: value };
  };

const addAxis = named((text = '') => {
  const numbers = text.split(text.includes(',') ? ',' : ':').map(toNumber);
  if (!numbers.every(Number.isFinite)) return undefined;
  if (text.includes(',')) return numbers;
  const [from, to, count] = numbers;
  if (numbers.length === 3) return { from, to, count };
  return numbers.length === 1 && Number.isInteger(from) ? from : undefined;
}, "Write name=from:to:count, name=value,value,… or name=count for the parameter's own range.");

const addRange = named((text) => {
  if (text === undefined) return true;
  const [low, high, ...rest] = text.split(':').map(toNumber);
  return rest.length === 0 && low < high ? [low, high] : undefined;
}, "Write name=low:high, or the name alone for the parameter's own range.");

async function run(problem: string, flags: Flags): Promise<void> {
  const { out, set, params, grid, hypercube, vary, seed, threads, force, json } = flags;
  const { simulateSweep, simulateToFile, SweepError } = await import('@pnode/experiments/simulate');
  if (vary && hypercube === undefined) throw new TypeError('--vary belongs to a hypercube. Add --hypercube <count>.');
  const slurm = slurmOptionsOf(flags);
  if ((params ?? grid ?? hypercube) === undefined) {
    if (slurm) throw new TypeError('--slurm runs a sweep. Add --params, --grid or --hypercube.');
    const written = await simulateToFile(problem, { out, set });
    return printResult(json, written, () => [showWritten(written)]);
  }
  const options = { params, grid, hypercube, vary, seed, set, out, force, threads, slurm };
  const outcome = await withProgress('run', (onRun) => simulateSweep(problem, { ...options, onRun })).catch(
    (error: unknown) => (error instanceof SweepError ? error : Promise.reject(error)),
  );
  const { result, failures } = outcome instanceof SweepError ? outcome : { result: outcome, failures: [] };
  const { table, runs, skipped, previousTable } = result;
  if (previousTable) note(`The earlier table is kept as ${previousTable}.`);
  const already = skipped > 0 ? ` (${skipped} already there)` : '';
  printResult(json, { ...result, failures }, () =>
    runs.length > 0 ? [`Saved ${showCount(runs.length, 'run')}${already}, listed in ${table}.`] : [],
  );
  for (const { message } of failures.slice(1, 1 + MOST_LISTED)) note(message);
  if (outcome instanceof SweepError) throw outcome;
}

export const addSimulate = (program: Command): Command =>
  withSlurmOptions(
    withComputeOptions(
      program
        .command('simulate')
        .description('simulate one run, or a sweep over a table, a grid or a Latin hypercube')
        .argument('<problem>', 'a built-in problem such as burgers, or the path of a .ts or .js module')
        .requiredOption('--out <path>', 'the .npz, .csv or .pvd file, or for a sweep the folder')
        .addOption(setOption('parameters and settings, such as mu1=4.5 nx=128'))
        .optionsGroup('Sweeps:')
        .addOption(
          new Option('--params <table>', 'a CSV file with a column for each parameter').conflicts([
            'grid',
            'hypercube',
          ]),
        )
        .addOption(
          new Option('--grid <name=values...>', 'every combination, such as mu1=4:5:6 mu2=0.02,0.03')
            .argParser(addAxis)
            .conflicts('hypercube'),
        )
        .option('--hypercube <count>', 'this many runs on a Latin hypercube', parseCount)
        .option(
          '--vary <names...>',
          "the hypercube's parameters, each name or name=low:high (default: all that are not set)",
          addRange,
        )
        .option('--force', 'replace different runs in the folder'),
      'For a sweep, --threads runs go at once and --seed draws the hypercube; --device has no effect:',
    ),
    'sweep',
  ).action(run);
