import { sameShape, showShape, sizeOf, type Shape } from '@pnode/engine';
import { DataError, LIMITS, type ReadOptions } from '@pnode/io';
import { readBytes, readParameterTable, readRun } from '@pnode/io/node';
import { loadModel, type FieldModel, type Model } from '@pnode/model';
import { openNamedDevice, type DeviceChoice } from '../devices.js';
import { readStart } from '../learn/start.js';

export type Values = Readonly<Record<string, number>>;

/** `count` evenly spaced times, both ends included. */
export interface TimeSpan {
  readonly start: number;
  readonly end: number;
  readonly count: number;
}

export interface SessionOptions extends DeviceChoice {
  readonly set?: Values;
  /** The path of a run, whose first snapshot is the initial state. */
  readonly initial?: string;
  /** How to read runs. */
  readonly read?: ReadOptions;
}

export const SESSION_KEYS = ['set', 'initial', 'read', 'device', 'threads'] as const;

export function timesOf(span: TimeSpan | undefined, snapshot: Shape): Float64Array | undefined {
  if (!span) return undefined;
  const { start, end, count } = span;
  const most = Math.floor(LIMITS.arrayValues / sizeOf(snapshot));
  if (count > most)
    throw new RangeError(`A run holds at most ${most} of its snapshots, not ${count}. Ask for fewer times.`);
  return Float64Array.from({ length: count }, (_, i) =>
    i === count - 1 ? end : start + (i * (end - start)) / (count - 1),
  );
}

async function readInitial(path: string, model: Model | FieldModel, read?: ReadOptions): Promise<ArrayLike<number>> {
  if (model.kind === 'field') return readStart(path, model.info);
  const { u, shape } = await readRun(path, read);
  const snapshot = model.info.shape;
  if (sameShape(shape.slice(1), snapshot)) return u.subarray(0, sizeOf(snapshot));
  throw new DataError(
    path,
    `its snapshots have the shape ${showShape(shape.slice(1))}, but the model's have ${showShape(snapshot)}. ` +
      "Give a run on the model's grid.",
  );
}

/** Opens a model file and the initial state for `work`. `auto` is wasm here, as compiling C takes longer than predicting. */
export async function withModel<T>(
  path: string,
  { device = 'auto', threads, initial, read }: SessionOptions,
  work: (model: Model | FieldModel, initial: ArrayLike<number> | undefined) => Promise<T>,
): Promise<T> {
  const model = await loadModel(await readBytes(path), {
    name: path,
    device: await openNamedDevice({ device: device === 'auto' ? 'wasm' : device, threads }),
  });
  try {
    return await work(model, initial === undefined ? undefined : await readInitial(initial, model, read));
  } finally {
    model.dispose();
  }
}

/** The rows of a parameter table, each with the values of `set`; without a table, `set` alone. */
export async function readSets(table: string | undefined, set: Values = {}): Promise<Values[]> {
  if (table === undefined) return [set];
  const rows = await readParameterTable(table);
  const twice = Object.keys(set).find((name) => Object.hasOwn(rows[0].mu, name));
  if (twice !== undefined) throw new DataError(table, `it has a column "${twice}", which is also set. Remove one.`);
  return rows.map(({ mu }) => ({ ...mu, ...set }));
}
