import { channels, onDark, ramp, type Scheme } from '../colors.js';

export const LEVELS = 256;

/** The colours of a chart, which follow the colour of the text around it. */
export interface Palette {
  readonly ink: string;
  readonly paper: string;
  readonly font: string;
  readonly isDark: boolean;
  readonly adapt: (color: string) => string;
}

export function paletteOf(element: Element): Palette {
  const { color, fontFamily } = getComputedStyle(element);
  const [red, green, blue] = channels(color);
  const isDark = red + green + blue > 384;
  return { ink: color, paper: isDark ? '#16181d' : '#fff', font: fontFamily, isDark, adapt: isDark ? onDark : String };
}

export interface Ramp {
  readonly colors: readonly string[];
  /** The same as the words of an `ImageData`, with no opacity. */
  readonly words: Uint32Array;
}

const ramps = new Map<string, Ramp>();

export function rampOf(scheme: Scheme, { isDark }: Palette): Ramp {
  const key = `${scheme} ${isDark}`;
  if (!ramps.has(key)) {
    const colors = ramp(scheme, LEVELS, isDark);
    const words = Uint32Array.from(colors.map(channels), ([red, green, blue]) => red | (green << 8) | (blue << 16));
    ramps.set(key, { colors, words });
  }
  return ramps.get(key)!;
}
