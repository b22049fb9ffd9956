import { show } from './checks.js';

/** What one cell holds: a number if there is one channel, or else a number for each channel. */
export type CellValue = number | ArrayLike<number>;

/** Stores what the user's function `source` returned for one cell, having checked that it fits the channels. */
export function storeCell(
  source: string,
  value: CellValue,
  target: Float64Array,
  cell: number,
  channels: number,
): void {
  if (typeof value === 'number' && channels === 1) {
    target[cell] = value;
  } else if (typeof value === 'object' && value?.length === channels) {
    for (let c = 0; c < channels; c++) target[cell * channels + c] = value[c];
  } else {
    const expected = channels === 1 ? 'a number' : `${channels} numbers, one for each channel`;
    throw new TypeError(`${source} returned ${show(value)}; expected ${expected}.`);
  }
}
