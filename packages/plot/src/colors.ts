import * as Plot from '@observablehq/plot';
import { rgb } from 'd3-color';

/** Okabe and Ito's colour-blind-safe set, less its yellow and black, which vanish on a light or a dark page. */
const COLORS = {
  blue: '#0072b2',
  red: '#d55e00',
  green: '#009e73',
  purple: '#cc79a7',
  orange: '#e69f00',
  sky: '#56b4e9',
  grey: '#8c8c8c',
} as const;

export type Color = keyof typeof COLORS;

/** The named colour, or else the one whose turn it is. */
export function seriesColor(where: string, name: Color | undefined, index: number): string {
  const all = Object.values(COLORS);
  if (name === undefined) return all[index % all.length];
  if (Object.hasOwn(COLORS, name)) return COLORS[name];
  throw new TypeError(`${where} has no color "${name}". Use one of ${Object.keys(COLORS).join(', ')}.`);
}

/** `viridis`, `magma` and `cividis` rise in lightness; `diverging` runs from blue through white to red. */
export type Scheme = 'viridis' | 'magma' | 'cividis' | 'diverging';

/** Red, green, blue and opacity, each from 0 to 255. */
export function channels(color: string): number[] {
  const { r, g, b, opacity } = rgb(color);
  return [r, g, b, 255 * opacity];
}

/** `count` colours evenly spread over a scheme. */
export function ramp(scheme: Scheme, count: number): string[] {
  const scale = Plot.scale({
    color: { type: 'linear', domain: [0, count - 1], scheme: scheme === 'diverging' ? 'burd' : scheme },
  });
  return Array.from({ length: count }, (_, level) => scale.apply(level) as string);
}
