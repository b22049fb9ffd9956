import { checkOptions, checkWhole, graph, range, solveGraph, type Node } from '@pnode/engine';
import type { Network } from '@pnode/nets';
import { rk4 } from '@pnode/ode/float64';
import { checkRuns, snapshotOf, type Run } from '../run.js';
import { bindNetwork } from './bind.js';
import { columnOf, parameterColumns } from './columns.js';
import type { Objective, Trainable } from './objective.js';

const { add, mean, mul, reshape, spread, square, sub, transpose, variable } = graph;

export interface ShootingOptions {
  /** From states [batch, states], and the runs' parameters [batch, parameters] if they have any, to slopes. */
  readonly field: Network;
  /** Runge–Kutta steps of order 4 across each piece. Default 16. */
  readonly steps?: number;
  /** About how far a start may be from its first sample, which sets how fast it moves. Default 1. */
  readonly noise?: number;
}

/**
 * Multiple shooting: the mean squared distance between short runs of one length and the field's own trajectories. The
 * start of each is fitted too, as `first sample + noise · starts`, so that noise in that sample does not bias the field.
 */
export function shootingObjective(pieces: readonly Run[], options: ShootingOptions): Objective {
  checkOptions('shootingObjective', options, ['field', 'steps', 'noise']);
  const { steps = 16, noise = 1 } = options;
  checkWhole('shootingObjective', 'steps', steps);
  const runs = checkRuns(pieces);
  const [samples, states] = [runs[0].t.length, runs[0].u.length / runs[0].t.length];
  const durationOf = ({ t }: Run): number => t[samples - 1] - t[0];
  const [first, targets] = [columnOf(runs, (run) => snapshotOf(run, 0)), columnOf(runs, ({ u }) => u)];
  const duration = columnOf(runs, (run) => [durationOf(run)]);
  const times = columnOf(runs, (run) => range(samples).map((i) => (run.t[i] - run.t[0]) / durationOf(run)));
  const mu = parameterColumns(runs.map((run) => ({ run })));
  const examples = [first, ...mu].map(({ node }) => [1, node.shape[1]]);
  const field = bindNetwork('field', options.field, examples);
  const starts: Trainable = {
    name: 'starts',
    // As a vector, so that an optimiser that works on matrices does not mix the pieces.
    variable: variable([runs.length * states], 'starts'),
    frozen: false,
    initial: () => new Float32Array(runs.length * states),
  };

  function loss(): Node {
    const start = add(first.node, mul(noise, reshape(starts.variable, first.node.shape)));
    const pace = spread(reshape(duration.node, [runs.length]), start.shape);
    const slope = (_: Node, x: Node): Node => mul(pace, field.apply([x, ...mu.map(({ node }) => node)], x.shape));
    const { ys } = solveGraph(slope, start, transpose(times.node), rk4, { steps });
    return mean(square(sub(ys, transpose(reshape(targets.node, [runs.length, samples, states]), [1, 0, 2]))));
  }

  return {
    weights: [...field.weights, starts],
    upload: (write) => [first, targets, duration, times, ...mu].forEach((column) => column.upload(write)),
    loss,
    score: loss,
  };
}
