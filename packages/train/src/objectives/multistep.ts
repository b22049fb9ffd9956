import { checkOptions, checkWhole, graph, range, sizeOf, type Node } from '@pnode/engine';
import type { Network } from '@pnode/nets';
import { bdf, type Multistep } from '@pnode/ode/float64';
import { checkRuns, snapshotOf, type Run } from '../run.js';
import { bindNetwork } from './bind.js';
import { columnOf, parameterColumns } from './columns.js';
import { stratified, type Draw, type Objective } from './objective.js';
import { changeOver, repeatRows, weighted, windowsOf } from './windows.js';

const { add, less, mean, mul, reshape, square, sub, take } = graph;

export interface MultistepOptions {
  /** From states [batch, states], and the runs' parameters [batch, parameters] if they have any, to slopes. */
  readonly field: Network;
  /** Default `bdf(6)`. For noisy data, use a `weakForm`. */
  readonly formula?: Multistep;
  /** Samples from the start of one window to that of the next. Default 1. */
  readonly stride?: number;
  /** Windows for each step, drawn afresh. Default 200. */
  readonly batch?: number;
  /** The weight of a penalty on the field's Jacobian, `‖∂f/∂x‖²/states`, which is estimated from random signs. Default 0. */
  readonly jacobianPenalty?: number;
}

/**
 * The residual of a linear multistep formula on time series, `Σ αᵢ·x(tᵢ) − Σ βᵢ·field(x(tᵢ))`, squared and averaged
 * over states and windows of consecutive samples. It needs no derivative data and no solver. Runs are [times, states]
 * and may differ in length; times need not be even, and no window spans two runs. The score has no penalty.
 */
export function multistepObjective(given: readonly Run[], options: MultistepOptions): Objective {
  checkOptions('multistepObjective', options, ['field', 'formula', 'stride', 'batch', 'jacobianPenalty']);
  const { formula = bdf(6), stride = 1, batch = 200, jacobianPenalty = 0 } = options;
  checkWhole('multistepObjective', 'stride', stride);
  const windows = windowsOf(checkRuns(given, { sameTimes: false }), formula, stride);
  checkWhole('multistepObjective', 'batch', Math.min(batch, windows.length));
  const points = range(formula.steps + 1).filter((i) => windows.some(({ beta }) => beta[i] !== 0));
  const change = columnOf(windows, changeOver);
  const at = columnOf(windows, ({ run, start }) => points.flatMap((i) => Array.from(snapshotOf(run, start + i))));
  const weight = columnOf(windows, ({ beta }) => points.map((i) => beta[i]));
  const mu = parameterColumns(windows);
  const examples = [change, ...mu].map(({ node }) => [1, node.shape[1]]);
  const field = bindNetwork('field', options.field, examples);

  function lossOf(rowsOf: (table: Node) => Node, draw?: Draw): Node {
    const changes = rowsOf(change.node);
    const x = reshape(rowsOf(at.node), [changes.shape[0] * points.length, changes.shape[1]]);
    const slopes = field.apply([x, ...mu.map(({ node }) => repeatRows(rowsOf(node), points.length))], x.shape);
    const misfit = mean(square(sub(changes, weighted(rowsOf(weight.node), slopes))));
    if (!draw || jacobianPenalty === 0) return misfit;
    const signs = reshape(sub(mul(2, less(draw(sizeOf(x.shape)), 0.5)), 1), x.shape);
    return add(misfit, mul(jacobianPenalty, mean(square(graph.vjp([slopes], [signs], [x])[0]))));
  }

  return {
    weights: field.weights,
    upload: (write) => [change, at, weight, ...mu].forEach((column) => column.upload(write)),
    loss(draw) {
      if (batch >= windows.length) return lossOf((table) => table, draw);
      const chosen = reshape(stratified(draw, windows.length, batch), [batch]);
      return lossOf((table) => take(table, chosen), draw);
    },
    score: () => lossOf((table) => table),
  };
}
