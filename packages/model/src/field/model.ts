import { checkOptions, compileFloat64, range, showShape, sizeOf, type Float64Program } from '@pnode/engine';
import { divergence, parameterDepartures } from '../departures.js';
import { firstNotFinite } from '../finite.js';
import { allowanceOf, costOf } from '../limits.js';
import type { Model, Prediction } from '../model.js';
import { checkCount, checkFinite, completeParameters } from '../request.js';
import type { GraphFunction } from '../stored-graph.js';
import type { FieldInfo, Ranged, VectorField } from './field.js';
import { checkVectorField, encodeVectorField } from './file.js';
import { compileMember, type FieldMember } from './member.js';
import { startRollout } from './rollout.js';

/** A learned vector field. Its own `rhs` and `jacobian` are those of its first member, which is the best fit. */
export interface FieldModel extends FieldMember, Pick<Model, 'predict' | 'toBytes' | 'dispose'> {
  readonly kind: 'field';
  readonly info: FieldInfo;
  /** Fits to resampled data follow the first. Their spread measures how well the data fix the field. */
  readonly members: readonly FieldMember[];
  /** Whether the states are latent ones. If not, `encode` and `decode` copy their argument. */
  readonly isLatent: boolean;
  /** The state at the first of `info.window` consecutive snapshots, which are given end to end. */
  readonly encode: (snapshots: ArrayLike<number>) => Float64Array;
  /** The snapshot at a state, row-major and in physical units. */
  readonly decode: (state: ArrayLike<number>) => Float64Array;
}

/** How far past its training range a value may go before that is worth a word, as a fraction of the range. */
const MARGIN = 0.1;

const widthOf = ({ range: [low, high] }: Ranged): number => high - low || Math.abs(high) || 1;
const show = (value: number): number => Number(value.toPrecision(4));

/** Describes the first of `values`, which cycle through `quantities`, that is outside the training data. */
function excursion(quantities: FieldInfo['states'], values: ArrayLike<number>): string | undefined {
  for (let i = 0; i < values.length; i++) {
    const own = quantities[i % quantities.length];
    const [[low, high], slack] = [own.range, MARGIN * widthOf(own)];
    if (!own.angle && (values[i] < low - slack || values[i] > high + slack))
      return `${own.name} = ${show(values[i])}, where they have ${show(low)} to ${show(high)}`;
  }
  return undefined;
}

function converter(what: string, length: number, own?: GraphFunction): (values: ArrayLike<number>) => Float64Array {
  let program: Float64Program | undefined;
  return (values) => {
    if (values.length !== length)
      throw new RangeError(`Received ${values.length} values; expected ${length}, ${what}.`);
    if (!own) return Float64Array.from(values);
    program ??= compileFloat64(own.inputs, own.output);
    const out = new Float64Array(sizeOf(own.output.shape));
    program.inputs[0].set(values);
    program.run(out);
    return out;
  };
}

/** How many steps a prediction may take: fewer where a small file asks for much work at each. */
function mostStepsOf({ info, members }: VectorField): number {
  const { stored, values, products } = costOf([members[0]]);
  return Math.ceil(2 ** 22 * Math.min(1, (256 + 128 * stored) / (info.method.c.length * (values + products))));
}

/** The training run's own span and spacing, up to a count that the model's size allows. */
function trainingTimes(field: VectorField): number[] {
  const { first, duration, step } = field.info.time;
  const { stored, values, products } = costOf([field.coder?.decoder ?? field.members[0]]);
  const most = Math.min(
    allowanceOf(stored) / sizeOf(field.info.shape),
    (2 ** 30 + 2 ** 22 * stored) / (values + products),
  );
  const steps = Math.max(1, Math.floor(Math.min(Math.round(duration / step), mostStepsOf(field) / 4, most - 1)));
  return range(steps + 1).map((i) => first + (i * duration) / steps);
}

/** Makes a model of a vector field's parts, which it checks and then keeps. */
export function createFieldModel(field: VectorField): FieldModel {
  checkVectorField(field);
  const { info, coder } = field;
  const { states, parameters, channels, shape, window, start } = info;
  const names = parameters.map(({ name }) => name);
  const members = field.members.map((own) => compileMember(own, names, start.mu));
  const snapshots = `${window === 1 ? 'a snapshot' : `${window} consecutive snapshots`} of the shape ${showShape(shape)}`;
  const encode = converter(snapshots, window * sizeOf(shape), coder?.encoder);
  const decode = converter('a state', states.length, coder?.decoder);

  function follow(mu: Prediction['mu'], t: Float64Array, initial?: ArrayLike<number>): Prediction {
    const state = initial ? encode(initial) : start.state;
    const outside = parameterDepartures(parameters, mu);
    let strayed = (initial && excursion(channels, initial)) ?? excursion(states, state);
    if (strayed) outside.push(`The initial state is outside the training data: ${strayed}.`);
    if (!initial && t[0] > info.time.first + info.time.step / 2) {
      const moved = `The state that the data has at t = ${Number(info.time.first.toPrecision(12))} is put at t = ${t[0]}.`;
      outside.push(`${moved} For a forecast, give the state at that time as the initial one.`);
    }
    const advance = startRollout({
      slope: (x, dx) => members[0].rhs(0, x, dx, mu),
      method: info.method,
      start: state,
      scales: states.map(widthOf),
      firstStep: info.time.step,
      mostSteps: mostStepsOf(field),
    });
    const u = new Float64Array(t.length * sizeOf(shape));
    t.forEach((time, i) => {
      const reached = advance(time - t[0]);
      if (typeof reached === 'number') throw divergence(outside, ` ${show(reached)} time units after its start`);
      if (!strayed && (strayed = excursion(states, reached)))
        outside.push(`The prediction leaves the training data at t = ${Number(time.toPrecision(12))}: ${strayed}.`);
      u.set(decode(reached), i * sizeOf(shape));
    });
    if (firstNotFinite(u) >= 0) throw divergence(outside);
    return { mu, t, u, shape: [t.length, ...shape], channels: channels.map(({ name }) => name), outside };
  }

  return {
    kind: 'field',
    info,
    members,
    ...members[0],
    isLatent: coder !== undefined,
    encode,
    decode,
    async predict(given = {}, options = {}) {
      checkOptions('predict', options, ['times', 'initial', 'band']);
      const t = Float64Array.from(options.times ?? trainingTimes(field));
      if (t.length === 0 || t.some((time, i) => !Number.isFinite(time) || time < t[i - 1]))
        throw new RangeError('A vector field starts at the first time and goes forward. Give finite times that rise.');
      checkCount(t.length, sizeOf(shape));
      if (options.initial) checkFinite(options.initial);
      return follow(completeParameters(info, given), t, options.initial);
    },
    toBytes: () => encodeVectorField(field),
    dispose() {},
  };
}
