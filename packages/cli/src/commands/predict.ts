import type { PredictFolderOptions, PredictTableOptions } from '@pnode/experiments/predict';
import type { Command } from 'commander';
import { parseTimes, setOption, withComputeOptions, type CommonFlags } from '../options.js';
import { note, printResult, showCount, showWritten, table } from '../print.js';
import { readOptionsOf, withReadOptions } from '../read-options.js';

type Flags = CommonFlags &
  Parameters<typeof readOptionsOf>[0] &
  Partial<PredictFolderOptions & Pick<PredictTableOptions, 'derivatives'>> &
  Partial<Record<'integral' | 'mean', true | readonly string[]>> & { readonly probe?: readonly string[] };

/** Rows of a large table whose flags are printed. The saved table has them all. */
const NOTED_ROWS = 10;

function noteOutside(sets: readonly (readonly string[])[]): void {
  const flagged = sets.flatMap((sentences, i) => (sentences.length > 0 ? [{ sentences, row: i + 1 }] : []));
  for (const { sentences, row } of flagged.slice(0, NOTED_ROWS))
    for (const sentence of sentences) note(`Note${sets.length > 1 ? ` on row ${row}` : ''}: ${sentence}`);
  if (flagged.length > NOTED_ROWS) note(`Note: ${flagged.length} rows in all leave the training data.`);
}

const quantitiesOf = (flags: Flags): string[] => [
  ...(flags.probe ?? []).map((text) => (/^[-+\d.e,:\s]+$/i.test(text) && /\d/.test(text) ? `@${text}` : text)),
  ...(['integral', 'mean'] as const).flatMap((kind) =>
    (flags[kind] === true ? [''] : (flags[kind] ?? [])).map((channel) => `${kind}(${channel})`),
  ),
];

async function run(model: string, flags: Flags): Promise<void> {
  const { json, out, params, format, derivatives, set, initial, times, band, device, threads } = flags;
  const [common, quantities] = [
    { set, initial, times, band, device, threads, read: readOptionsOf(flags) },
    quantitiesOf(flags),
  ];
  if (format !== undefined && (params === undefined || quantities.length > 0))
    throw new Error(
      '--format is for the folder of runs that --params writes. Otherwise the extension of --out gives it.',
    );
  const { predictTable, predictToFile, predictToFolder } = await import('@pnode/experiments/predict');

  if (quantities.length > 0) {
    const result = await predictTable(model, { ...common, quantities, params, derivatives, out });
    const { columns, rows, outside } = result;
    noteOutside(outside);
    return printResult(json, result, () =>
      out === undefined
        ? table([columns, ...rows.map((row) => row.map((value) => String(Number(value.toPrecision(6)))))], 0)
        : [`Saved ${out}: ${showCount(rows.length, 'row')} of ${columns.join(', ')}`],
    );
  }
  if (derivatives) throw new Error('--derivatives are those of quantities. Add --probe, --integral or --mean.');
  if (out === undefined) throw new Error('Give --out for the run, or ask for a --probe, --integral or --mean.');
  if (params !== undefined) {
    const result = await predictToFolder(model, { ...common, params, format, out });
    noteOutside(result.runs.map(({ outside }) => outside));
    return printResult(json, result, () => [
      `Saved ${showCount(result.runs.length, 'run')}, listed in ${result.table}`,
    ]);
  }
  const result = await predictToFile(model, { ...common, out });
  noteOutside([result.outside]);
  printResult(json, result, () => [showWritten(result)]);
}

export const addPredict = (program: Command): Command =>
  withComputeOptions(
    withReadOptions(
      program
        .command('predict')
        .description('predict runs, probes and integrals from a model')
        .argument('<model>', 'a model file')
        .option('--out <path>', 'the .npz, .csv or .pvd file to write; for the runs of --params, a folder')
        .addOption(setOption('the parameters, such as mu1=4.5'))
        .option('--params <table>', 'a CSV file with a row of parameters for each prediction')
        .option('--format <name>', 'of the runs of --params: npz (default), csv or pvd')
        .option('--initial <file>', 'a run whose first snapshot is the initial state')
        .option('--times <start:end:count>', 'evenly spaced times (default: the training times)', parseTimes)
        .option('--band', 'add the half-widths of the 90% error band')
        .optionsGroup('A table of quantities, in place of runs:')
        .option('--probe <place...>', 'the values at x,y; of one channel, u@x,y; by index, u#row,column')
        .option('--integral [channel...]', 'the integral over space (default: of every channel)')
        .option('--mean [channel...]', 'the mean over space (default: of every channel)')
        .option('--derivatives', "add each quantity's derivative in each parameter"),
    ),
    'Computing (auto is wasm here, and nothing is random):',
  ).action(run);
