import { scientific } from '@pnode/plot/live';
import type { Named } from './types.js';

export const labelOf = ({ name, unit }: Named): string => (unit ? `${name} (${unit})` : name);

const isPlain = (value: number): boolean => value === 0 || (Math.abs(value) >= 1e-3 && Math.abs(value) < 1e6);

/** A number for reading, as in 4.667 or 2.5×10⁻⁴. */
export function showNumber(value: number, digits = 4): string {
  if (!Number.isFinite(value)) return '–';
  const rounded = Number(value.toPrecision(digits));
  return (isPlain(rounded) ? String(rounded) : scientific(rounded)).replace(/^-/, '−');
}

/** A number for a text field, which `Number` reads back. */
export function typedNumber(value: number): string {
  const rounded = Number(value.toPrecision(8));
  return isPlain(rounded) ? String(rounded) : rounded.toExponential().replace('+', '');
}

/** A sentence with its long whole numbers written as in a text field. */
export const shortened = (sentence: string): string =>
  sentence.replace(/(?<= -?)\d{8,}(?=[ ,]|\.$)/g, (digits) => typedNumber(Number(digits)));

export const withUnit = (text: string, unit?: string): string => (unit ? `${text} ${unit}` : text);
