import { compiled } from '../functions.js';
import { placesOf, rowOf, type Series } from '../series.js';
import type { Coder } from './coder.js';
import { MOST_ROWS, polynomialDecoder, principalAxes, projectionOn } from './principal.js';

/**
 * A delay embedding of evenly spaced series: the principal components of `window` consecutive samples, which average
 * out noise as single delayed values would not. The decoder gives the first of those samples.
 */
export function delayFamily(series: readonly Series[], window: number): (size: number) => Coder[] {
  const places = placesOf(series, window - 1, MOST_ROWS);
  const rows = places.map(({ own, n }) => rowOf(own, n, window));
  const principal = principalAxes(rows);
  return (size) => {
    if (size > principal.axes.length) return [];
    const { encoder } = projectionOn(principal, size);
    const encode = compiled(encoder);
    const [states, firsts] = [rows.map((row) => encode(row)), places.map(({ own, n }) => rowOf(own, n))];
    const description = `a delay embedding by ${size} principal component${size === 1 ? '' : 's'} of ${window} consecutive samples`;
    return [1, 3].map((degree) => ({
      encoder,
      decoder: polynomialDecoder(states, firsts, degree),
      window,
      description,
    }));
  };
}
