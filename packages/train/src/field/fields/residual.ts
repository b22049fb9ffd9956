import type { GraphFunction } from '@pnode/model';
import { adamsMoulton, type Multistep } from '@pnode/ode/float64';
import { weakForm } from '../../objectives/weak-form.js';
import { changeOver, windowsOf } from '../../objectives/windows.js';
import { compiled } from '../functions.js';
import { countOf, longestOf, rowOf, type Series } from '../series.js';
import { QUIET, type Survey } from '../survey.js';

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
