import { range } from '@pnode/engine';
import { type Axis, type ColorScale, extent, type Interval, type LiveSeries, sampleGrid } from '@pnode/plot/live';
import type { Sampling, Scene } from '@pnode/plot/live';
import { labelledChoice } from '../controls/choice.js';
import { slider } from '../controls/slider.js';
import { nearestIndex } from '../controls/time.js';
import { h } from '../dom.js';
import { labelOf } from '../labels.js';
import { type Direction, shownBy, type Slice, type Space } from './space.js';

/** Every `stride`-th value from `first` on: a channel of some snapshots, or one value through time. */
export function strided(values: ArrayLike<number>, first: number, stride: number): Float64Array {
  const picked = new Float64Array(Math.ceil((values.length - first) / stride));
  for (let i = 0; i < picked.length; i++) picked[i] = values[first + i * stride];
  return picked;
}

export const bandAround = (centre: Float64Array, half?: Float64Array): LiveSeries['band'] =>
  half && { low: centre.map((own, i) => own - half[i]), high: centre.map((own, i) => own + half[i]) };

const axisOf = (direction: Direction): Axis => ({ label: labelOf(direction), domain: direction.domain });

/** A value axis with a little room. */
export const roomy = (label: string, domain: Interval): Axis => ({ label, domain: extent([domain], false, 0.06) });

/** Values that go well to both sides of zero get a scale that is centred there. */
export function colorScale(label: string, [low, high]: Interval): ColorScale {
  const reach = Math.max(-low, high);
  return Math.min(-low, high) > 0.3 * reach
    ? { label, domain: [-reach, reach], scheme: 'diverging' }
    : { label, domain: [low, high] };
}

/** Draws values along the one direction of a space. */
export interface LineView {
  readonly x: Axis;
  /** The values of the nodes as a curve, or as dots if neighbours are unrelated, as on a mesh without coordinates. */
  series(values: Float64Array, half?: Float64Array): LiveSeries;
  /** The values [times, nodes] as a map of space and time. */
  history(t: Float64Array, label: string, values: Float64Array, color: ColorScale): Scene;
}

/** `example` is some snapshots of one channel, from which it is judged whether neighbours are related. */
export function lineView({ nodes, directions, coordinate }: Space, example: ArrayLike<number>): LineView {
  const positions = Float64Array.from(range(nodes), (node) => coordinate(node, 0));
  const order = range(nodes).sort((a, b) => positions[a] - positions[b]);
  const inOrder = (values: Float64Array): Float64Array => values.map((_, i) => values[order[i]]);
  let [steps, leaps] = [0, 0];
  for (let first = 0; first < example.length; first += nodes) {
    for (let i = 1; i < nodes; i++) {
      const own = example[first + order[i]];
      steps += Math.abs(own - example[first + order[i - 1]]);
      leaps += Math.abs(own - example[first + order[(i * 7919) % nodes]]);
    }
  }
  const pen = nodes > 50 && steps > 0.6 * leaps ? ({ line: 'none', size: 1.5 } as const) : { size: 2 };
  const [x, sorted] = [axisOf(directions[0]), inOrder(positions)];
  let kept: { t: Float64Array; sampling: Sampling } | undefined;
  return {
    x,
    series(values, half) {
      const y = inOrder(values);
      return { x: sorted, y, band: bandAround(y, half && inOrder(half)), ...pen };
    },
    history(t, label, values, color) {
      const window = { x: directions[0].domain, y: extent([t]) };
      if (kept?.t !== t)
        kept = { t, sampling: sampleGrid({ positions, stride: 1 }, { positions: t, stride: nodes }, window) };
      return { x, y: { label, domain: window.y }, image: { sampling: kept.sampling, values }, color };
    },
  };
}

/** Draws values over the two directions of a space, or over a slice through its three. */
export interface PlaneView {
  /** For a volume, what chooses the slice. */
  readonly controls: HTMLElement | undefined;
  /** `probe` is a node, which is ringed. */
  scene(values: Float64Array, color: ColorScale, probe?: number): Scene;
  /** The point in space at a place on the axes. */
  pointAt(x: number, y: number): number[];
  /** The point of the plane that is nearest to one in space. */
  project(point: readonly number[]): readonly number[];
}

export function planeView(space: Space, onSlice: () => void): PlaneView {
  const { directions, coordinate } = space;
  const middle = (across: number): Slice => ({ across, stop: directions[across].stops.length >> 1 });
  const depthOf = ({ across, stop }: Slice): number => directions[across].stops[stop];
  let slice = directions.length === 3 ? middle(2) : undefined;
  let sampling = space.sample(slice);

  function cut(next: Slice): void {
    sampling = space.sample((slice = next));
    onSlice();
  }
  function position({ across, stop }: Slice): HTMLElement {
    const { name, unit, stops } = directions[across];
    const { element, set } = slider({
      name,
      unit,
      positions: [0, stops.length - 1],
      valueAt: (at) => stops[at],
      positionOf: (value) => nearestIndex(stops, value),
      onInput: (value) => cut({ across, stop: nearestIndex(stops, value) }),
    });
    set(stops[stop]);
    element.classList.add('pn-inline');
    return element;
  }
  function turn(across: number): void {
    controls?.lastChild?.replaceWith(position(middle(across)));
    cut(middle(across));
  }
  const names = directions.map(({ name }) => name);
  const controls = slice && h('div', 'pn-time', labelledChoice('Slice', names, turn, 2), position(slice));

  return {
    controls,
    scene(values, color, probe) {
      const [i, j] = shownBy(slice);
      const [width, height] = [i, j].map((k) => directions[k].domain[1] - directions[k].domain[0]);
      const isToScale = directions[i].unit === directions[j].unit && width < 8 * height && height < 3 * width;
      return {
        x: axisOf(directions[i]),
        y: axisOf(directions[j]),
        aspect: isToScale ? width / height : undefined,
        image: { sampling, values },
        color,
        cursor: probe === undefined ? undefined : { x: coordinate(probe, i), y: coordinate(probe, j) },
      };
    },
    pointAt: (x, y) => (slice ? [x, y].toSpliced(slice.across, 0, depthOf(slice)) : [x, y]),
    project: (point) => (slice ? point.with(slice.across, depthOf(slice)) : point),
  };
}
