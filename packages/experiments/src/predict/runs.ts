import { existsSync, readdirSync, statSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { checkOptions } from '@pnode/engine';
import { DataError } from '@pnode/io';
import { writeBytes, writeRun } from '@pnode/io/node';
import type { FieldModel, Model, Prediction, PredictOptions } from '@pnode/model';
import { about } from '../about.js';
import { checkOutput } from '../output.js';
import type { WrittenRun } from '../simulate.js';
import { writeCsv } from '../csv.js';
import { readSets, SESSION_KEYS, timesOf, withModel, type SessionOptions, type TimeSpan } from './session.js';

export interface PredictFileOptions extends SessionOptions {
  /** Its extension gives the format: `.npz`, `.csv` or `.pvd`. */
  readonly out: string;
  readonly times?: TimeSpan;
  /** Whether to save the error band too. */
  readonly band?: boolean;
}

export interface PredictFolderOptions extends PredictFileOptions {
  /** A new or empty folder. */
  readonly out: string;
  /** The path of a parameter table. */
  readonly params: string;
  /** Default `npz`. */
  readonly format?: string;
}

export interface PredictResult extends WrittenRun {
  /** A sentence for each way in which the request leaves the training data. */
  readonly outside: readonly string[];
}

const FILE_KEYS = [...SESSION_KEYS, 'out', 'times', 'band'] as const;
const FORMATS = ['npz', 'csv', 'pvd'];

/** The option that asks a model for its band, if that is wanted. */
export function bandOption(model: Model | FieldModel, isWanted?: boolean): Pick<PredictOptions, 'band'> {
  if (!isWanted) return {};
  if (model.kind === 'surrogate' && model.info.band) return { band: true };
  throw new RangeError('it has no error band. A surrogate gets one when it is fitted with validation runs.');
}

const predictRun = (
  model: Model | FieldModel,
  mu: SessionOptions['set'],
  initial: PredictOptions['initial'],
  { times, band }: PredictFileOptions,
): Promise<Prediction> =>
  model.predict(mu, { initial, times: timesOf(times, model.info.shape), ...bandOption(model, band) });

/** Keeps the flags beside a run, for whoever finds the file later. Those of an earlier run of that name go. */
async function flagBeside(out: string, outside: readonly string[]): Promise<void> {
  if (!statSync(out).isFile() || out.startsWith('/dev/')) return;
  const path = `${out}.outside.txt`;
  await (outside.length > 0
    ? writeBytes(path, new TextEncoder().encode(`${outside.join('\n')}\n`))
    : rm(path, { force: true }));
}

/** Predicts a run from a model file, and saves it. If it leaves the training data, `<out>.outside.txt` says how. */
export async function predictToFile(path: string, options: PredictFileOptions): Promise<PredictResult> {
  checkOptions('predictToFile', options, FILE_KEYS);
  const { out, set } = options;
  return withModel(path, options, async (model, initial) => {
    await checkOutput(out, [path, options.initial ?? path]);
    const run = await about(path, async () => predictRun(model, set, initial, options));
    await writeRun(out, run);
    await flagBeside(out, run.outside);
    return { file: out, mu: run.mu, shape: run.shape, outside: run.outside };
  });
}

/** Predicts a run for each row of a table, into a folder whose `params.csv` lists them, with their flags as `notes`. */
export async function predictToFolder(
  path: string,
  options: PredictFolderOptions,
): Promise<{ table: string; runs: PredictResult[] }> {
  checkOptions('predictToFolder', options, [...FILE_KEYS, 'params', 'format']);
  const { out, params, format = 'npz' } = options;
  if (!FORMATS.includes(format))
    throw new RangeError(`There is no format "${format}". Choose from ${FORMATS.join(', ')}.`);
  // Predictions must never take the place of simulations.
  if (
    /\.(npz|csv|pvd)$/i.test(out) ||
    (existsSync(out) && (!statSync(out).isDirectory() || readdirSync(out).length > 0))
  )
    throw new DataError(out, 'the runs of a table need a folder of their own. Name a new or empty one.');
  const [table, sets] = [join(out, 'params.csv'), await readSets(params, options.set)];
  await checkOutput(table);
  return withModel(path, options, async (model, initial) => {
    const runs: PredictResult[] = [];
    const names = model.info.parameters.map(({ name }) => name);
    const nameOf = (i: number): string => `run-${String(i).padStart(String(sets.length - 1).length, '0')}.${format}`;
    try {
      for (const [i, mu] of sets.entries()) {
        const run = await about(`${params}, row ${i + 1}`, async () => predictRun(model, mu, initial, options));
        await writeRun(join(out, nameOf(i)), run);
        runs.push({ file: join(out, nameOf(i)), mu: run.mu, shape: run.shape, outside: run.outside });
      }
    } finally {
      const rows = runs.map(({ mu, outside }, i) => [nameOf(i), ...names.map((name) => mu[name]), outside.join(' ')]);
      if (rows.length > 0) await writeCsv(table, [['file', ...names, 'notes'], ...rows]);
    }
    return { table, runs };
  });
}
