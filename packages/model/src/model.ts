import { checkOptions, wasmDevice, type Device, type Shape } from '@pnode/engine';
import { decodeContainer } from './container.js';
import { ModelFileError } from './error.js';
import { decodeVectorField } from './field/file.js';
import { createFieldModel, type FieldModel } from './field/model.js';
import { checkSurrogate, decodeSurrogate, encodeSurrogate } from './file.js';
import { compilePredictor, type Layout, type Predictor } from './predictor.js';
import { checkInitial, completeParameters, departures, scaleTimes } from './request.js';
import { scaleParameters, scaleSnapshots, unscaleSnapshots, type Surrogate, type SurrogateInfo } from './surrogate.js';

export interface PredictOptions {
  /** In any order, from the initial time on. Default: the times of the training runs. */
  readonly times?: ArrayLike<number>;
  /** One snapshot, in physical units. Default: the one that the training runs imply, if they imply one. */
  readonly initial?: ArrayLike<number>;
}

/** A run, whose arrays belong to the caller. */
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
}

export interface Model {
  readonly kind: 'surrogate';
  readonly info: SurrogateInfo;
  /** Encodes the initial state, solves the latent ODE for these parameters, and decodes it at each time. */
  predict(mu?: Readonly<Record<string, number>>, options?: PredictOptions): Promise<Prediction>;
  /** The model file. */
  toBytes(): Uint8Array;
  /** Frees the compiled code now rather than at garbage collection. The model can still be used. */
  dispose(): void;
}

export interface ModelOptions {
  /** Default: wasm. */
  readonly device?: Device;
}

/** How many counts of times keep their compiled code. */
const KEPT_PREDICTORS = 4;
/** How far a given initial state may be from the implied one before that is worth a word, in scaled units. */
const SAME_START = 0.02;

/** Makes a model of a surrogate's parts, which it checks and then keeps. */
export function createModel(surrogate: Surrogate, { device }: ModelOptions = {}): Model {
  checkSurrogate(surrogate);
  const { info } = surrogate;
  const predictors = new Map<string, Predictor>();

  function predictorFor(layout: Layout): Predictor {
    const key = JSON.stringify(layout);
    const predictor = predictors.get(key) ?? compilePredictor(surrogate, layout, (device ??= wasmDevice()));
    predictors.set(key, predictor);
    // A call may still be waiting on the oldest, so that is left to the garbage collector.
    if (predictors.size > KEPT_PREDICTORS) predictors.delete([...predictors.keys()][0]);
    return predictor;
  }

  return {
    kind: 'surrogate',
    info,
    async predict(given = {}, options = {}) {
      checkOptions('predict', options, ['times', 'initial']);
      const [mu, t] = [completeParameters(info, given), Float64Array.from(options.times ?? surrogate.times)];
      const { horizon, times } = scaleTimes(info, t);
      checkInitial(surrogate, options.initial);
      const initial = options.initial && scaleSnapshots(info.channels, options.initial);

      const predictor = predictorFor({ times: t.length, horizon, isInitialGiven: initial !== undefined });
      const { u, implied, failed } = await predictor.run({ mu: scaleParameters(info.parameters, mu), times, initial });
      const outside = departures(info, mu, horizon);
      if (initial && implied?.some((value, i) => Math.abs(value - initial[i]) > SAME_START)) {
        outside.push('The initial state is not the one that the training runs imply for these parameters.');
      }
      if (failed || !allFinite(u)) throw new RangeError(['The prediction diverged.', ...outside].join(' '));
      const channels = info.channels.map(({ name }) => name);
      return { mu, t, u: unscaleSnapshots(info.channels, u), shape: [t.length, ...info.shape], channels, outside };
    },
    toBytes: () => encodeSurrogate(surrogate),
    dispose() {
      for (const predictor of predictors.values()) predictor.dispose();
      predictors.clear();
    },
  };
}

function allFinite(values: Float32Array): boolean {
  for (let i = 0; i < values.length; i++) if (!Number.isFinite(values[i])) return false;
  return true;
}

/**
 * Opens a model file of either `kind`. Nothing in it is trusted: it is checked against a schema, and every shape and index is checked
 * before any code is generated. `name` is for messages. A bad file is a `ModelFileError`.
 */
export async function loadModel(
  bytes: Uint8Array | ArrayBuffer,
  options: ModelOptions & { readonly name?: string } = {},
): Promise<Model | FieldModel> {
  checkOptions('loadModel', options, ['device', 'name']);
  try {
    const container = decodeContainer(ArrayBuffer.isView(bytes) ? bytes : new Uint8Array(bytes));
    if (container.metadata.kind === 'field') return createFieldModel(decodeVectorField(container));
    return createModel(decodeSurrogate(container), options);
  } catch (cause) {
    const reason = (cause as Error).message.replace(/\.$/, '');
    throw new ModelFileError(`${options.name ?? 'The model'} cannot be opened: ${reason}. Copy or fit it again.`, {
      cause,
    });
  }
}
