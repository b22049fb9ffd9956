import { range } from '@pnode/engine';
import { extent, type LiveSeries, type Scene } from '@pnode/plot/live';
import { colorScale, labelOf, lineView, showNumber, spaceOf, type Space } from '@pnode/view';
import type { Witness } from '../protocol.js';

export interface Pictures {
  /** A scene for each chart, from one channel of the data and of a prediction, each [times, nodes]. */
  scenes(label: string, truth: Float64Array, prediction?: Float64Array): Scene[];
  /** Which times they show, as a phrase. */
  readonly when?: string;
}

const snapshotAt = (values: Float64Array, n: number, { nodes }: Space): Float64Array =>
  values.subarray(n * nodes, (n + 1) * nodes);

/** The axis follows the data alone, so that a wild early prediction does not move it. */
const curves =
  (x: Scene['x'], place: (values: Float64Array) => LiveSeries[]): Pictures['scenes'] =>
  (label, truth, prediction) => {
    const drawn = (values: Float64Array, name: string, style: (size: number) => Partial<LiveSeries>): LiveSeries[] =>
      place(values).map((own, i) => ({ ...own, ...style(own.size ?? 2), label: i === 0 ? name : undefined }));
    const series = [
      ...drawn(truth, 'data', (size) => ({ color: 'grey', ...(prediction && { size: 2 * size, opacity: 0.55 }) })),
      ...(prediction ? drawn(prediction, 'prediction', (size) => ({ color: 'blue', size: 0.85 * size })) : []),
    ];
    return [{ x, y: { label, domain: extent([truth], false, 0.08) }, series }];
  };

function profiles(t: Float64Array, space: Space, example: Float64Array): Pictures {
  const line = lineView(space, example);
  // Nodes in no order are drawn as dots, and those of several times could not be told apart.
  const shown = line.series(snapshotAt(example, 0, space)).line === 'none' ? [t.length >> 1] : range(t.length);
  return {
    scenes: curves(line.x, (values) => shown.map((n) => line.series(snapshotAt(values, n, space)))),
    when: `at t = ${shown.map((n) => showNumber(t[n], 3)).join(', ')}`,
  };
}

function maps(t: Float64Array, space: Space): Pictures {
  const [[x, y], depth] = [
    space.directions.map((own) => ({ label: labelOf(own), domain: own.domain })),
    space.directions.at(2),
  ];
  const sampling = space.sample(depth && { across: 2, stop: depth.stops.length >> 1 });
  const aspect = Math.min(3, Math.max(0.5, (x.domain[1] - x.domain[0]) / (y.domain[1] - y.domain[0])));
  const middle = t.length >> 1;
  return {
    scenes: (label, truth, prediction = truth.map(() => NaN)) =>
      Object.entries({ data: truth, prediction }).map(([name, values]) => ({
        x,
        y,
        aspect,
        image: { sampling, values: snapshotAt(values, middle, space) },
        color: colorScale(`${name}: ${label}`, extent([snapshotAt(truth, middle, space)])),
      })),
    when: `at t = ${showNumber(t[middle], 3)}`,
  };
}

/** A time series, profiles along a line, or two maps, whichever suits the run. `example` is one of its channels. */
export function picturesOf({ t, shape, geometry, units }: Witness, example: Float64Array): Pictures {
  const space = spaceOf(shape.slice(1), geometry);
  if (space.directions.length > 0) return space.directions.length > 1 ? maps(t, space) : profiles(t, space, example);
  const time = { label: labelOf({ name: 't', unit: units?.time }), domain: extent([t]) };
  return { scenes: curves(time, (y) => [{ x: t, y }]) };
}
