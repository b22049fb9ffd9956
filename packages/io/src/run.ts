import { firstNotFinite, type Values } from './arrays/items.js';
import type { Snapshots } from './arrays/snapshots.js';
import { DataError, quote, quoteAll } from './error.js';
import { geometryProblem, samePositions, type Geometry } from './geometry.js';
import { letterOf } from './infer/coordinates.js';
import { checkSize } from './limits.js';
import { indexAt, showShape, sizeOf } from './shape.js';

export type Split = 'train' | 'val' | 'test';

/** One simulation: the state `u` at the times `t`, for the parameters `mu`. */
export interface Run {
  readonly mu: Readonly<Record<string, number>>;
  readonly t: Float64Array;
  /** Row-major, in physical units. */
  readonly u: Float32Array | Float64Array;
  /** The shape of `u`: [times, (nz,) (ny,) nx, channels], [times, nodes, channels], or [times, states] for an ODE. */
  readonly shape: readonly number[];
  /** The file that it came from, for messages. */
  readonly name?: string;
  readonly split?: Split;
  /** A name for each entry of the last axis. */
  readonly channels?: readonly string[];
  readonly geometry?: Geometry;
  readonly units?: Units;
  /** A sentence for each thing that was inferred in reading it. */
  readonly notes?: readonly string[];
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
export interface StoredRun extends Frame {
  /**
   * Reads snapshot `n`. The caller does not change the result, and may keep it. `spare` gives up an earlier result, whose
   * memory may then hold this one: new memory costs several times as much as the reading.
   */
  snapshot(n: number, spare?: Float32Array | Float64Array): Float32Array | Float64Array;
}

export type NamedRun = Run & { readonly name: string };

/** A run without its values. */
export type Frame = Omit<NamedRun, 'u' | 'band'>;

/** What every reader gives. */
export interface OpenRun extends Frame {
  readonly snapshots: Snapshots;
}

type Labels = readonly (readonly [name: string, unit?: string])[];

/** The `units` of a run, as a property to spread, without the parts that say nothing. */
export function unitsOf(time: string | undefined, channels: Labels, parameters: Labels = []): Pick<Run, 'units'> {
  const record = (key: string, labels: Labels) =>
    labels.some(([, unit]) => unit) && { [key]: Object.fromEntries(labels.filter(([, unit]) => unit)) };
  const units = { ...(time && { time }), ...record('channels', channels), ...record('parameters', parameters) };
  return Object.keys(units).length > 0 ? { units } : {};
}

/** Throws a `DataError` that starts with `name` unless the parts of `run` agree, its times rise and all is finite. */
export function checkRun(run: Run, name: string): void {
  checkFrame(run, name);
  const short = [run.u, run.band].find((values) => values && values.length !== sizeOf(run.shape));
  if (short) throw new DataError(name, `${short.length} values do not fill shape ${showShape(run.shape)}.`);
  checkValues(run, run.u, 0, name);
}

/** Checks all of a run but its values. */
export function checkFrame(run: Omit<Run, 'u'>, name: string): void {
  const { mu, shape, geometry } = run;
  const parameter = Object.keys(mu).find((own) => !Number.isFinite(mu[own]));
  const problem = shapeProblem(run) ?? timeProblem(run) ?? (geometry && geometryProblem(geometry, shape.slice(1, -1)));
  if (problem !== undefined) throw new DataError(name, problem);
  if (parameter === undefined) return;
  throw new DataError(name, `the parameter ${quote(parameter)} is ${mu[parameter]}, but it must be finite.`);
}

/** Throws unless the values of the snapshots that start at `from` are finite. */
export function checkValues({ t, shape, channels }: Omit<Run, 'u'>, values: Values, from: number, name: string): void {
  const i = firstNotFinite(values);
  if (i < 0) return;
  const index = indexAt(i + from * sizeOf(shape.slice(1)), shape);
  const cell = shape.length > 2 ? `cell ${showShape(index.slice(1, -1))}, channel` : 'state';
  const channel = channels ? quote(channels[index.at(-1)!]) : index.at(-1);
  throw new DataError(
    name,
    `u${showShape(index)} is ${values[i]} (t = ${t[index[0]]}, ${cell} ${channel}), but every value must be finite. ` +
      'Simulate the run again, or leave it out.',
  );
}

/** Reads all of a run's values, and checks them. */
export function loadRun({ snapshots, ...frame }: OpenRun): NamedRun {
  checkSize(frame.shape, frame.name);
  const u = snapshots(0, frame.t.length);
  checkValues(frame, u, 0, frame.name);
  return { ...frame, u };
}

export function storedRun({ snapshots, ...frame }: OpenRun): StoredRun {
  const { t, name } = frame;
  return {
    ...frame,
    snapshot(n, spare) {
      if (Number.isInteger(n) && n >= 0 && n < t.length) return snapshots(n, 1, spare);
      throw new RangeError(`${name}: there is no snapshot ${n}; expected 0 to ${t.length - 1}.`);
    },
  };
}

/** Throws a `DataError` that names both runs unless they have one snapshot shape and, where both state them, the same channels, positions and units. */
export function checkAlike(run: Frame, first: Frame): void {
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
  if (run.geometry && first.geometry && !samePositions(run.geometry, first.geometry)) {
    throw new DataError(
      run.name,
      `its coordinates differ from those of ${first.name}. Interpolate the runs to one grid or mesh, or if their ` +
        'cells correspond, leave the coordinates out with --points none.',
    );
  }
  const [labels, others] = [labelsOf(run), labelsOf(first)];
  for (const [subject, label] of labels) {
    if (label === (others.get(subject) ?? label)) continue;
    throw new DataError(
      run.name,
      `${subject} is ${quote(label)}, but in ${first.name} it is ${quote(others.get(subject)!)}. Save all runs alike.`,
    );
  }
}

/** What a run states that the others of its set must not contradict. Times may count from different dates. */
function labelsOf({ geometry, units }: Frame): Map<string, string> {
  const letters = geometry?.kind === 'grid' ? geometry.axes.map(({ name }) => letterOf(name)) : [undefined];
  const labels = [
    ['the order of the axes', letters.every(Boolean) ? letters.join(', ') : undefined],
    ['the unit of time', units?.time?.split(' since ')[0]],
    ...Object.entries(units?.channels ?? {}).map(([channel, unit]) => [`the unit of ${quote(channel)}`, unit]),
  ];
  return new Map(labels.filter((own): own is [string, string] => own[1] !== undefined));
}

function shapeProblem({ t, shape, channels }: Omit<Run, 'u'>): string | undefined {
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

function timeProblem({ t }: Omit<Run, 'u'>): string | undefined {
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
