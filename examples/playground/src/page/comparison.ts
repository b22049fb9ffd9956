import { range } from '@pnode/engine';
import { extent, liveChart, type LiveChart, type LiveSeries, type Scene } from '@pnode/plot/live';
import { labelOf, showNumber, spaceOf } from '@pnode/view';
import type { Attempt, Witness } from '../protocol.js';
import { byId, say, textElement } from './dom.js';

export interface Comparison {
  /** Draws a prediction against the data, or the data alone. */
  show(attempt?: Attempt): void;
  dispose(): void;
}

/** A scene for each chart, from one channel of the data and of a prediction, each [times, nodes]. */
type Scenes = (label: string, truth: Float64Array, prediction?: Float64Array) => Scene[];

const HEIGHT = 260;
const TRUTH = { label: 'data', color: 'grey', size: 4, opacity: 0.55 } as const;
const PREDICTION = { label: 'prediction', color: 'blue', size: 1.75 } as const;
const ROLES = { train: 'A training run', val: 'A validation run', test: 'A run that the model never sees' };

export const showPercent = (fraction: number): string => `${showNumber(100 * fraction, 2)}%`;

/** The axis follows the data alone, so that a wild early prediction does not move it. */
const curves =
  (x: Scene['x'], place: (values: Float64Array) => Pick<LiveSeries, 'x' | 'y'>): Scenes =>
  (label, truth, prediction) => {
    const series = [{ ...place(truth), ...TRUTH }, ...(prediction ? [{ ...place(prediction), ...PREDICTION }] : [])];
    return [{ x, y: { label, domain: extent([truth], false, 0.08) }, series }];
  };

/** How to draw a run: as a time series, as profiles along a line, or as two maps. `when` says at which times. */
function picturesOf({ t, shape, geometry, units }: Witness): { scenes: Scenes; when?: string } {
  const { nodes, directions, coordinate, sample } = spaceOf(shape.slice(1), geometry);
  const [x, y] = directions.map((own) => ({ label: labelOf(own), domain: own.domain }));
  if (!x) {
    const time = { label: labelOf({ name: 't', unit: units?.time }), domain: extent([t]) };
    return { scenes: curves(time, (values) => ({ x: t, y: values })) };
  }
  if (!y) {
    const order = range(nodes).sort((a, b) => coordinate(a, 0) - coordinate(b, 0));
    // A gap after each profile makes all of them one series.
    const joined = (valueAt: (n: number, node: number) => number): number[] =>
      range(t.length).flatMap((n) => [...order.map((node) => valueAt(n, node)), NaN]);
    const positions = joined((_, node) => coordinate(node, 0));
    return {
      scenes: curves(x, (values) => ({ x: positions, y: joined((n, node) => values[n * nodes + node]) })),
      when: `at ${t.length} times from ${showNumber(t[0], 3)} to ${showNumber(t.at(-1)!, 3)}`,
    };
  }
  const middle = t.length >> 1;
  const slice = directions[2] && { across: 2, stop: directions[2].stops.length >> 1 };
  const [sampling, shape2d] = [sample(slice), (x.domain[1] - x.domain[0]) / (y.domain[1] - y.domain[0])];
  const aspect = Math.min(3, Math.max(0.5, shape2d));
  const snapshot = (values: Float64Array): Float64Array => values.subarray(middle * nodes, (middle + 1) * nodes);
  return {
    scenes: (label, truth, prediction = truth.map(() => NaN)) =>
      Object.entries({ data: truth, prediction }).map(([name, values]) => ({
        x,
        y,
        aspect,
        image: { sampling, values: snapshot(values) },
        color: { label: `${name}: ${label}`, domain: extent([snapshot(truth)]) },
      })),
    when: `at t = ${showNumber(t[middle], 3)}${slice ? ', through the middle' : ''}`,
  };
}

/** Shows one run, and over it the latest prediction of it. */
export function mountComparison(witness: Witness): Comparison {
  const { name, mu, u, shape, split, units } = witness;
  const count = shape.at(-1)!;
  const names = witness.channels ?? range(count).map((c) => `u${c + 1}`);
  const { scenes, when } = picturesOf(witness);
  const values = Object.entries(mu).map(([key, value]) => `${key} = ${showNumber(value)}`);
  say('about-witness', `${[split ? ROLES[split] : name, ...values, ...(when ? [when] : [])].join(', ')}.`);

  const picker = byId<HTMLSelectElement>('channel');
  picker.replaceChildren(...names.map((own) => textElement('option', own)));
  picker.hidden = count === 1;
  const charts: LiveChart[] = [];
  let latest: Attempt | undefined;

  function show(attempt?: Attempt): void {
    latest = attempt;
    const channel = picker.selectedIndex;
    const pick = (all: ArrayLike<number>): Float64Array =>
      new Float64Array(all.length / count).map((_, i) => all[i * count + channel]);
    const label = labelOf({ name: names[channel], unit: units?.channels?.[names[channel]] });
    scenes(label, pick(u), attempt && pick(attempt.u)).forEach((scene, i) =>
      (charts[i] ??= liveChart(byId('comparison'), { height: HEIGHT })).draw(scene),
    );
    say('comparison-title', attempt ? 'Prediction against data' : 'Data');
    say('error', attempt && `${showPercent(attempt.error)} off here`);
  }
  picker.onchange = () => show(latest);
  show();
  return { show, dispose: () => charts.forEach((chart) => chart.dispose()) };
}
