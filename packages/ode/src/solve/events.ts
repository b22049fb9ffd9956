import { valueAt, type Interpolant } from './interpolant.js';
import type { Problem } from './problem.js';

/** Something to look for along the solution: the times at which `when` reaches zero. A zero at the start is not one. */
export interface SolveEvent {
  readonly when: (t: number, y: Float64Array) => number;
  /** Only zeros reached from below, or from above, as the solve proceeds. Default: both. */
  readonly direction?: 'rising' | 'falling';
  /** Whether the solve ends there. Default false. */
  readonly stop?: boolean;
}

/** Event `index` at the fraction `theta` of a step. */
export interface Crossing {
  readonly index: number;
  readonly theta: number;
}

/** Finds the zeros of events in each step, from changes of sign between evenly spaced samples of its interpolant. */
export class EventFinder {
  private readonly state: Float64Array;
  /** Each event's value at the last sample. */
  private values: number[] = [];

  constructor(
    private readonly events: readonly SolveEvent[],
    private readonly samples: number,
    private readonly problem: Problem,
    private readonly fail: (index: number, value: unknown) => never,
  ) {
    this.state = new Float64Array(problem.size);
  }

  /** The crossings in the step from `s` to `end`, in order, up to those at the time of the first that stops. */
  find(step: Interpolant, s: number, end: number): Crossing[] {
    const h = end - s;
    const { events, samples, state } = this;
    const load = (theta: number): number => {
      for (let i = 0; i < state.length; i++) state[i] = valueAt(step, theta, i);
      return this.problem.time(theta === 1 ? end : s + theta * h);
    };
    if (this.values.length === 0) this.values = events.map((_, index) => this.value(index, load(0)));

    const found: Crossing[] = [];
    let stop = Infinity;
    for (let sample = 1; sample <= samples && stop === Infinity; sample++) {
      const [low, high] = [(sample - 1) / samples, sample / samples];
      const t = load(high);
      for (let index = 0; index < events.length; index++) {
        const before = this.values[index];
        const after = (this.values[index] = this.value(index, t));
        const { direction } = events[index];
        if (before < 0 ? after < 0 || direction === 'falling' : before === 0 || after > 0 || direction === 'rising')
          continue;
        const theta = findZero((at) => this.value(index, load(at)), low, high, before, after, s / h);
        found.push({ index, theta });
        if (events[index].stop) stop = Math.min(stop, theta);
        load(high);
      }
    }
    return found.filter(({ theta }) => theta <= stop).sort((a, b) => a.theta - b.theta);
  }

  private value(index: number, t: number): number {
    const value = this.events[index].when(t, this.state);
    return typeof value === 'number' && !Number.isNaN(value) ? value : this.fail(index, value);
  }
}

/**
 * Narrows a bracket of `f` to the precision of `offset + x`, by false position (the Illinois form) with bisection when
 * that is slow. Returns the far end, so that a solve restarted there does not meet the same zero again.
 */
function findZero(
  f: (x: number) => number,
  low: number,
  high: number,
  atLow: number,
  atHigh: number,
  offset: number,
): number {
  const negativeBefore = atLow < 0;
  let lastMoved = 0;
  let checkedWidth = high - low;
  for (let iteration = 1; atHigh !== 0; iteration++) {
    const width = high - low;
    const resolution = Math.max(Number.EPSILON * (offset + high), 1e-300);
    if (width <= 2 * resolution) break;
    let x = low + (width * atLow) / (atLow - atHigh);
    if (Number.isNaN(x) || (iteration % 4 === 0 && width > checkedWidth / 2)) x = low + width / 2;
    if (iteration % 4 === 0) checkedWidth = width;
    x = Math.min(Math.max(x, low + resolution), high - resolution);
    const value = f(x);
    if (negativeBefore ? value < 0 : value > 0) {
      if (lastMoved < 0) atHigh /= 2;
      [low, atLow, lastMoved] = [x, value, -1];
    } else {
      if (lastMoved > 0) atLow /= 2;
      [high, atHigh, lastMoved] = [x, value, 1];
    }
  }
  return high;
}
