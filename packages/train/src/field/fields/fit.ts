import type { Device } from '@pnode/engine';
import type { GraphFunction } from '@pnode/model';
import type { Monomial } from '@pnode/nets';
import { adamsMoulton, type Multistep } from '@pnode/ode/float64';
import { weakForm } from '../../objectives/weak-form.js';
import { changeOver, windowsOf } from '../../objectives/windows.js';
import { compiled } from '../functions.js';
import { countOf, longestOf, rowOf, type Series } from '../series.js';
import type { Survey } from '../survey.js';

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

/** What every part of a recipe may use. */
export interface Context {
  readonly seed: number;
  /** Opened at the first call, as a polynomial needs none. */
  readonly device: () => Promise<Device>;
  /** Reports a stage, and throws if the work has been cancelled. */
  readonly report: (stage: string, descent?: { step: number; steps: number; loss: number }) => void;
  readonly signal?: AbortSignal;
}

/** Below this, noise harms a multistep formula less than a weak form's lower order would. */
export const QUIET = 1e-5;
/** Above this, noise rather than the length of the steps limits a fit. */
export const NOISY = 1e-3;

/** An accurate formula for clean samples, and a weak form across twice the memory for noisy ones. */
export function formulaFor(series: readonly Series[], { noise, memory }: Survey): Multistep {
  const longest = longestOf(series) - 1;
  const width = Math.min(Math.max(2 * memory, 8), longest, Math.floor(countOf(series) / 12), 256);
  return noise > QUIET && width >= 8 ? weakForm(width) : adamsMoulton(Math.min(5, longest));
}

/** Keeps the count of windows to about `most`. Wide windows overlap so much that few are needed. */
export const strideFor = (series: readonly Series[], { steps }: Multistep, most: number): number =>
  Math.max(1, Math.floor(steps / 8), Math.floor(countOf(series) / most));

/**
 * The equations of a field that is linear in its coefficients: for each window, `Σ βᵢ·features(x(tᵢ))` and then
 * `Σ αᵢ·x(tᵢ)`, in one row.
 */
export function equationsOf(series: readonly Series[], formula: Multistep, features: GraphFunction): Float64Array[] {
  const [evaluate, count] = [compiled(features), features.output.shape[1]];
  // Neighbouring windows share most of their samples.
  let recent = { run: {}, values: new Map<number, Float64Array>() };
  return windowsOf(series, formula, strideFor(series, formula, 4000)).map((window) => {
    const [run, values] = [window.run as Series, new Map<number, Float64Array>()];
    const [row, mu] = [new Float64Array(count + run.shape[1]), Object.values(run.mu)];
    window.beta.forEach((weight, i) => {
      const n = window.start + i;
      const own = (recent.run === run && recent.values.get(n)) || evaluate(rowOf(run, n), mu);
      values.set(n, own);
      for (let k = 0; k < count; k++) row[k] += weight * own[k];
    });
    recent = { run, values };
    row.set(changeOver(window), count);
    return row;
  });
}
