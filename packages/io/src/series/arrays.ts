import { DataError, quote, quoteAll } from '../error.js';
import type { NumericArray } from '../numpy/npy.js';
import { showShape, sizeOf } from '../shape.js';
import { findTimeName, noTimesNote, type Series, type SeriesOptions } from './series.js';

/** More unnamed columns than this are the cells of a grid, which share one scale. */
const MOST_STATES = 16;

/** The shape of a run, from that of an array with time first. A last axis that is too long for channels is space. */
export const withChannels = (shape: readonly number[]): readonly number[] =>
  shape.length === 1 || shape[shape.length - 1] > MOST_STATES ? [...shape, 1] : shape;

const isVector = ({ data, shape }: NumericArray): boolean => shape.includes(data.length);

function timeFirst({ data, shape }: NumericArray, axis: number): NumericArray {
  const [times, after, size] = [shape[axis], sizeOf(shape.slice(axis + 1)), data.length / shape[axis]];
  const source = (n: number, cell: number): number => (Math.floor(cell / after) * times + n) * after + (cell % after);
  return {
    data: axis === 0 ? data : data.map((_: number, i: number) => data[source(Math.floor(i / size), i % size)]),
    shape: [times, ...shape.toSpliced(axis, 1)],
  };
}

function timeAxisOf(shape: readonly number[], times: number | undefined, refuse: (problem: string) => never): number {
  const longest = Math.max(...shape);
  if (times === 1 && shape[0] === 1) return 0;
  if (times === undefined && sizeOf(shape) / longest > MOST_STATES) refuse('there are no times to compare it with');
  const axes = shape.flatMap((length, axis) => (length === (times ?? longest) ? [axis] : []));
  return axes.length === 1
    ? axes[0]
    : refuse(`${axes.length > 1 ? 'several axes' : 'none of its axes'} could hold ${times ?? longest} times`);
}

/** Finds one run among named arrays: the times by their name, and the state as the largest array or as equal vectors. */
export function seriesOfArrays(
  arrays: Readonly<Record<string, NumericArray>>,
  name: string,
  options: SeriesOptions,
): Series {
  const [keys, notes] = [Object.keys(arrays), [] as string[]];
  const named = (key: string): NumericArray => {
    if (keys.includes(key)) return arrays[key];
    throw new DataError(name, `there is no array ${quote(key)}; the file holds ${quoteAll(keys)}.`);
  };
  const timeName = options.time ?? findTimeName(keys);
  const clock = timeName === undefined ? undefined : named(timeName).data;
  const others = keys.filter((key) => key !== timeName && arrays[key].data.length > 1);
  const largest = others.reduce((most, key) => Math.max(most, arrays[key].data.length), 0);
  const chosen = options.columns ?? others.filter((key) => arrays[key].data.length === largest);
  const parts = chosen.map(named);
  const areColumns = parts.every((own) => isVector(own) && own.data.length === (clock ?? parts[0].data).length);
  if (parts.length === 0 || (parts.length > 1 && !areColumns)) {
    throw new DataError(
      name,
      `its numeric arrays are ${quoteAll(keys)}. Name the one that holds the state with --columns.`,
    );
  }
  if (!options.columns && others.length > chosen.length)
    notes.push(`The state is taken from ${quoteAll(chosen)} of ${name}.`);

  let state: NumericArray;
  if (areColumns) {
    const data = new Float64Array(parts.length * parts[0].data.length);
    state = {
      data: data.map((_, i) => parts[i % parts.length].data[Math.floor(i / parts.length)]),
      shape: [parts[0].data.length, parts.length],
    };
  } else {
    const { shape } = parts[0];
    const refuse = (problem: string): never => {
      throw new DataError(
        name,
        `${quote(chosen[0])} has shape ${showShape(shape)}, and ${problem}. Say which axis is time with --time-axis.`,
      );
    };
    const axis = options.timeAxis ?? timeAxisOf(shape, clock?.length, refuse);
    if (!(axis in shape)) refuse(`there is no axis ${axis}`);
    if (axis > 0 && options.timeAxis === undefined)
      notes.push(`Axis ${axis} of ${name}, of length ${shape[axis]}, is taken to be time.`);
    state = timeFirst(parts[0], axis);
  }
  if (!clock && options.dt === undefined) notes.push(noTimesNote(name));
  const t = clock ? Float64Array.from(clock) : new Float64Array(state.shape[0]).map((_, i) => i * (options.dt ?? 1));
  const shape = areColumns ? state.shape : withChannels(state.shape);
  return { runs: [{ name, mu: {}, t, u: state.data, shape, ...(areColumns && { channels: chosen }) }], notes };
}
