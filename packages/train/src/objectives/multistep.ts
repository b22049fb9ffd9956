import { checkOptions, graph, range, type Node } from '@pnode/engine';
import type { Network } from '@pnode/nets';
import { bdf, type Multistep } from '@pnode/ode/float64';
import { checkRuns, RunError, snapshotOf, type Run } from '../run.js';
import { bindNetwork } from './bind.js';
import { checkRowCount, stratified, type Objective } from './objective.js';

const { mean, mul, reshape, spread, square, sub, take, variable } = graph;

export interface MultistepOptions {
  /** From states [batch, states], and the runs' parameters [batch, parameters] if they have any, to slopes. */
  readonly field: Network;
  /** Default `bdf(6)`. */
  readonly formula?: Multistep;
  /** Windows for each step, drawn afresh. Default 200. */
  readonly batch?: number;
}

/** One row of numbers for each window. */
interface Column {
  readonly node: Node;
  readonly row: (window: number) => ArrayLike<number>;
}

/**
 * The residual of a linear multistep formula on time series, `Σ αᵢ·x(tᵢ) − Σ βᵢ·field(x(tᵢ))`, squared and averaged
 * over states and windows of consecutive samples. It needs no derivative data and no solver. Runs are [times, states]
 * and may differ in length; times need not be even, and no window spans two runs.
 */
export function multistepObjective(given: readonly Run[], options: MultistepOptions): Objective {
  checkOptions('multistepObjective', options, ['field', 'formula', 'batch']);
  const { formula = bdf(6), batch = 200 } = options;
  const runs = checkRuns(given, { sameTimes: false });
  const [states, parameters] = [runs[0].u.length / runs[0].shape[0], Object.keys(runs[0].mu)];
  const points = range(formula.steps + 1);
  const windows = runs.flatMap((run) =>
    range(Math.max(0, run.t.length - formula.steps)).map((start) => ({
      run,
      start,
      ...formula.weights(points.map((i) => run.t[start + i])),
    })),
  );
  if (windows.length === 0) throw new RunError(`${formula.name} needs a run of at least ${points.length} samples.`);
  checkRowCount('multistepObjective', windows.length, 'windows');

  const column = (width: number, row: (own: (typeof windows)[number]) => ArrayLike<number>): Column => ({
    node: variable([windows.length, width]),
    row: (i) => row(windows[i]),
  });
  // The states' side cancels to a small difference and holds no weights, so it is worked out once, in float64.
  const change = column(states, ({ run, start, alpha }) =>
    range(states).map((state) =>
      alpha.reduce((sum, weight, i) => sum + weight * run.u[(start + i) * states + state], 0),
    ),
  );
  const slopes = points
    .filter((i) => windows[0].beta[i] !== 0)
    .map((i) => ({
      at: column(states, ({ run, start }) => snapshotOf(run, start + i)),
      weight: column(1, ({ beta }) => [beta[i]]),
    }));
  const mu =
    parameters.length > 0 ? [column(parameters.length, ({ run }) => parameters.map((name) => run.mu[name]))] : [];
  const field = bindNetwork('field', options.field, [[1, states], ...mu.map(() => [1, parameters.length])]);

  function residualOf(rowsOf: (own: Column) => Node): Node {
    const residual = slopes.reduce((rest, { at, weight }) => {
      const slope = field.apply([at, ...mu].map(rowsOf), rest.shape);
      return sub(rest, mul(spread(reshape(rowsOf(weight), [rest.shape[0]]), rest.shape), slope));
    }, rowsOf(change));
    return mean(square(residual));
  }

  const score = (): Node => residualOf(({ node }) => node);
  return {
    weights: field.weights,
    upload(write) {
      for (const { node, row } of [change, ...slopes.flatMap(({ at, weight }) => [at, weight]), ...mu]) {
        const values = new Float32Array(windows.length * node.shape[1]);
        windows.forEach((_, i) => values.set(row(i), i * node.shape[1]));
        write(node, values);
      }
    },
    loss(draw) {
      if (batch >= windows.length) return score();
      const chosen = reshape(stratified(draw, windows.length, batch), [batch]);
      return residualOf(({ node }) => take(node, chosen));
    },
    score,
  };
}
