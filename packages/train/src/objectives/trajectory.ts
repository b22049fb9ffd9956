import { checkOptions, graph, sizeOf, solveGraph, type Node } from '@pnode/engine';
import type { Surrogate, SurrogateInfo } from '@pnode/model';
import type { Network } from '@pnode/nets';
import * as tf from '@tensorflow/tfjs-core';
import type { RunSource } from '../run.js';
import type { Scalings } from '../surrogate/scaling.js';
import { bindNetwork } from './bind.js';
import { stratified, type Draw, type Objective } from './objective.js';
import { resident, type Resident } from './resident.js';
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
  /** A `start`, from the parameters (or one zero, if there are none) to the first latent state, replaces the encoder. */
  readonly networks: Readonly<Record<'encoder' | 'field' | 'decoder', Network>> & { readonly start?: Network };
  readonly latent: number;
  readonly scalings: Scalings;
  readonly solver: SurrogateInfo['solver'];
  readonly sampling?: Sampling;
  /** Default `meanSquaredError`. */
  readonly misfit?: Misfit;
  /** Default: no such penalty. */
  readonly straightness?: Straightness;
  /** The runs that choose the best weights. Default: the training runs. */
  readonly validation?: readonly RunSource[];
  /** The weight of `mean((encoder(u(t)) − z(t))²)`, which shows the encoder more than the initial states. Default 0. */
  readonly consistency?: number;
  /** The bytes of training data that the device holds at once; more is streamed. Default 192 MiB. */
  readonly memory?: number;
}

export const DEFAULT_MEMORY = 192 * 2 ** 20;
/** Validation is repeated often, so it looks at a fixed sample of no more than this many bytes. */
const VALIDATION_MEMORY = 2 ** 25;

export interface TrajectoryObjective extends Objective {
  /** The three networks for a batch of one, as a model file holds them. */
  graphs(): Surrogate['graphs'];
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
 * at the run's times, and compare with its snapshots. The runs must be finite, with snapshots of one shape.
 */
export function trajectoryObjective(runs: readonly RunSource[], options: TrajectoryOptions): TrajectoryObjective {
  checkOptions('trajectoryObjective', options, [
    'networks',
    'latent',
    'scalings',
    'solver',
    'sampling',
    'misfit',
    'straightness',
    'validation',
    'consistency',
    'memory',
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
    consistency = 0,
    memory = DEFAULT_MEMORY,
  } = options;
  checkOptions('sampling', sampling, ['runs', 'times', 'initial']);
  const shape = runs[0].shape.slice(1);
  const training = resident(runs, scalings, memory);
  const judged = validation.length > 0 ? validation : training.parts > 1 ? runs : undefined;
  const heldOut = judged && resident(judged, scalings, Math.min(memory, VALIDATION_MEMORY));
  const first = sampling.initial === false ? 1 : 0;

  const [snapshot, state, mu] = [[1, ...shape], [1, latent], training.mu.map((own) => [1, own.shape[1]])];
  const encoder = networks.start
    ? bindNetwork('start', networks.start, [mu[0] ?? [1, 1]])
    : bindNetwork('encoder', networks.encoder, [snapshot]);
  const field = bindNetwork('field', networks.field, [state, ...mu]);
  const decoder = bindNetwork('decoder', networks.decoder, [state]);
  const judge = bindNetwork('misfit', { weights: {}, apply: (_, a, b) => misfit(a, b) }, [snapshot, snapshot]);

  const decode = (z: Node): Node => {
    const rows = sizeOf(z.shape) / latent;
    return decoder.apply([reshape(z, [rows, latent])], [rows, ...shape]);
  };

  const encode = (snapshots: Node, parameters: readonly Node[]): Node => {
    const rows = sizeOf(snapshots.shape) / sizeOf(shape);
    const input = networks.start ? parameters[0] : reshape(snapshots, [rows, ...shape]);
    return encoder.apply([input ?? graph.broadcast(0, [rows, 1])], [rows, latent]);
  };

  function lossOf(batch: Batch, draw?: Draw): Node {
    const [times, count] = batch.times.shape;
    const start = encode(batch.starts, batch.mu);
    const slope = (_: Node, z: Node): Node => field.apply([z, ...batch.mu], z.shape);
    const probe =
      draw && straightness?.weight && count > 1 ? straightnessProbe(straightness, batch.times, draw) : undefined;
    const asked = probe ? graph.concat([batch.times, probe.times], 0) : batch.times;
    const { ys } = solveGraph(slope, start, asked, solver.method, solver.stepping);
    const statesAt = (from: number, to: number): Node => slice(ys, [from, 0, 0], [to - from, count, latent]);
    const predicted = decode(statesAt(0, times));
    const terms = [judge.apply([predicted, reshape(batch.targets, predicted.shape)], [])];
    if (probe) terms.push(probe.penalty(statesAt(times, asked.shape[0]), decode));
    if (draw && consistency > 0 && !networks.start) {
      const gap = graph.sub(encode(batch.targets, []), reshape(statesAt(0, times), [times * count, latent]));
      terms.push(mul(consistency, graph.mean(graph.square(gap))));
    }
    return terms.reduce(add);
  }

  return {
    weights: [encoder, field, decoder, judge].flatMap((network) => network.weights),
    parts: training.parts,
    upload(write, part = 0) {
      training.upload(write, part);
      if (part === 0) heldOut?.upload(write);
    },
    loss(draw) {
      const all = { runs: training.t.shape[1], times: training.t.shape[0] - first };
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
      const [given, ...parameters] = [snapshot, ...(networks.start ? mu : [])].map((own) => variable(own));
      return {
        encoder: { inputs: [given, ...parameters], output: encode(given, parameters) },
        field: traced(field, [state, ...mu], state),
        decoder: traced(decoder, [state], snapshot),
      };
    },
  };
}
