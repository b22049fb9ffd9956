import { graph } from '@pnode/engine';
import { denseAutoencoder, mlp, silu, standardised, type Autoencoder, type Network } from '@pnode/nets';
import { adamsMoulton } from '@pnode/ode/float64';
import { denoisingObjective, latentObjective, type LatentOptions } from '../../objectives/autoencoder.js';
import { soap } from '../../optimizers/soap.js';
import { linearDecay } from '../../schedules.js';
import type { Context } from '../context.js';
import { descend, type Descent } from '../descend.js';
import { call, fixedNetwork, functionOf, trainedAs } from '../functions.js';
import { longestOf, parametersOf, rowsOf, widthOf, type Series } from '../series.js';
import { momentsOf, rootMeanSquare, surveyOf } from '../survey.js';
import { encodeAll, type Coder } from './coder.js';
import { MOST_ROWS, principalAxes, projectionOn } from './principal.js';

/** Trains an autoencoder to denoise, and then together with a latent field. Both stages take the same descent. */
export async function trainInTwoStages(
  series: readonly Series[],
  options: LatentOptions,
  descent: Descent,
  context: Context,
): Promise<Pick<Coder, 'encoder' | 'decoder'> & { readonly field: Network }> {
  const { latent, noise, batch, field } = options;
  const resumed = (weights: Awaited<ReturnType<typeof descend>>): Autoencoder => ({
    encoder: trainedAs('encoder', options.encoder, weights),
    decoder: trainedAs('decoder', options.decoder, weights),
  });
  const denoising = denoisingObjective(series, {
    encoder: options.encoder,
    decoder: options.decoder,
    latent,
    noise,
    batch,
  });
  const first = await descend(denoising, descent, 'training an autoencoder', context);
  const joint = latentObjective(series, { ...options, ...resumed(first) });
  const second = await descend(joint, descent, 'training it with a latent field', context);
  const { encoder, decoder } = resumed(second);
  return {
    encoder: fixedNetwork(encoder, [widthOf(series)], latent),
    decoder: fixedNetwork(decoder, [latent], widthOf(series)),
    field: trainedAs('field', field, second),
  };
}

/** The networks see this many principal components at most, whatever the size of a snapshot. */
const COMPONENTS = 48;

/** A dense SiLU autoencoder, whose coordinates a latent field has shaped to be smooth in time. */
export async function autoencoderCoder(series: readonly Series[], latent: number, context: Context): Promise<Coder> {
  const principal = principalAxes(rowsOf(series, MOST_ROWS));
  const width = Math.min(COMPONENTS, principal.axes.length);
  const outer = { ...projectionOn(principal, width), description: '' };
  const [projected, inputs] = [encodeAll(outer, series), latent + parametersOf(series)];
  const { memory, step, noise } = surveyOf(projected);
  const uniform = (count: number, scale: number) => ({
    offsets: Array(count).fill(0),
    scales: Array(count).fill(scale),
  });
  const inner = await trainInTwoStages(
    projected,
    {
      ...denseAutoencoder(width, latent),
      latent,
      field: standardised(
        mlp([inputs, 32, 32, latent], { activation: silu }),
        uniform(inputs, 1),
        uniform(latent, 1 / (memory * step)),
      ),
      formula: adamsMoulton(Math.min(2, longestOf(series) - 1)),
      // An error in a slope counts as the distance that it adds up to, unless noise would then swamp the loss.
      weight: Math.min(0.01 * memory ** 2, 1e-4 / noise ** 2),
      batch: 64,
    },
    { optimizer: soap(), schedule: linearDecay(3e-3, 100), steps: 2500 },
    context,
  );
  const { offsets, scales } = momentsOf(rowsOf(encodeAll({ ...inner, description: '' }, projected), MOST_ROWS));
  const [centre, scale] = [graph.constant(offsets), rootMeanSquare(scales) * Math.sqrt(latent)];
  return {
    encoder: functionOf([widthOf(series)], (x) =>
      graph.div(graph.sub(call(inner.encoder, call(outer.encoder, x)), centre), scale),
    ),
    decoder: functionOf([latent], (z) =>
      call(outer.decoder, call(inner.decoder, graph.add(graph.mul(z, scale), centre))),
    ),
    description: `a dense autoencoder with ${latent} latent state${latent === 1 ? '' : 's'}`,
  };
}
