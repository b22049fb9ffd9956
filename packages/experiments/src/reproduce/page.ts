import type { Values } from '@pnode/fom';
import type { Scene } from '@pnode/plot/live';
import { showNumber, type Block, type Section } from '@pnode/view/node';
import { percent } from '../report/charts.js';
import { showError } from '../view/blocks.js';
import { showPoint } from './draw.js';
import type { LatentSweep } from './latent.js';
import type { Race, Speed } from './speed.js';

type Errors = readonly (number | null)[];

/** The lists are in the order of `points`. */
interface Outcome {
  readonly points: readonly Values[];
  readonly errors: Errors;
  readonly published: Errors;
  readonly interpolation: Errors;
  readonly conservation?: Errors;
  readonly speed: Speed | null;
  readonly sweep?: LatentSweep;
  readonly caveat?: string;
}

function errorTable({ points, errors, published, interpolation, conservation = [] }: Outcome): Block {
  const names = Object.keys(points[0]);
  const columns = Object.entries({
    'this fit': errors,
    paper: published,
    interpolation,
    imbalance: conservation,
  }).filter(([, values]) => values.some((value) => value !== null));
  const rows = points.map((mu, i) => [
    ...names.map((name) => showNumber(mu[name], 6)),
    ...columns.map(([, values]) => showError(values[i])),
  ]);
  return {
    kind: 'table',
    columns: [...names, ...columns.map(([heading]) => heading)],
    rows,
    wordColumns: names.length,
  };
}

function speedTable({ run, snapshot }: Speed): Block {
  const row = (name: string, { simulation, surrogate }: Race): string[] => [
    name,
    ...[simulation, surrogate].map((seconds) => `${showNumber(1000 * seconds, 3)} ms`),
    `${showNumber(simulation / surrogate, 2)}×`,
  ];
  const rows = [row('whole run', run), row('last snapshot', snapshot)];
  return { kind: 'table', columns: ['time for', 'simulation', 'surrogate', 'speed-up'], rows, wordColumns: 1 };
}

function sweepCharts({ fits }: LatentSweep, points: Outcome['points']): Block {
  const [models, sizes] = [
    [...new Set(fits.map(({ model }) => model))],
    [...new Set(fits.map(({ latent }) => latent))],
  ];
  const sceneAt = (point: number): Scene => ({
    x: { label: 'latent size', ticks: sizes },
    y: { label: 'error (%)', log: true },
    series: models.map((name, k) => {
      const own = fits.filter(({ model }) => model === name);
      const [x, y] = [own.map(({ latent }) => latent), own.map(({ errors }) => percent(errors[point]))];
      return { label: name.toUpperCase(), x, y, marker: k === 0 ? 'circle' : 'square' };
    }),
  });
  return { kind: 'charts', charts: points.map((mu, point) => ({ title: showPoint(mu), scene: sceneAt(point) })) };
}

/** What an experiment's report has beyond that of any fit. */
export function paperSection(outcome: Outcome): Section {
  const { points, conservation, speed, sweep, caveat } = outcome;
  const imbalance = conservation && 'The imbalance is how far a prediction departs from the conservation law.';
  return {
    heading: 'Against the paper',
    lead: ['Relative errors on the test runs.', imbalance, caveat]
      .filter((sentence) => sentence !== undefined)
      .join(' '),
    blocks: [
      errorTable(outcome),
      ...(sweep ? [sweepCharts(sweep, points)] : []),
      ...(speed ? [speedTable(speed)] : []),
    ],
  };
}
