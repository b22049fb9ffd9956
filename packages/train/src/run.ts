import { sameShape, showShape, sizeOf, type Shape } from '@pnode/engine';
import type { Geometry, Units } from '@pnode/model';

/** One simulation. `simulate` of @pnode/fom and `readRuns` of @pnode/io both give these, and plain arrays will do. */
export interface Run {
  readonly mu: Readonly<Record<string, number>>;
  readonly t: ArrayLike<number>;
  /** Row-major, in physical units. */
  readonly u: ArrayLike<number>;
  /** The shape of `u`: [times, (nz,) (ny,) nx, channels], [times, nodes, channels] or [times, states]. */
  readonly shape: Shape;
  /** For messages and reports. Default: its position. */
  readonly name?: string;
  readonly split?: 'train' | 'val' | 'test';
  readonly channels?: readonly string[];
  readonly geometry?: Geometry;
  readonly units?: Units;
}

/** A run that stays where it is stored, as `openRuns` of @pnode/io gives. */
export interface StoredRun extends Omit<Run, 'u'> {
  /** Reads snapshot `n`. The caller does not change the result, and may keep it, until it hands that back as `spare`. */
  snapshot(n: number, spare?: ArrayLike<number>): ArrayLike<number>;
}

export type RunSource = Run | StoredRun;

export type NamedRun = Run & { readonly name: string };

/** A run cannot be trained on. The message names it and the cause. */
export class RunError extends Error {
  override name = 'RunError';
}

function firstIndex(length: number, isBad: (i: number) => boolean): number {
  for (let i = 0; i < length; i++) if (isBad(i)) return i;
  return -1;
}

function faultOf(run: RunSource, first: RunSource & { name: string }, sameTimes: boolean): string | undefined {
  const { mu, t, shape } = run;
  const values = 'u' in run ? run.u.length : sizeOf(shape);
  if (shape.length < 2 || shape[0] !== t.length || sizeOf(shape) !== values || values === 0) {
    return `its shape ${showShape(shape)} does not fit its ${t.length} times and ${values} values`;
  }
  if (!sameShape(shape.slice(sameTimes ? 0 : 1), first.shape.slice(sameTimes ? 0 : 1))) {
    const demand = sameTimes ? 'they must be alike' : 'all but the number of times must be alike';
    return `it has the shape ${showShape(shape)}, but ${first.name} has ${showShape(first.shape)}; ${demand}`;
  }
  const [names, expected] = [mu, first.mu].map((own) => Object.keys(own).sort().join(', '));
  if (names !== expected) return `its parameters are (${names}), but those of ${first.name} are (${expected})`;
  const parameter = Object.keys(mu).find((name) => !Number.isFinite(mu[name]));
  if (parameter !== undefined) return `its parameter "${parameter}" is ${mu[parameter]}; expected a finite number`;
  if (t.length < 2) return 'it has one snapshot; at least two are needed';
  const time = firstIndex(t.length, (i) => !Number.isFinite(t[i]) || t[i] <= t[i - 1]);
  return time < 0 ? undefined : `t[${time}] is ${t[time]}, but times must be finite and rise`;
}

/** Names the runs, and throws a `RunError` unless they are alike. It reads no snapshot. */
export function checkSources<R extends RunSource>(runs: readonly R[], sameTimes = false): (R & { name: string })[] {
  if (runs.length === 0) throw new RunError('There are no runs to train on.');
  const named = runs.map((run, i) => ({ ...run, name: run.name ?? `run ${i}` }));
  for (const run of named) {
    const fault = faultOf(run, named[0], sameTimes);
    if (fault) throw new RunError(`${run.name}: ${fault}.`);
  }
  return named;
}

/** Throws a `RunError` if `values`, the run's snapshots from number `from` on, hold a NaN or an infinity. */
export function checkValues({ name = 'A run', t, shape }: RunSource, values: ArrayLike<number>, from = 0): void {
  const bad = firstIndex(values.length, (i) => !Number.isFinite(values[i]));
  if (bad < 0) return;
  const time = t[from + Math.floor(bad / sizeOf(shape.slice(1)))];
  throw new RunError(`${name}: it holds ${values[bad]} at t = ${time}; simulate it again or leave it out.`);
}

/** Names the runs, and throws a `RunError` unless they are finite and alike. */
export function checkRuns(runs: readonly Run[], { sameTimes = true } = {}): NamedRun[] {
  const named = checkSources(runs, sameTimes);
  for (const run of named) checkValues(run, run.u);
  return named;
}

/** Snapshot `n` of a run, without a copy where the array allows that. */
export function snapshotOf(run: RunSource, n: number): ArrayLike<number> {
  if (!('u' in run)) return run.snapshot(n);
  const { u, shape } = run;
  const size = u.length / shape[0];
  const [from, to] = [n * size, (n + 1) * size];
  return u instanceof Float32Array || u instanceof Float64Array
    ? u.subarray(from, to)
    : Array.prototype.slice.call(u, from, to);
}

/** Reads the snapshots of a run, each of which lasts only until the next. New memory would cost more than the reading. */
export function readerOf(run: RunSource): (n: number) => ArrayLike<number> {
  let last: ArrayLike<number> | undefined;
  return 'u' in run ? (n) => snapshotOf(run, n) : (n) => (last = run.snapshot(n, last));
}
