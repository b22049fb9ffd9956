import { moved, text, textWidth } from './figure.js';

export interface LegendEntry {
  readonly label: string;
  /** Markup within `SWATCH_WIDTH`, centred on y = 0. */
  readonly swatch: string;
}

export const SWATCH_WIDTH = 24;
const ROW = 18;

/** Entries from left to right, wrapped to `width`. */
export function legend(entries: readonly LegendEntry[], width: number): { markup: string; height: number } {
  let [x, y, markup] = [0, ROW / 2 + 2, ''];
  for (const { label, swatch } of entries) {
    const length = SWATCH_WIDTH + 5 + textWidth(label);
    if (x > 0 && x + length > width) [x, y] = [0, y + ROW];
    markup += moved(swatch + text(label, SWATCH_WIDTH + 5, 4), x, y);
    x += length + 12;
  }
  return { markup, height: entries.length === 0 ? 0 : y + ROW / 2 };
}
