import { DataError, quote, quoteAll } from './error.js';
import type { Geometry } from './geometry.js';
import { indexAt, showShape } from './shape.js';

export type Split = 'train' | 'val' | 'test';

/** One simulation: the state `u` at the times `t`, for the parameters `mu`. */
export interface Run {
  readonly mu: Readonly<Record<string, number>>;
  readonly t: Float64Array;
  /** Row-major, in physical units. */
  readonly u: Float32Array | Float64Array;
  /** The shape of `u`: [times, (nz,) (ny,) nx, channels], or [times, states] for an ODE. */
  readonly shape: readonly number[];
  /** The file that it came from, for messages. */
  readonly name?: string;
  readonly split?: Split;
  /** A name for each entry of the last axis. */
  readonly channels?: readonly string[];
  readonly geometry?: Geometry;
  readonly units?: Units;
  /** The half-widths of a prediction's error band, shaped like `u`. Written, but not read. */
  readonly band?: Float32Array | Float64Array;
}

/** For labels only. Channels and parameters are found by name. */
export interface Units {
  readonly time?: string;
  readonly channels?: Readonly<Record<string, string>>;
  readonly parameters?: Readonly<Record<string, string>>;
}

/** A run whose values stay in storage. They have not been checked to be finite. */
export interface StoredRun extends Omit<Run, 'u'> {
  readonly name: string;
  /** Reads snapshot `n`. The caller does not change the result, and may keep it. */
  snapshot(n: number): Float32Array | Float64Array;
}

/** Throws a `DataError` that starts with `name` unless the parts of `run` agree, its times rise and all is finite. */
export function checkRun(run: Run, name: string): void {
  const problem = shapeProblem(run) ?? timeProblem(run) ?? valueProblem(run);
  if (problem !== undefined) throw new DataError(name, problem);
}

/** Throws a `DataError` that names both runs unless they have the same shape and, where both name them, channels. */
export function checkAlike(run: Run & { readonly name: string }, first: Run & { readonly name: string }): void {
  if (showShape(run.shape.slice(1)) !== showShape(first.shape.slice(1))) {
    throw new DataError(
      run.name,
      `u has shape ${showShape(run.shape)}, but in ${first.name} it has shape ${showShape(first.shape)}. ` +
        'The runs of a set must have the same grid and channels.',
    );
  }
  const { channels } = run;
  if (channels && first.channels?.some((channel, i) => channel !== channels[i])) {
    throw new DataError(
      run.name,
      `the channels are ${quoteAll(channels)}, but in ${first.name} they are ${quoteAll(first.channels)}. ` +
        'The runs of a set must have the same channels in the same order.',
    );
  }
}

function shapeProblem({ t, shape, channels }: Run): string | undefined {
  const found = `u has shape ${showShape(shape)}`;
  if (shape.length < 2 || shape.length > 5) {
    return `${found}, but [times, (nz,) (ny,) nx, channels] or [times, states] is expected.`;
  }
  if (shape.includes(0)) return `${found}, so it holds no values.`;
  if (t.length !== shape[0]) {
    const axis = shape.indexOf(t.length);
    const remedy =
      axis > 0 ? `If axis ${axis} is time, save numpy.moveaxis(u, ${axis}, 0).` : 'Save one time for each.';
    return `t has ${t.length} times, but ${found}, whose first axis must count the snapshots. ${remedy}`;
  }
  if (channels && channels.length !== shape.at(-1)) {
    return `${found}, whose last axis does not match the channels ${quoteAll(channels)}.`;
  }
  return undefined;
}

function timeProblem({ t }: Run): string | undefined {
  for (let n = 0; n < t.length; n++) {
    if (!Number.isFinite(t[n])) return `t[${n}] is ${t[n]}, but every time must be finite.`;
    if (n > 0 && t[n] <= t[n - 1]) {
      return (
        `times must increase, but t[${n}] = ${t[n]} follows t[${n - 1}] = ${t[n - 1]}. ` +
        'Sort the snapshots and drop repeated ones.'
      );
    }
  }
  return undefined;
}

function valueProblem({ mu, t, u, shape, channels }: Run): string | undefined {
  for (const [parameter, value] of Object.entries(mu)) {
    if (!Number.isFinite(value)) return `the parameter ${quote(parameter)} is ${value}, but it must be finite.`;
  }
  for (let i = 0; i < u.length; i++) {
    if (Number.isFinite(u[i])) continue;
    const index = indexAt(i, shape);
    const cell = shape.length > 2 ? `cell ${showShape(index.slice(1, -1))}, channel` : 'state';
    const channel = channels ? quote(channels[index.at(-1)!]) : index.at(-1);
    return (
      `u${showShape(index)} is ${u[i]} (t = ${t[index[0]]}, ${cell} ${channel}), but every value must be finite. ` +
      'Simulate the run again, or leave it out.'
    );
  }
  return undefined;
}
