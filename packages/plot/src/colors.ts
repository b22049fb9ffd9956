import { rgb } from 'd3-color';
import { interpolateRgbBasis } from 'd3-interpolate';
import { interpolateCividis, interpolateMagma, interpolateRdBu, interpolateViridis } from 'd3-scale-chromatic';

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

const SCHEMES = {
  viridis: interpolateViridis,
  magma: interpolateMagma,
  cividis: interpolateCividis,
  diverging: (share: number) => interpolateRdBu(1 - share),
};
const DIVERGING_ON_DARK = ['#b5defa', '#4aa3df', '#1f5580', '#14161a', '#7d3a1c', '#e07b3c', '#ffd2a8'];

/** `count` colours evenly spread over a scheme. On a dark page, the middle of `diverging` is dark too. */
export function ramp(scheme: Scheme, count: number, isDark = false): string[] {
  if (!Object.hasOwn(SCHEMES, scheme)) {
    throw new TypeError(`There is no colour scheme "${scheme}". Use one of ${Object.keys(SCHEMES).join(', ')}.`);
  }
  const at = isDark && scheme === 'diverging' ? interpolateRgbBasis(DIVERGING_ON_DARK) : SCHEMES[scheme];
  return Array.from({ length: count }, (_, level) => at(level / (count - 1)));
}

const ON_DARK: Readonly<Record<string, string>> = {
  [COLORS.blue]: '#4aa8e8',
  [COLORS.red]: '#f07f2e',
  [COLORS.green]: '#1fbf92',
  [COLORS.sky]: '#b5defa',
};

/** A series' colour, lightened where a dark page would swallow it. */
export const onDark = (color: string): string => ON_DARK[color] ?? color;
