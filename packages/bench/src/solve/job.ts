/** What a timing process is asked, as JSON in its one argument. */
export interface Job {
  readonly solver: string;
  readonly problem: string;
  readonly y0: readonly number[];
  readonly end: number;
  readonly floor: number;
  readonly reference: readonly number[];
  /** From loose to tight. */
  readonly tolerances: readonly number[];
  readonly errors: readonly number[];
}

/**
 * What it prints, as JSON: for each of `errors`, the CPU milliseconds of one solve at the loosest tolerance that meets
 * it along with the next two, so that a lucky cancellation does not count; or null if none does.
 */
export type Timings = readonly (number | null)[];
