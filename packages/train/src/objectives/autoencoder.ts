import { checkOptions, graph, range, sizeOf, type Node } from '@pnode/engine';
import type { Autoencoder, Network } from '@pnode/nets';
import { bdf, type Multistep } from '@pnode/ode/float64';
import { checkRuns, snapshotOf, type Run } from '../run.js';
import { bindNetwork } from './bind.js';
import { columnOf, parameterColumns } from './columns.js';
import { checkRowCount, stratified, type Draw, type Objective } from './objective.js';
import { repeatRows, weighted, windowsOf } from './windows.js';

const { add, div, iota, map, mean, mul, reshape, slice, sqrt, square, sub, sum, take } = graph;

export interface DenoisingOptions extends Autoencoder {
  readonly latent: number;
  /** The standard deviation of the Gaussian noise that the encoder's input gets, afresh on each step. Default 1e-3. */
  readonly noise?: number;
  /** Snapshots, or windows, for each step. Default 200. */
  readonly batch?: number;
}

export interface LatentOptions extends DenoisingOptions {
  /** From latent states, and the runs' parameters if they have any, to slopes. */
  readonly field: Network;
  /** Default `bdf(6)`. */
  readonly formula?: Multistep;
  /** Of the residual, against the reconstruction. Default 1. */
  readonly weight?: number;
  /** Divides each coordinate's residual by its spread in the batch, so that shrinking gains nothing. Default true. */
  readonly guard?: boolean;
}

const DENOISING_KEYS = ['encoder', 'decoder', 'latent', 'noise', 'batch'] as const;
/** A score looks at this many rows at most, evenly spread. */
const SCORED = 1024;

function gaussian(draw: Draw, shape: readonly number[]): Node {
  const radius = sqrt(mul(-2, map('log', sub(1, draw(sizeOf(shape))))));
  return reshape(mul(radius, map('cos', mul(2 * Math.PI, draw(sizeOf(shape))))), shape);
}

/** Positions below `total`: random ones for a step, and fixed ones for a score. */
function positions(total: number, batch: number, draw?: Draw): Node {
  const count = Math.min(total, draw ? batch : SCORED);
  return draw ? reshape(stratified(draw, total, count), [count]) : graph.floor(mul(iota(count), total / count));
}

/** What both stages share: the snapshots on the device, the two networks, and the reconstruction's loss. */
function denoiser(runs: readonly Run[], { latent, noise = 1e-3, ...networks }: DenoisingOptions) {
  const samples = runs.flatMap((run) => range(run.t.length).map((n) => snapshotOf(run, n)));
  checkRowCount('An autoencoder', samples.length, 'snapshots');
  const snapshots = columnOf(samples, (own) => own);
  const encoder = bindNetwork('encoder', networks.encoder, [[1, samples[0].length]]);
  const decoder = bindNetwork('decoder', networks.decoder, [[1, latent]]);
  const encode = (x: Node): Node => encoder.apply([x], [x.shape[0], latent]);
  function reconstruction(rows: Node, draw?: Draw): Node {
    const x = take(snapshots.node, rows);
    const decoded = decoder.apply([encode(draw ? add(x, mul(noise, gaussian(draw, x.shape))) : x)], x.shape);
    return div(sum(square(sub(x, decoded))), x.shape[0]);
  }
  return { snapshots, weights: [...encoder.weights, ...decoder.weights], encode, reconstruction };
}

/** The first stage: `‖X − decoder(encoder(X + noise))‖²`, averaged over snapshots, which are flattened. */
export function denoisingObjective(runs: readonly Run[], options: DenoisingOptions): Objective {
  checkOptions('denoisingObjective', options, DENOISING_KEYS);
  const { snapshots, weights, reconstruction } = denoiser(checkRuns(runs, { sameTimes: false }), options);
  const loss = (draw?: Draw): Node =>
    reconstruction(positions(snapshots.node.shape[0], options.batch ?? 200, draw), draw);
  return { weights, upload: (write) => snapshots.upload(write), loss, score: () => loss() };
}

/** The second stage: that loss plus the squared norm of the multistep residual of `h = encoder(X)`, over windows. */
export function latentObjective(given: readonly Run[], options: LatentOptions): Objective {
  checkOptions('latentObjective', options, [...DENOISING_KEYS, 'field', 'formula', 'weight', 'guard']);
  const { latent, batch = 200, formula = bdf(6), weight = 1, guard = true } = options;
  const runs = checkRuns(given, { sameTimes: false });
  const { snapshots, weights, encode, reconstruction } = denoiser(runs, options);
  const [windows, points] = [windowsOf(runs, formula), formula.steps + 1];
  let counted = 0;
  const firstRows = new Map<Run, number>(runs.map((run) => [run, (counted += run.t.length) - run.t.length]));
  // Only the slopes from here on have a weight.
  const from = range(points).findIndex((i) => windows.some(({ beta }) => beta[i] !== 0));
  const first = columnOf(windows, ({ run, start }) => [firstRows.get(run)! + start]);
  const [alpha, beta] = [columnOf(windows, (own) => own.alpha), columnOf(windows, (own) => own.beta.slice(from))];
  const mu = parameterColumns(windows);
  const field = bindNetwork('field', options.field, [[1, latent], ...mu.map(({ node }) => [1, node.shape[1]])]);

  function loss(draw?: Draw): Node {
    const chosen = positions(windows.length, batch, draw);
    const [count, used] = [chosen.shape[0], points - from];
    const rows = add(take(first.node, chosen), iota(points));
    const h = encode(take(snapshots.node, reshape(rows, [count * points])));
    const at = reshape(slice(reshape(h, [count, points, latent]), [0, from, 0], [count, used, latent]), [
      count * used,
      latent,
    ]);
    const slopes = field.apply([at, ...mu.map(({ node }) => repeatRows(take(node, chosen), used))], at.shape);
    const residuals = mean(
      square(sub(weighted(take(alpha.node, chosen), h), weighted(take(beta.node, chosen), slopes))),
      [0],
    );
    const spreads = guard ? add(mean(square(sub(h, mean(h, [0]))), [0]), 1e-12) : 1;
    return add(reconstruction(graph.pick(rows, 1, points - 1), draw), mul(weight, sum(div(residuals, spreads))));
  }

  return {
    weights: [...weights, ...field.weights],
    upload: (write) => [snapshots, first, alpha, beta, ...mu].forEach((column) => column.upload(write)),
    loss,
    score: () => loss(),
  };
}
