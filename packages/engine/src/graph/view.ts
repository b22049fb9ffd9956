import type { Shape } from './shape.js';

/** One source axis of a view: its index is `start + step · i[axis]`, or just `start` when `step` is 0. */
export interface ViewAxis {
  readonly start: number;
  readonly step: number;
  readonly axis: number;
}

/**
 * An affine re-indexing, with one entry per axis of the source. It covers transposes, slices and reversals; an axis
 * of the result that no entry follows is a broadcast.
 */
export type View = readonly ViewAxis[];

export const follow = (axis: number, start = 0, step = 1): ViewAxis => ({ start, step, axis });

export const pin = (start: number): ViewAxis => ({ start, step: 0, axis: 0 });

/** The source axis that follows `axis` of the result, or −1 if that axis is a broadcast. */
export const sourceAxis = (view: View, axis: number): number => view.findIndex((v) => v.step !== 0 && v.axis === axis);

/** The single view that equals `inner` followed by `outer`. */
export const composeViews = (inner: View, outer: View): View =>
  inner.map((v) => {
    if (v.step === 0) return v;
    const { start, step, axis } = outer[v.axis];
    return { start: v.start + v.step * start, step: v.step * step, axis };
  });

/** Where the elements of an array lie in a flat buffer. */
export interface Strided {
  readonly offset: number;
  readonly strides: readonly number[];
}

/** Where the elements of a view lie, given where its source does. */
export function viewStrides(source: Strided, view: View, shape: Shape): Strided {
  const strides = shape.map(() => 0);
  let offset = source.offset;
  view.forEach(({ start, step, axis }, i) => {
    offset += start * source.strides[i];
    if (step !== 0) strides[axis] = step * source.strides[i];
  });
  return { offset, strides };
}
