import { checkOptions } from '@pnode/engine';
import { positive, refuse, rising, whole, type Range } from '../checks.js';
import type { Field } from '../system/field.js';
import { stateIndex } from '../system/system.js';
import { Attractors, type Attractor, type Tail } from './attractors.js';

export interface PlaneAxis {
  /** By name or position. */
  readonly state: string | number;
  readonly range: Range;
  /** Default 100, and at most 1,000. */
  readonly cells?: number;
}

/** A grid of starts in two of the states. The others keep their values in `start`. */
export interface PlaneOptions {
  readonly x: PlaneAxis;
  readonly y: PlaneAxis;
  /** Trajectories that end within this share of the plane's size of each other are on one attractor. Default 0.02. */
  readonly resolution?: number;
}

export const PLANE_OPTIONS = ['x', 'y', 'resolution'] as const;

export interface Basins {
  /** The centres of the cells. */
  readonly x: number[];
  readonly y: number[];
  /** [y, x], row-major: the position in `attractors` of the one that is reached, or −1 for an escape. */
  readonly labels: number[];
  readonly attractors: Attractor[];
}

export interface Plane {
  readonly rows: number;
  /** The starts along one row. */
  readonly starts: (row: number) => number[][];
  /** Takes the tails of the starts, in order. */
  readonly add: (tail: Tail) => void;
  readonly finish: () => Basins;
}

export function openPlane({ caller, system, scale }: Field, start: readonly number[], options: PlaneOptions): Plane {
  const [x, y] = (['x', 'y'] as const).map((name) => {
    const [low, high] = rising(caller, `${name}.range`, options[name]?.range);
    checkOptions(`${caller}, ${name}`, options[name], ['state', 'range', 'cells']);
    const length = whole(caller, `${name}.cells`, options[name].cells ?? 100, 1, 1000);
    const centres = Array.from({ length }, (_, k) => low + ((k + 0.5) * (high - low)) / length);
    return { index: stateIndex(caller, system, options[name].state), width: high - low, centres };
  });
  if (x.index === y.index) refuse(caller, 'y.state', options.y.state, 'another state than that of x');
  const resolution = positive(caller, 'resolution', options.resolution ?? 0.02);
  const breadth = Math.max(x.width / scale[x.index], y.width / scale[y.index]);
  const widths = scale
    .map((size) => size * breadth)
    .with(x.index, x.width)
    .with(y.index, y.width);
  const attractors = new Attractors(
    caller,
    widths.map((width) => resolution * width),
  );
  const isNear = (state: readonly number[]): boolean =>
    state.every((value, i) => Math.abs(value - start[i]) < 1e3 * widths[i] + Math.abs(start[i]));
  return {
    rows: y.centres.length,
    starts: (row) => x.centres.map((value) => start.with(x.index, value).with(y.index, y.centres[row])),
    add: (tail) => attractors.add(tail?.every(isNear) ? tail : undefined),
    finish: () => ({ x: x.centres, y: y.centres, ...attractors.finish() }),
  };
}
