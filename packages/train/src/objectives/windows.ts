import { graph, range, type Node } from '@pnode/engine';
import type { Multistep } from '@pnode/ode/float64';
import { RunError, type Run } from '../run.js';
import { checkRowCount } from './objective.js';

/** Consecutive samples of one run, from `start` on, with a formula's weights for their times. */
export interface Window extends ReturnType<Multistep['weights']> {
  readonly run: Run;
  readonly start: number;
}

/** Spacings that differ by less than this fraction share their weights. */
const SAME_SPACING = 1e-9;

/** Windows of a formula that begin at every `stride`-th sample. None spans two runs. */
export function windowsOf(runs: readonly Run[], formula: Multistep, stride = 1): Window[] {
  const points = range(formula.steps + 1);
  let last: { elapsed: number[]; weights: ReturnType<Multistep['weights']> } | undefined;
  const windows = runs.flatMap((run) =>
    range(Math.max(0, Math.ceil((run.t.length - formula.steps) / stride))).map((n) => {
      const start = n * stride;
      const elapsed = points.map((i) => run.t[start + i] - run.t[start]);
      if (!last?.elapsed.every((own, i) => Math.abs(own - elapsed[i]) <= SAME_SPACING * elapsed[1]))
        last = { elapsed, weights: formula.weights(elapsed) };
      return { run, start, ...last.weights };
    }),
  );
  if (windows.length === 0)
    throw new RunError(
      `${formula.name} needs a run of at least ${points.length} samples. Record for longer, or take fewer steps.`,
    );
  checkRowCount(formula.name, windows.length, 'windows');
  return windows;
}

/** `Σ αᵢ·x(tᵢ)`. It cancels to a small difference and holds no weights, so it is worked out in float64. */
export function changeOver({ run, start, alpha }: Window): number[] {
  const states = run.u.length / run.t.length;
  return range(states).map((state) =>
    alpha.reduce((sum, weight, i) => sum + weight * run.u[(start + i) * states + state], 0),
  );
}

/** Each row of `x` [rows, width] `times` times in succession. */
export function repeatRows(x: Node, times: number): Node {
  const [rows, width] = x.shape;
  return times === 1 ? x : graph.reshape(graph.spread(x, [rows, times, width], [0, 2]), [rows * times, width]);
}

/** `Σ weights[w, i] · values[w·points + i]` for each window w, from [windows, points] and [windows·points, width]. */
export function weighted(weights: Node, values: Node): Node {
  const [[windows, points], width] = [weights.shape, values.shape[1]];
  if (points === 1) return graph.mul(graph.spread(graph.reshape(weights, [windows]), values.shape), values);
  const shape = [windows, points, width];
  return graph.sum(graph.mul(graph.spread(weights, shape), graph.reshape(values, shape)), [1]);
}
