import { checkOptions, sameShape, showShape, sizeOf, type Shape } from '@pnode/engine';
import { DataError, LIMITS } from '@pnode/io';
import { readBytes, readRun, writeRun } from '@pnode/io/node';
import { loadModel, type FieldModel, type Model } from '@pnode/model';
import { about } from './about.js';
import { openNamedDevice, type DeviceChoice } from './devices.js';
import { readStart } from './learn/start.js';
import { checkOutput } from './output.js';
import type { WrittenRun } from './simulate.js';

/** `count` evenly spaced times, both ends included. */
export interface TimeSpan {
  readonly start: number;
  readonly end: number;
  readonly count: number;
}

export interface PredictFileOptions extends DeviceChoice {
  readonly out: string;
  readonly set?: Readonly<Record<string, number>>;
  /** The path of a run, whose first snapshot is the initial state. */
  readonly initial?: string;
  readonly times?: TimeSpan;
}

export interface PredictResult extends WrittenRun {
  /** A sentence for each way in which the request leaves the training data. */
  readonly outside: readonly string[];
}

function timesOf({ start, end, count }: TimeSpan, snapshot: Shape): Float64Array {
  const most = Math.floor(LIMITS.arrayValues / sizeOf(snapshot));
  if (count > most)
    throw new RangeError(`A run holds at most ${most} of its snapshots, not ${count}. Ask for fewer times.`);
  return Float64Array.from({ length: count }, (_, i) =>
    i === count - 1 ? end : start + (i * (end - start)) / (count - 1),
  );
}

async function readInitial(path: string, model: Model | FieldModel): Promise<ArrayLike<number>> {
  if (model.kind === 'field') return readStart(path, model.info);
  const { u, shape } = await readRun(path);
  const snapshot = model.info.shape;
  if (sameShape(shape.slice(1), snapshot)) return u.subarray(0, sizeOf(snapshot));
  throw new DataError(
    path,
    `its snapshots have the shape ${showShape(shape.slice(1))}, but the model's have ${showShape(snapshot)}. ` +
      "Give a run on the model's grid.",
  );
}

/** Predicts a run from a model file, and saves it. `auto` is wasm here, as compiling C takes longer than predicting. */
export async function predictToFile(path: string, options: PredictFileOptions): Promise<PredictResult> {
  checkOptions('predictToFile', options, ['out', 'set', 'initial', 'times', 'device', 'threads']);
  const { out, set, times, device = 'auto', threads } = options;
  const model = await loadModel(await readBytes(path), {
    name: path,
    device: await openNamedDevice({ device: device === 'auto' ? 'wasm' : device, threads }),
  });
  const { shape } = model.info;
  const initial = options.initial === undefined ? undefined : await readInitial(options.initial, model);
  await checkOutput(out, [path, options.initial ?? path]);
  try {
    const run = await about(path, () => model.predict(set, { initial, times: times && timesOf(times, shape) }));
    await writeRun(out, run);
    return { file: out, mu: run.mu, shape: run.shape, outside: run.outside };
  } finally {
    model.dispose();
  }
}
