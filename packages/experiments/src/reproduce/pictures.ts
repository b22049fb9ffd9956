import { range } from '@pnode/engine';
import { idealGas, type Run } from '@pnode/fom';
import { grid, maps, snapshots, type Figure, type MapOptions } from '@pnode/plot';

/** A simulation and its prediction, with the same shape. */
export interface Comparison {
  readonly title: string;
  /** The name of the model, for legends. */
  readonly label: string;
  readonly truth: Run;
  readonly prediction: Float64Array;
}

/** Draws one comparison as a figure of each kind. */
export type Pictures = (comparison: Comparison) => Readonly<Record<string, Figure>>;

/** One number from a cell's channels. */
type Quantity = (w: Float64Array) => number;

/** A quantity in every cell at every time, [times, cells], for the truth and for the prediction. */
const fieldsOf = ({ truth, prediction }: Comparison, quantity: Quantity, from = 0, to = truth.t.length) =>
  [truth.u, prediction].map((u) => {
    const [size, count] = [u.length / truth.t.length, truth.channels.length];
    const values = new Float64Array(((to - from) * size) / count);
    return values.map((_, i) => quantity(u.subarray(from * size + i * count, from * size + (i + 1) * count)));
  });

type Layout = Pick<MapOptions, 'shape' | 'x' | 'y' | 'width' | 'height'>;

/** The truth and the prediction on one scale, and their difference on its own. */
function sideBySide(
  { title, label }: Comparison,
  name: string,
  [truth, predicted]: Float64Array[],
  layout: Layout,
): Figure {
  const pair = [
    { title: 'truth', values: truth },
    { title: label, values: predicted },
  ];
  const difference = [{ title: `${label} − truth`, values: predicted.map((value, i) => value - truth[i]) }];
  return grid(
    [
      maps({ ...layout, panels: pair, color: { label: name } }),
      maps({ ...layout, panels: difference, color: { label: 'difference', scheme: 'diverging' } }),
    ],
    { title },
  );
}

/** Profiles at `count` evenly spaced times after the start, and x–t maps, for a problem on [0, length]. */
const alongX =
  (name: string, quantity: Quantity, length: number, count: number): Pictures =>
  (comparison) => {
    const { title, label, truth } = comparison;
    const [times, cells] = truth.shape;
    const fields = fieldsOf(comparison, quantity);
    const shown = range(count).map((j) => Math.round(((j + 1) * (times - 1)) / count));
    const [actual, profiles] = fields.map((field) => shown.map((n) => field.subarray(n * cells, (n + 1) * cells)));
    const positions = range(cells).map((i) => ((i + 0.5) * length) / cells);
    const x = { label: 'x', domain: [0, length] } as const;
    const y = { label: 't', domain: [0, truth.t[times - 1]] } as const;
    return {
      snapshots: snapshots({
        title,
        x,
        y: { label: name },
        positions,
        truth: actual,
        predictions: [{ label, profiles }],
      }),
      maps: sideBySide(comparison, name, fields, { shape: [times, cells], x, y }),
    };
  };

export const burgersPictures = alongX('w', ([w]) => w, 100, 15);

const GAMMA = 1.3;
const gas = idealGas(GAMMA);

/** |u| / c of a nozzle state (ρ, ρu, e). */
export const machNumber: Quantity = (w) => Math.abs(w[1]) / Math.sqrt(GAMMA * gas.pressure(w) * w[0]);

export const nozzlePictures = alongX('Mach number', machNumber, 1, 6);

/** The temperature while the flame spreads and at the end, and the water at the end. */
export const flamePictures: Pictures = (comparison) => {
  const { t, shape } = comparison.truth;
  const layout: Layout = {
    shape: [shape[1], shape[2]],
    x: { label: 'x (cm)', domain: [0, 1.8] },
    y: { label: 'y (cm)', domain: [0, 0.9] },
    width: 280,
    height: 140,
  };
  function draw(name: string, channel: number, fraction: number): Figure {
    const n = Math.round(fraction * (t.length - 1));
    const title = `${comparison.title}, at t = ${t[n].toPrecision(2)} s`;
    return sideBySide(
      { ...comparison, title },
      name,
      fieldsOf(comparison, (w) => w[channel], n, n + 1),
      layout,
    );
  }
  return {
    ignition: draw('T (K)', 0, 0.25),
    temperature: draw('T (K)', 0, 1),
    water: draw('H₂O mass fraction', 3, 1),
  };
};
