import type { AnalyzeOptions, Cell, NamedSpan } from '@pnode/experiments/analyze';
import { TOOLS, type ToolEntry, type ToolName, type ToolOption } from '@pnode/experiments/analyze/options';
import { Option, type Command } from 'commander';
import { numbers, parseCount, setOption, splitName, withComputeOptions, type CommonFlags } from '../options.js';
import { note, printResult, table } from '../print.js';
import { withProgress } from '../progress.js';

const parseNumber = (text: string): number => numbers(text, ',', 'Give one number.', ({ length }) => length === 1)[0];

const parseList = (text: string): number[] =>
  numbers(text, ',', 'Give numbers with commas between them, as in 1,0,-2.5.');

function parseSpan(text: string): NamedSpan {
  const usage = 'Write name=from:to or name=from:to:count with different ends, as in rho=0:30.';
  const [name, rest] = splitName(text, usage);
  const [from, to, count] = numbers(
    rest,
    ':',
    usage,
    (found) => [2, 3].includes(found.length) && found[0] !== found[1],
  );
  return { name, from, to, count };
}

function parsePlane(text: string): AnalyzeOptions['plane'] {
  const [state, value] = splitName(text, 'Write state=number, as in z=27.');
  return { state, value: parseNumber(value) };
}

const option = (flags: string, description: string, parse: (text: string) => unknown = String): Option =>
  new Option(flags, description).argParser(parse);

const COUNTS: Partial<Record<ToolName, string>> = {
  lyapunov: 'how many of the largest exponents (default: all, or 8 of more than 16)',
  separation: 'how many pairs (default: 200)',
  doublings: 'the most doublings to find (default: 3)',
};

const optionsFor = (tool: ToolName): Record<ToolOption, Option> => ({
  set: setOption("parameters, and a problem's settings, such as rho=28"),
  vary: option('--vary <name=from:to[:count]>', 'the parameter to vary', parseSpan),
  box: new Option(
    '--box <state=from:to...>',
    tool === 'basins'
      ? 'the two states of the plane; add :cells to each (default: 100)'
      : 'where to look, for every state',
  ).argParser((text, earlier: NamedSpan[] | undefined) => [...(earlier ?? []), parseSpan(text)]),
  truth: option('--truth <system>', 'the true system: a built-in problem or a module'),
  truthSet: setOption('parameters and settings of the true system', '--truth-set'),
  state: option('--state <name>', 'the state to show (default: the first)'),
  count: option('--count <count>', COUNTS[tool] ?? '', parseCount),
  samples: option('--samples <count>', 'how many evenly spaced times', parseCount),
  tries: option('--tries <count>', 'how many guesses to start from (default: 100)', parseCount),
  imperfection: option(
    '--imperfection <share>',
    'how broken a branch point may be (default: 0.002 for a model, else 0)',
    parseNumber,
  ),
  plane: option('--plane <state=value>', 'the plane to cross', parsePlane),
  direction: new Option('--direction <way>', 'which crossings count (default: rising)').choices([
    'rising',
    'falling',
    'both',
  ]),
  phase: option('--phase <share>', 'without a plane, where in the period to look (default: 0)', parseNumber),
  inherit: new Option('--inherit', 'start each value where the last ended, on one thread'),
  turns: option('--turns <count>', 'its length in maxima, or in periods of the forcing', parseCount),
  shifts: option('--shifts <list>', 'in standard deviations (default: 0, ±0.25, ±0.5, ±1)', parseList),
  start: option('--start <list>', "the initial state, such as 1,0 (default: the system's)", parseList),
  transient: option('--transient <time>', 'the time to discard (default: to suit the system)', parseNumber),
  duration: option('--duration <time>', 'the time to watch (default: to suit the system)', parseNumber),
  tolerance: option('--tolerance <number>', "the solver's relative tolerance", parseNumber),
  force: option('--force <state>', 'add force·cos(frequency·t) to its equation; --set or --vary those two'),
  period: option('--period <time>', "the period of the system's own forcing", parseNumber),
  frequency: option('--frequency <parameter>', 'or the parameter that is its angular frequency'),
});

function showCell(cell: Cell): string {
  if (typeof cell === 'boolean') return cell ? 'yes' : 'no';
  if (typeof cell !== 'number') return cell ?? '';
  return cell !== 0 && Math.abs(cell) < 1e-4 ? cell.toExponential(2) : String(Number(cell.toPrecision(6)));
}

async function run(tool: ToolName, source: string, command: Command): Promise<void> {
  const { device, seed, ...options } = command.opts<Omit<CommonFlags, 'json'> & AnalyzeOptions>();
  if (device !== undefined) note(`Note: --device ${device} has no effect, as an analysis runs in float64 on the CPU.`);
  if (seed !== undefined) note('Note: --seed has no effect, as an analysis is deterministic.');
  const { analyze } = await import('@pnode/experiments/analyze');
  const { result, summary, notes, files } = await withProgress('part', (onProgress) =>
    analyze(tool, source, { ...options, onProgress }),
  );
  for (const sentence of notes) note(`Note: ${sentence}`);
  printResult(command.optsWithGlobals<CommonFlags>().json, result, () => [
    ...(summary.rows.length > 0 ? table([summary.columns, ...summary.rows.map((row) => row.map(showCell))], 1) : []),
    ...files.map((file) => `Saved ${file}`),
  ]);
}

export function addAnalyze(program: Command): Command {
  const analyze = program.command('analyze').description('study the phase space of a learned field or a true system');
  for (const [tool, entry] of Object.entries(TOOLS) as [ToolName, ToolEntry][]) {
    const command = analyze
      .command(tool)
      .description(entry.description)
      .argument('<source>', 'a model from "pnode learn", a built-in problem such as lorenz, or a .ts or .js module');
    const options = optionsFor(tool);
    for (const name of entry.required ?? []) command.addOption(options[name].makeOptionMandatory());
    for (const name of ['set', ...entry.options] as const) command.addOption(options[name]);
    command
      .option('--csv <file>', 'write the numbers as CSV')
      .option('--figure <file>', 'write a figure as SVG')
      // The parent takes it. It is here for the help.
      .option('--json', 'print the result as JSON');
    withComputeOptions(
      command,
      'Computing (deterministic float64 on the CPU, so only --threads has an effect):',
    ).action((source: string) => run(tool, source, command));
  }
  return analyze;
}
