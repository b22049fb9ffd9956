import type { LoopOptions, LoopResult, Suggestions } from '@pnode/experiments/suggest';
import { InvalidArgumentError, type Command } from 'commander';
import { fitChoicesOf, withFitOptions, type FitFlags } from '../fit-options.js';
import { numbers, setOption, splitName, toNumber, wholeNumber } from '../options.js';
import { note, printResult, showCount, showError, table } from '../print.js';
import { withStages } from '../progress.js';
import { describeReport } from '../report.js';

type Ranges = NonNullable<LoopOptions['ranges']>;

interface Flags
  extends FitFlags, Partial<Pick<LoopOptions, 'runs' | 'out' | 'rounds' | 'count' | 'first' | 'tolerance' | 'set'>> {
  readonly problem?: string;
  readonly range?: Ranges;
}

function addRange(text: string, earlier: Ranges = {}): Ranges {
  const usage = 'Write name=low:high, as in mu1=4:5.5.';
  const [name, span] = splitName(text, usage);
  const ends = numbers(span, ':', usage, (own) => own.length === 2 && own[0] <= own[1]);
  if (Object.hasOwn(earlier, name)) throw new InvalidArgumentError(`"${name}" is given twice. Remove one.`);
  return { ...earlier, [name]: [ends[0], ends[1]] };
}

function parseTolerance(text: string): number {
  const value = toNumber(text);
  if (value > 0 && value < 1) return value;
  throw new InvalidArgumentError('Give a relative error between 0 and 1, such as 0.01 for 1%.');
}

function describeSuggestions({ runs, usedDisagreement }: Suggestions, out: string | undefined): string[] {
  return [
    ...table([Object.keys(runs[0]), ...runs.map((mu) => Object.values(mu).map(String))], 0),
    '',
    `Most useful first, by distance from the model's runs${usedDisagreement ? ", its errors and its members' disagreement" : ' and its errors'}.`,
    ...(out === undefined ? [] : [`Saved ${out}.`]),
  ];
}

function describeLoop(result: LoopResult, tolerance: number | undefined): string[] {
  const rows = result.rounds.map(({ round, error }) => [`${round}`, error === undefined ? '' : showError(error)]);
  const verdict = result.converged ? 'is met' : 'is not met; raise --rounds to go on';
  return [
    ...describeReport(result),
    '',
    ...(rows.length > 0
      ? [...table([['round', 'largest error on its new runs, before fitting them'], ...rows], 0), '']
      : []),
    ...(tolerance === undefined ? [] : [`The tolerance ${verdict}.`]),
    `The model of ${showCount(result.errors.length, 'run')} is in ${result.file}.`,
  ];
}

async function runLoop(problem: string, flags: Flags): Promise<void> {
  const { runs, out = 'model.pnode', rounds, count, first, tolerance, range: ranges, set, json } = flags;
  if (runs === undefined)
    throw new TypeError('--runs is missing. Say which folder holds the runs, as in --runs runs/.');
  const { suggestAndFit } = await import('@pnode/experiments/suggest');
  const options = { ...fitChoicesOf(flags), runs, out, rounds, count, first, tolerance, ranges, set };
  const result = await withStages((onProgress) => suggestAndFit(problem, { ...options, onProgress }));
  for (const message of result.failures) note(`A run failed, and was left out. ${message}`);
  if (result.file !== out) note(`${out} has been kept, as it does better on these runs than the last fit.`);
  printResult(json, result, () => describeLoop(result, tolerance));
}

/** The options that have an effect without `--problem`. */
const FOR_A_MODEL = ['count', 'range', 'out', 'seed', 'json'];

async function run(model: string | undefined, flags: Flags, command: Command): Promise<void> {
  if ((model === undefined) === (flags.problem === undefined)) {
    throw new TypeError(
      'Give either a model file, for a table of runs, or --problem and --runs, to simulate and fit them too.',
    );
  }
  if (model === undefined) return runLoop(flags.problem!, flags);
  const stray = command.options.find(
    (own) => own.attributeName() in flags && !FOR_A_MODEL.includes(own.attributeName()),
  );
  if (stray) throw new TypeError(`${stray.long} has no effect without --problem. Leave it out.`);
  const { suggestForFile } = await import('@pnode/experiments/suggest');
  const { count, range: ranges, out, seed, json } = flags;
  const result = await suggestForFile(model, { count, ranges, out, seed });
  printResult(json, result, () => describeSuggestions(result, out));
}

export const addSuggest = (program: Command): Command =>
  withFitOptions(
    program
      .command('suggest')
      .description('choose the next runs to simulate; with --problem, also simulate them and fit again')
      .argument('[model]', 'a surrogate')
      .option('--count <runs>', 'how many, or how many in each round (default: 4)', wholeNumber(1, 1000))
      .option('--range <name=low:high...>', "where to look (default: the runs' range, or the problem's)", addRange)
      .option('--out <file>', 'where to save the table; with --problem, the model (default: model.pnode)')
      .optionsGroup('The loop:')
      .option('--problem <problem>', 'a built-in problem such as burgers, or the path of a .ts or .js module')
      .option('--runs <folder>', 'the runs so far, if any; new ones are added')
      .option('--rounds <count>', 'how many the folder is to have had in all (default: 3)', wholeNumber(0, 1000))
      .option(
        '--first <runs>',
        "the size of an empty folder's first design (default: 4 for each parameter, and 1)",
        wholeNumber(1, 1000),
      )
      .option('--tolerance <error>', 'stop once new runs are predicted this well, as in 0.01', parseTolerance)
      .addOption(setOption('parameters and settings for every new run, such as nx=128')),
  ).action(run);
