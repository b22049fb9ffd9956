import { checkOptions, sizeOf, type Device, type Shape } from '@pnode/engine';
import { checkSurrogate } from './check.js';
import { decodeContainer } from './container.js';
import { departures, divergence, startDeparture } from './departures.js';
import { ModelFileError } from './error.js';
import { decodeVectorField } from './field/file.js';
import { createFieldModel, type FieldModel } from './field/model.js';
import { decodeSurrogate, encodeSurrogate } from './file.js';
import { firstNotFinite } from './finite.js';
import type { Geometry } from './geometry.js';
import { halfWidthsOf } from './half-widths.js';
import { meanOf } from './mean.js';
import { createPredictor, type Predictor } from './predictor.js';
import { checkInitial, completeParameters, scaleTimes, timesOf } from './request.js';
import { scaleParameters, scaleSnapshots, unscaleSnapshots } from './scaling.js';
import { latentSizeOf, unitsOf } from './surrogate.js';
import type { Surrogate, SurrogateInfo, Units } from './surrogate.js';

export interface PredictOptions {
  /** In any order, from the initial time on. Default: the times of the training runs. */
  readonly times?: ArrayLike<number>;
  /** One snapshot, in physical units. Default: the one that the training runs imply, if they imply one. */
  readonly initial?: ArrayLike<number>;
  /** Whether to give `band`. It costs a further prediction for time and for each parameter. */
  readonly band?: boolean;
  /** Whether to give `z`. */
  readonly latent?: boolean;
}

/** A run, whose arrays belong to the caller, except for those of `geometry`. */
export interface Prediction {
  readonly mu: Readonly<Record<string, number>>;
  readonly t: Float64Array;
  /** Row-major, in physical units. */
  readonly u: Float64Array;
  /** The shape of `u`: [times, ...snapshot]. */
  readonly shape: Shape;
  readonly channels: readonly string[];
  /** A sentence for each way in which the request leaves the training data. */
  readonly outside: readonly string[];
  readonly geometry?: Geometry;
  readonly units?: Units;
  /** Half-widths, shaped like `u`: the truth should be within `u ± band`. Absent if the model has no band. */
  readonly band?: Float64Array;
  /** The latent states, [times, latent]; of an ensemble, those of its first member. */
  readonly z?: Float64Array;
}

export interface Model {
  readonly kind: 'surrogate';
  readonly info: SurrogateInfo;
  /** What it was made of. */
  readonly parts: Surrogate;
  /** The device that it was given, if any. */
  readonly device?: Device;
  /** Encodes the initial state, solves the latent ODE and decodes it at each time. An ensemble gives its members' mean. */
  predict(mu?: Readonly<Record<string, number>>, options?: PredictOptions): Promise<Prediction>;
  /** The snapshots, in physical units, at rows of latent states; of an ensemble, by its first member. */
  decode(z: ArrayLike<number>): Promise<Float64Array>;
  /** The model file. */
  toBytes(): Uint8Array;
  /** Frees the compiled code now rather than at garbage collection. The model can still be used. */
  dispose(): void;
}

export interface ModelOptions {
  /** Default: wasm. */
  readonly device?: Device;
}

async function predict(predictor: Predictor, given: Prediction['mu'], options: PredictOptions): Promise<Prediction> {
  checkOptions('predict', options, ['times', 'initial', 'band', 'latent']);
  const { surrogate } = predictor;
  const { info } = surrogate;
  const [mu, t] = [completeParameters(info, given), timesOf(surrogate, options.times, sizeOf(info.shape))];
  checkInitial(surrogate, options.initial);
  const initial = options.initial && scaleSnapshots(info.channels, options.initial);
  const course = { mu: [scaleParameters(info.parameters, mu)], ...scaleTimes(surrogate, t), initial };

  const mean = await meanOf(predictor, course, options.band);
  const band = options.band && info.band ? await halfWidthsOf(predictor, info.band, mu, course, mean) : undefined;
  const u = unscaleSnapshots(info.channels, mean.u);
  const outside = [
    ...departures(info, mu, course.horizon),
    ...(await startDeparture(info, predictor.runners[0], course.mu[0], initial)),
  ];
  if ([mean.z, u, band ?? []].some((values) => firstNotFinite(values) >= 0)) throw divergence(outside);
  return {
    mu,
    t,
    u,
    shape: [t.length, ...info.shape],
    channels: info.channels.map(({ name }) => name),
    geometry: info.geometry,
    units: unitsOf(info),
    outside,
    ...(band && { band }),
    ...(options.latent && { z: new Float64Array(mean.z) }),
  };
}

async function decode(predictor: Predictor, z: ArrayLike<number>): Promise<Float64Array> {
  const { surrogate, runners } = predictor;
  const latent = latentSizeOf(surrogate);
  if (z.length % latent !== 0 || firstNotFinite(z) >= 0)
    throw new RangeError(`decode: received ${z.length} values; expected rows of ${latent} finite numbers.`);
  const u = new Float64Array((z.length / latent) * sizeOf(surrogate.info.shape));
  await runners[0].decode(Float32Array.from(z), (snapshots, at) => u.set(snapshots, at));
  return unscaleSnapshots(surrogate.info.channels, u);
}

/** Makes a model of a surrogate's parts, which it checks and then keeps. */
export function createModel(surrogate: Surrogate, options: ModelOptions = {}): Model {
  checkOptions('createModel', options, ['device']);
  const { device } = options;
  checkSurrogate(surrogate);
  const predictor = createPredictor(surrogate, device);
  return {
    kind: 'surrogate',
    info: surrogate.info,
    parts: surrogate,
    device,
    predict: (mu = {}, options = {}) => predict(predictor, mu, options),
    decode: (z) => decode(predictor, z),
    toBytes: () => encodeSurrogate(surrogate),
    dispose: () => predictor.runners.forEach((runner) => runner.dispose()),
  };
}

/**
 * Opens a model file of either `kind`. Nothing in it is trusted: its schema, shapes and indices are checked before any
 * code is generated. `name` is for messages. A bad file is a `ModelFileError`. `bytes` stays the caller's.
 */
export async function loadModel(
  bytes: Uint8Array | ArrayBuffer,
  options: ModelOptions & { readonly name?: string } = {},
): Promise<Model | FieldModel> {
  checkOptions('loadModel', options, ['device', 'name']);
  try {
    const container = decodeContainer(ArrayBuffer.isView(bytes) ? bytes : new Uint8Array(bytes));
    if (container.metadata.kind === 'field') return createFieldModel(decodeVectorField(container));
    return createModel(decodeSurrogate(container), { device: options.device });
  } catch (cause) {
    const reason = (cause as Error).message.replace(/\.$/, '');
    throw new ModelFileError(`${options.name ?? 'The model'} cannot be opened: ${reason}. Copy or fit it again.`, {
      cause,
    });
  }
}
