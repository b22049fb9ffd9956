import { checkOptions, graph, sizeOf, solveGraph, type Executable, type Node } from '@pnode/engine';
import { scaleParameters, scaleSnapshots, type Surrogate, type SurrogateInfo } from '@pnode/model';
import type { Network } from '@pnode/nets';
import * as tf from '@tensorflow/tfjs-core';
import { snapshotOf, type Run } from '../run.js';
import type { Scalings } from '../surrogate/scaling.js';
import { bindNetwork } from './bind.js';
import { checkRowCount, stratified, type Draw, type Objective } from './objective.js';
import { straightnessProbe, type Straightness } from './straightness.js';

const { add, gather, mul, pick, reshape, slice, take, variable } = graph;

/** A scalar from predicted and true snapshots, both [snapshots, ...shape] and scaled. */
export type Misfit = (predicted: tf.Tensor, actual: tf.Tensor) => tf.Tensor;

export const meanSquaredError: Misfit = (predicted, actual) => tf.mean(tf.squaredDifference(predicted, actual));

/** Which snapshots a step looks at: `times` of each of `runs` runs, drawn afresh. The default is all of them. */
export interface Sampling {
  readonly runs?: number;
  readonly times?: number;
  /** Whether the initial snapshots count. Default true. */
  readonly initial?: boolean;
}

export interface TrajectoryOptions {
  readonly networks: Readonly<Record<'encoder' | 'field' | 'decoder', Network>>;
  readonly latent: number;
  readonly scalings: Scalings;
  readonly solver: SurrogateInfo['solver'];
  readonly sampling?: Sampling;
  /** Default `meanSquaredError`. */
  readonly misfit?: Misfit;
  /** Default: no such penalty. */
  readonly straightness?: Straightness;
  /** The runs that choose the best weights. Default: the training runs. */
  readonly validation?: readonly Run[];
}

export interface TrajectoryObjective extends Objective {
  /** The three networks for a batch of one, as a model file holds them. */
  graphs(): Surrogate['graphs'];
}

/** Runs on a device, scaled. Snapshots lie time by time, as a solve gives its states. */
interface Resident {
  readonly u: Node;
  readonly t: Node;
  /** Empty if there are no parameters. */
  readonly mu: readonly Node[];
  upload(write: Executable['write']): void;
}

function resident(runs: readonly Run[], { parameters, channels, time }: Scalings): Resident {
  const [times, ...shape] = runs[0].shape;
  checkRowCount('trajectoryObjective', times * runs.length, 'snapshots');
  const [u, t] = [variable([times, runs.length, sizeOf(shape)]), variable([times, runs.length])];
  const mu = parameters.length > 0 ? [variable([runs.length, parameters.length])] : [];
  return {
    u,
    t,
    mu,
    upload(write) {
      for (const own of mu)
        write(
          own,
          runs.flatMap((run) => scaleParameters(parameters, run.mu)),
        );
      const [clock, snapshot] = [times * runs.length, sizeOf(shape)].map((size) => new Float32Array(size));
      for (let row = 0; row < clock.length; row++) {
        const [run, n] = [runs[row % runs.length], Math.floor(row / runs.length)];
        clock[row] = (run.t[n] - run.t[0]) / time.scale;
        write(u, scaleSnapshots(channels, snapshotOf(run, n), snapshot), row * sizeOf(shape));
      }
      write(t, clock);
    },
  };
}

/** What one evaluation of the loss looks at. `targets` has a row for each of `times` [times, runs]. */
interface Batch {
  readonly starts: Node;
  readonly mu: readonly Node[];
  readonly times: Node;
  readonly targets: Node;
}

function wholeBatch({ u, t, mu }: Resident, first: number): Batch {
  const from = (x: Node): Node => slice(x, x.shape.map(() => 0).with(0, first), x.shape.with(0, x.shape[0] - first));
  return { starts: pick(u, 0, 0), mu, times: from(t), targets: from(u) };
}

function sampledBatch(
  { u, t, mu }: Resident,
  first: number,
  counts: Required<Omit<Sampling, 'initial'>>,
  draw: Draw,
): Batch {
  const [times, runs, size] = u.shape;
  const chosen = counts.runs < runs ? reshape(stratified(draw, runs, counts.runs), [counts.runs]) : graph.iota(runs);
  const moments = add(stratified(draw, times - first, counts.times, counts.runs), first);
  const rows = reshape(add(mul(moments, runs), chosen), [counts.times * counts.runs]);
  return {
    starts: take(pick(u, 0, 0), chosen),
    mu: mu.map((own) => take(own, chosen)),
    times: gather(take(t, chosen, 1), moments, 0),
    targets: take(reshape(u, [times * runs, size]), rows),
  };
}

/**
 * The loss of a parameterized neural ODE: encode each run's initial snapshot, solve `dz/dt = field(z, μ)`, decode `z`
 * at the run's times, and compare with its snapshots. The runs must have one shape, and be finite.
 */
export function trajectoryObjective(runs: readonly Run[], options: TrajectoryOptions): TrajectoryObjective {
  checkOptions('trajectoryObjective', options, [
    'networks',
    'latent',
    'scalings',
    'solver',
    'sampling',
    'misfit',
    'straightness',
    'validation',
  ]);
  const {
    networks,
    latent,
    scalings,
    solver,
    sampling = {},
    misfit = meanSquaredError,
    straightness,
    validation = [],
  } = options;
  checkOptions('sampling', sampling, ['runs', 'times', 'initial']);
  const shape = runs[0].shape.slice(1);
  const training = resident(runs, scalings);
  const heldOut = validation.length > 0 ? resident(validation, scalings) : undefined;
  const first = sampling.initial === false ? 1 : 0;

  const [snapshot, state, mu] = [[1, ...shape], [1, latent], training.mu.map((own) => [1, own.shape[1]])];
  const encoder = bindNetwork('encoder', networks.encoder, [snapshot]);
  const field = bindNetwork('field', networks.field, [state, ...mu]);
  const decoder = bindNetwork('decoder', networks.decoder, [state]);
  const judge = bindNetwork('misfit', { weights: {}, apply: (_, a, b) => misfit(a, b) }, [snapshot, snapshot]);

  const decode = (z: Node): Node => {
    const rows = sizeOf(z.shape) / latent;
    return decoder.apply([reshape(z, [rows, latent])], [rows, ...shape]);
  };

  function lossOf(batch: Batch, draw?: Draw): Node {
    const [times, count] = batch.times.shape;
    const start = encoder.apply([reshape(batch.starts, [count, ...shape])], [count, latent]);
    const slope = (_: Node, z: Node): Node => field.apply([z, ...batch.mu], z.shape);
    const probe =
      draw && straightness?.weight && count > 1 ? straightnessProbe(straightness, batch.times, draw) : undefined;
    const asked = probe ? graph.concat([batch.times, probe.times], 0) : batch.times;
    const { ys } = solveGraph(slope, start, asked, solver.method, solver.stepping);
    const statesAt = (from: number, to: number): Node => slice(ys, [from, 0, 0], [to - from, count, latent]);
    const predicted = decode(statesAt(0, times));
    const loss = judge.apply([predicted, reshape(batch.targets, predicted.shape)], []);
    return probe ? add(loss, probe.penalty(statesAt(times, asked.shape[0]), decode)) : loss;
  }

  return {
    weights: [encoder, field, decoder, judge].flatMap((network) => network.weights),
    upload(write) {
      training.upload(write);
      heldOut?.upload(write);
    },
    loss(draw) {
      const all = { runs: runs.length, times: runs[0].shape[0] - first };
      const counts = {
        runs: Math.min(all.runs, sampling.runs ?? Infinity),
        times: Math.min(all.times, sampling.times ?? Infinity),
      };
      const isWhole = counts.runs === all.runs && counts.times === all.times;
      return lossOf(isWhole ? wholeBatch(training, first) : sampledBatch(training, first, counts, draw), draw);
    },
    score: () => lossOf(wholeBatch(heldOut ?? training, first)),
    graphs() {
      const traced = (network: typeof encoder, shapes: number[][], result: number[]): Surrogate['graphs']['field'] => {
        const inputs = shapes.map((own) => variable(own));
        return { inputs, output: network.apply(inputs, result) };
      };
      return {
        encoder: traced(encoder, [snapshot], state),
        field: traced(field, [state, ...mu], state),
        decoder: traced(decoder, [state], snapshot),
      };
    },
  };
}
