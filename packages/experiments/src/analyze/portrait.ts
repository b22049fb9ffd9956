import type { Figure, Series } from '@pnode/plot';
import type { Plot } from './report.js';

type States = readonly (readonly number[])[];

export const component = (states: States, index: number): number[] => states.map((state) => state[index]);

/** Sets of states in the planes of the first of `shown` and each of the next two. Where one is shown, against `t`. */
export function portrait(
  plot: Plot,
  title: string,
  names: readonly string[],
  layers: readonly (Omit<Series, 'x' | 'y'> & { readonly states: States; readonly t?: readonly number[] })[],
  shown = [...names.keys()],
): Figure {
  const [first, ...others] = shown;
  const planes = others.length > 0 ? others.slice(0, 2).map((second) => [first, second]) : [[undefined, first]];
  const panels = planes.map(([across, up = 0]) =>
    plot.lines({
      x: { label: across === undefined ? (layers[0]?.t ? 't' : '') : names[across] },
      y: { label: names[up] },
      width: others.length > 1 ? 360 : 430,
      height: 320,
      series: layers.map(({ states, t, ...pen }) => ({
        ...pen,
        x: across === undefined ? (t ?? states.map(() => 0)) : component(states, across),
        y: component(states, up),
      })),
    }),
  );
  return plot.grid(panels, { title });
}
