import { extent } from './axis.js';
import { checkKeys } from './checks.js';
import { type Figure, grid } from './figure.js';
import type { Series } from './pen.js';
import { chart } from './series.js';

export interface LatentErrorOptions {
  readonly title?: string;
  readonly sizes: readonly number[];
  /** One for each test point, say. Each model has an error for each size. */
  readonly panels: readonly {
    readonly title?: string;
    readonly models: readonly { readonly label: string; readonly errors: ArrayLike<number> }[];
  }[];
}

const MARKERS = ['circle', 'square', 'triangle', 'diamond', 'cross'] as const;

/** Relative error against latent size, on one log scale for all panels. */
export function latentErrors(options: LatentErrorOptions): Figure {
  checkKeys('latentErrors', options, ['title', 'sizes', 'panels']);
  const { sizes, panels } = options;
  const domain = extent(
    panels.flatMap(({ models }) => models.map(({ errors }) => errors)),
    true,
    0.1,
  );
  const axes = { x: { label: 'latent size', ticks: sizes }, y: { label: 'relative error', log: true, domain } };
  const figures = panels.map(({ title, models }) => {
    const series = models.map(({ label, errors }, i): Series => ({
      label,
      x: sizes,
      y: errors,
      marker: MARKERS[i % MARKERS.length],
    }));
    return chart('latentErrors', { title, ...axes, width: 300, height: 200, series }, 'solid');
  });
  return grid(figures, { title: options.title });
}
