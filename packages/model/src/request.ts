import { showShape, sizeOf } from '@pnode/engine';
import type { Ranged } from './field/field.js';
import { firstNotFinite } from './finite.js';
import { allowanceOf, costOf, longestHorizon, MOST_VALUES } from './limits.js';
import { latentSizeOf, membersOf, type Surrogate } from './surrogate.js';

/** The values of all the parameters. One that the training runs never varied may be left out. */
export function completeParameters(
  { parameters }: { readonly parameters: readonly (Ranged & { readonly log?: boolean })[] },
  given: Readonly<Record<string, number>>,
): Record<string, number> {
  const names = parameters.map(({ name }) => name);
  const unknown = Object.keys(given).find((name) => !names.includes(name));
  if (unknown !== undefined) {
    const known = names.length > 0 ? `Its parameters are ${names.join(', ')}` : 'It has none';
    throw new RangeError(`The model has no parameter "${unknown}". ${known}.`);
  }
  return Object.fromEntries(
    parameters.map(({ name, range: [low, high], log }) => {
      const value = Object.hasOwn(given, name) ? given[name] : low === high ? low : undefined;
      if (value !== undefined && Number.isFinite(value) && (!log || value > 0)) return [name, value];
      const found = value === undefined ? 'has no value' : `is ${value}`;
      throw new RangeError(
        `The parameter "${name}" ${found}. Give it a ${log ? 'positive ' : ''}number; it was trained from ${low} to ${high}.`,
      );
    }),
  );
}

/** Throws unless `count` times, each with `each` values, are no more than `most` values in all. */
export function checkCount(count: number, each: number, most = MOST_VALUES): void {
  if (count * each > most)
    throw new RangeError(
      `${count} times of ${each} values each are past the limit of ${most} values. Ask for fewer times.`,
    );
}

/** A copy of the times that were given, or else of the training times, for a result with `each` values at a time. */
export function timesOf(surrogate: Surrogate, given: ArrayLike<number> | undefined, each: number): Float64Array {
  const times = given ?? surrogate.times;
  const most = given ? MOST_VALUES : allowanceOf(times.length + costOf(Object.values(surrogate.graphs)).stored);
  checkCount(
    times.length,
    Math.max(
      each,
      membersOf(surrogate).reduce((sum, own) => sum + latentSizeOf(own), 0),
    ),
    most,
  );
  return Float64Array.from(times);
}

/** Rounding in a list of times must not count as leaving the trained interval. */
const SLACK = 1e-6;

/**
 * How many training durations a solve has to cover, and the times as fractions of that. Fixed steps keep the size that
 * they had in training, because the networks have learnt to make up for their error.
 */
export function scaleTimes(surrogate: Surrogate, t: Float64Array): { horizon: number; times: Float64Array } {
  const { time } = surrogate.info;
  const scaled = t.map((own) => (own - time.offset) / time.scale);
  const bad = scaled.findIndex((own) => !(own >= -SLACK && own < Infinity));
  if (t.length === 0 || bad >= 0) {
    const found = t.length === 0 ? 'There are no times' : `The time ${t[bad]} is not allowed`;
    throw new RangeError(`${found}: give finite times, from the initial time ${time.offset} on.`);
  }
  const horizon = Math.max(1, Math.ceil(scaled.reduce((a, b) => Math.max(a, b)) - SLACK));
  const furthest = Math.min(...membersOf(surrogate).map(longestHorizon));
  if (horizon > furthest)
    throw new RangeError(`Times may go up to ${time.offset + furthest * time.scale}. Ask for earlier ones.`);
  return { horizon, times: scaled.map((own) => Math.min(1, Math.max(0, own / horizon))) };
}

export function checkInitial(surrogate: Surrogate, initial: ArrayLike<number> | undefined): void {
  const { info } = surrogate;
  if (initial === undefined) {
    if (membersOf(surrogate).every(({ graphs }) => graphs.initial)) return;
    throw new RangeError(
      'The training runs start from states that their parameters do not determine. Give an initial state.',
    );
  }
  if (initial.length !== sizeOf(info.shape)) {
    throw new RangeError(
      `The initial state has ${initial.length} values, but a snapshot has the shape ${showShape(info.shape)}. Give one snapshot.`,
    );
  }
  checkFinite(initial);
}

export function checkFinite(initial: ArrayLike<number>): void {
  const bad = firstNotFinite(initial);
  if (bad >= 0)
    throw new RangeError(`Value ${bad} of the initial state is ${initial[bad]}, but all must be finite. Fill it in.`);
}
