import type { Ranged } from './field/field.js';
import type { Runner } from './runner.js';
import type { SurrogateInfo } from './surrogate.js';

/** A sentence for each parameter that is outside its training range. */
export const parameterDepartures = (parameters: readonly Ranged[], mu: Readonly<Record<string, number>>): string[] =>
  parameters
    .filter(({ name, range: [low, high] }) => mu[name] < low || mu[name] > high)
    .map(({ name, range: [low, high] }) =>
      low === high
        ? `${name} was ${low} in every training run, so ${name} = ${mu[name]} has no effect.`
        : `${name} = ${mu[name]} is outside the training range, ${low} to ${high}.`,
    );

/** The ways in which parameters and times leave the training data, each as a sentence. */
export function departures(
  { parameters, time }: SurrogateInfo,
  mu: Readonly<Record<string, number>>,
  horizon: number,
): string[] {
  const outside = parameterDepartures(parameters, mu);
  const end = Number((time.offset + time.scale).toPrecision(15));
  return horizon > 1 ? [...outside, `The training runs end at t = ${end}.`] : outside;
}

/** What the decoder makes of the latent state that an initial snapshot is encoded to. */
async function reconstruct(runner: Runner, mu: readonly number[], initial: Float32Array): Promise<Float32Array> {
  const snapshot = new Float32Array(initial.length);
  await runner.decode(await runner.solve({ mu: [mu], horizon: 1, times: [0], initial }), (own) => snapshot.set(own));
  return snapshot;
}

/**
 * A sentence if a given initial state is not the implied one or, where none is implied, if the model reproduces it
 * worse than it does those of its runs. `mu` and `initial` are scaled.
 */
export async function startDeparture(
  { startTolerance }: SurrogateInfo,
  runner: Runner,
  mu: readonly number[],
  initial?: Float32Array,
): Promise<string[]> {
  if (!initial) return [];
  const isFar = (other: Float32Array): boolean =>
    other.some((own, i) => Math.abs(own - initial[i]) > (startTolerance ?? 0.02));
  const implied = await runner.implied(mu);
  if (implied)
    return isFar(implied)
      ? ['The initial state is not the one that the training runs imply for these parameters.']
      : [];
  const isNew = startTolerance !== undefined && isFar(await reconstruct(runner, mu, initial));
  return isNew ? ['The initial state is unlike those of the training runs.'] : [];
}

/** The error for a prediction that diverged `where`. Its departures from the training data are the likely cause. */
export const divergence = (outside: readonly string[], where = ''): RangeError =>
  new RangeError(
    [`The prediction diverged${where}.`, ...outside, 'Ask for earlier times, or stay nearer the training runs.'].join(
      ' ',
    ),
  );
