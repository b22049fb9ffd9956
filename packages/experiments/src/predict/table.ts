import { checkOptions } from '@pnode/engine';
import { DataError } from '@pnode/io';
import { predictQuantities, quantityNamed, type Layout, type Quantity, type QuantityPrediction } from '@pnode/model';
import { about } from '../about.js';
import { checkOutput } from '../output.js';
import { writeCsv } from '../csv.js';
import { bandOption, type PredictFileOptions } from './runs.js';
import { readSets, SESSION_KEYS, timesOf, withModel } from './session.js';

export interface PredictTableOptions extends Omit<PredictFileOptions, 'out'> {
  /** As `quantityNamed` takes them. One without a channel, such as `@0.5` or `mean()`, stands for every channel. */
  readonly quantities: readonly string[];
  /** The path of a parameter table. */
  readonly params?: string;
  /** Whether to add the derivative of each quantity in each parameter. */
  readonly derivatives?: boolean;
  /** A `.csv` file to save the table as. */
  readonly out?: string;
}

export interface QuantityTable {
  readonly file?: string;
  /** The parameters, `t`, the quantities, and then any `band(quantity)` and `d(quantity)/d(parameter)`. */
  readonly columns: readonly string[];
  /** One for each time of each set of parameters. */
  readonly rows: readonly (readonly number[])[];
  /** For each set of parameters, a sentence for each way in which it leaves the training data. */
  readonly outside: readonly (readonly string[])[];
}

/** A table is held in memory, as text. */
const MOST_CELLS = 2 ** 24;

function expand(layout: Layout, name: string): Quantity[] {
  const [, before, after] = /^((?:integral|mean)\()(\))$/.exec(name) ?? /^()([@#][^@#]+)$/.exec(name) ?? [];
  const names = after ? layout.channels.map((channel) => before + channel.name + after) : [name];
  return names.map((own) => quantityNamed(layout, own));
}

function rowsOf({ mu, t, values, band, derivatives }: QuantityPrediction, parameters: readonly string[]): number[][] {
  const blocks = [values, ...(band ? [band] : []), ...(derivatives ? parameters.map((name) => derivatives[name]) : [])];
  const width = values.length / t.length;
  return Array.from(t, (time, n) => [
    ...parameters.map((name) => mu[name]),
    time,
    ...blocks.flatMap((own) => [...own.subarray(n * width, (n + 1) * width)]),
  ]);
}

/** Predicts probes and integrals from a model file. The saved table has each row's flags in a last column, `notes`. */
export async function predictTable(path: string, options: PredictTableOptions): Promise<QuantityTable> {
  checkOptions('predictTable', options, [
    ...SESSION_KEYS,
    'quantities',
    'params',
    'derivatives',
    'out',
    'times',
    'band',
  ]);
  const { out, params, derivatives } = options;
  if (out !== undefined) {
    if (/\.(?!csv$)[a-z][a-z\d]*$/i.test(out))
      throw new DataError(out, 'probes and integrals make a table. Give a name that ends in .csv.');
    await checkOutput(out, [path, params ?? path, options.initial ?? path]);
  }
  const sets = await readSets(params, options.set);
  const table = await withModel(path, options, (model, initial) =>
    about(path, async () => {
      if (model.kind === 'field')
        throw new TypeError('it is a vector field, and probes and integrals need a surrogate. Predict a run.');
      const quantities = options.quantities.flatMap((name) => expand(model.info, name));
      const [parameters, names] = [model.info.parameters, quantities].map((list) => list.map(({ name }) => name));
      const columns = [
        ...parameters,
        't',
        ...names,
        ...(options.band ? names.map((name) => `band(${name})`) : []),
        ...(derivatives ? parameters.flatMap((parameter) => names.map((name) => `d(${name})/d(${parameter})`)) : []),
      ];
      const cells = columns.length * sets.length * (options.times?.count ?? model.parts.times.length);
      if (cells > MOST_CELLS)
        throw new RangeError(
          `the table would have ${cells} cells, past the limit of ${MOST_CELLS}. Ask for fewer times.`,
        );
      const times = timesOf(options.times, [1]);
      const results = await predictQuantities(model, quantities, sets, {
        times,
        initial,
        derivatives,
        ...bandOption(model, options.band),
      });
      return {
        columns,
        rows: results.flatMap((own) => rowsOf(own, parameters)),
        outside: results.map(({ outside }) => outside),
      };
    }),
  );
  if (out === undefined) return table;
  const notes = (row: number): string => table.outside[Math.floor((row * sets.length) / table.rows.length)].join(' ');
  await writeCsv(out, [[...table.columns, 'notes'], ...table.rows.map((row, i) => [...row, notes(i)])]);
  return { file: out, ...table };
}
