import type { Band } from '../system.js';

/**
 * A square matrix whose entry (i, j), within the band, is `values[offset + i·stride + j]`.
 * A dense matrix is the case of the widest band, so one piece of code serves both.
 */
export interface Matrix extends Band {
  readonly size: number;
  readonly stride: number;
  readonly offset: number;
  readonly values: Float64Array;
}

/** 2 GiB of float64: a dense matrix of 16,384 rows. */
export const MOST_ENTRIES = 2 ** 28;

/** A zero matrix in the layout that `JacobianFunction` describes. */
export function createMatrix(size: number, band?: Band): Matrix {
  const width = band ? band.lower + band.upper + 1 : size;
  if (size * width > MOST_ENTRIES) {
    throw new RangeError(
      `A Jacobian of ${size} rows of ${width} entries exceeds the limit of ${MOST_ENTRIES} entries. Declare a narrower band, or choose an explicit method.`,
    );
  }
  const values = new Float64Array(size * width);
  return band
    ? { size, lower: band.lower, upper: band.upper, stride: width - 1, offset: band.lower, values }
    : { size, lower: size - 1, upper: size - 1, stride: size, offset: 0, values };
}
