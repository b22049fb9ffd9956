import type { GraphFunction } from '@pnode/model';
import type { Monomial } from '@pnode/nets';
import type { Series } from '../series.js';

/** A field that has been fitted to scaled series. */
export interface Fit {
  /** From the state and the parameters, if any, to the slope. */
  readonly field: GraphFunction;
  /** How many numbers were fitted. */
  readonly size: number;
  /** What it is and how it was fitted, as a phrase. */
  readonly description: string;
  /** If it is a polynomial: `coefficients` are [terms, states]. */
  readonly polynomial?: { readonly terms: readonly Monomial[]; readonly coefficients: Float64Array };
  /** The fewest samples that a series needs to count in a fit. */
  readonly span: number;
  /** The same kind of field, fitted in the same way to other series. */
  refit(series: readonly Series[], seed: number): Fit | Promise<Fit>;
}

/** How to refine a fit by multiple shooting. */
export interface Shots {
  /** Makes the pieces to shoot across. */
  readonly cut: (series: readonly Series[]) => readonly Series[];
  /** Clean samples are better starts than fitted ones, which would make up for the field's own errors. */
  readonly fitsStarts: boolean;
}
