import { checkOptions, checkWhole, graph, range, sizeOf } from '@pnode/engine';
import { denseAutoencoder, reluNetwork, sideBySide, standardised, type Network, type ReluLayers } from '@pnode/nets';
import { bdf, type Multistep } from '@pnode/ode/float64';
import { multistepObjective } from '../objectives/multistep.js';
import { adam } from '../optimizers/adam.js';
import { RunError } from '../run.js';
import { trainInTwoStages } from './coders/autoencoder.js';
import { encodeAll } from './coders/coder.js';
import type { Context } from './context.js';
import type { Data } from './data.js';
import { descend, type Descent } from './descend.js';
import type { Fit } from './fields/fit.js';
import { scalingsFor } from './fields/network.js';
import { call, fixedNetwork, functionOf, trainedAs, weightCount } from './functions.js';
import type { FieldRecipe, Learned } from './recipe.js';
import { countOf, parametersOf, rowOf, rowsOf, widthOf, type Series } from './series.js';
import { momentsOf, rootMeanSquare } from './survey.js';

/** `hidden` and `linear` are the widths of the field, in place of the paper's. Giving `hidden` drops its linear layer. */
export interface PaperFieldOptions extends Partial<ReluLayers> {
  /** Default `bdf(6)`. */
  readonly formula?: Multistep;
  /** For each stage. The rate falls tenfold after each third. Default 600. */
  readonly epochs?: number;
}

const BATCH = 200;
const AUTOENCODER = [100, 75, 56, 42];
/** A latent path this much smaller than the data has been shrunk to cheat the residual. */
const COLLAPSED = 1e-4;

const descentFor = (series: readonly Series[], epochs: number): Descent => ({
  optimizer: adam(),
  schedule: (step, total) => graph.mul(1e-3, graph.pow(0.1, graph.floor(graph.div(graph.mul(step, 3), total)))),
  steps: epochs * Math.ceil(countOf(series) / BATCH),
});

/** The series with each value changed, by its channel. */
const converted = (
  series: readonly Series[],
  channels: number,
  change: (value: number, channel: number) => number,
): Series[] => series.map((own) => ({ ...own, u: own.u.map((value, i) => change(value, i % channels)) }));

/**
 * The recipe of Lopez Garcia and Rivero Jimenez: a ReLU network of widths 40, 20, 10 on the BDF-6 residual, by Adam on
 * batches of 200. With a latent size, their denoising autoencoder in two stages, and a field of widths 60, 40 and a
 * linear 20. Nothing is held out, and nothing is chosen.
 */
export function paperField(options: PaperFieldOptions = {}): FieldRecipe {
  checkOptions('paperField', options, ['hidden', 'linear', 'formula', 'epochs']);
  const { formula = bdf(6), epochs = 600 } = options;
  checkWhole('paperField', 'epochs', epochs);
  const layersOr = (usual: ReluLayers): ReluLayers => ({
    hidden: options.hidden ?? usual.hidden,
    linear: options.linear ?? (options.hidden ? [] : usual.linear),
  });

  const fitOf = (series: readonly Series[], network: Network, layers: ReluLayers, refit: Fit['refit']): Fit => ({
    field: fixedNetwork(network, [widthOf(series), parametersOf(series)], widthOf(series)),
    size: weightCount(network),
    description: `a ReLU network of widths ${[...layers.hidden, ...(layers.linear ?? [])].join(', ')}, trained on the residual of ${formula.name}`,
    span: formula.steps + 1,
    refit,
  });

  /** The paper's residual is in the data's own units, so the states are multiplied by `units` while training. */
  async function plainFit(
    series: readonly Series[],
    layers: ReluLayers,
    units: readonly number[],
    context: Context,
  ): Promise<Fit> {
    const [states, parameters] = [widthOf(series), parametersOf(series)];
    const physical = converted(series, units.length, (value, i) => value * units[i]);
    const { input, slope } = scalingsFor(physical, formula);
    const untrained = standardised(reluNetwork(states + parameters, states, layers), input, slope);
    const objective = multistepObjective(physical, { field: untrained, formula, batch: BATCH });
    const weights = await descend(objective, descentFor(series, epochs), 'training a network', context);
    const refit: Fit['refit'] = (others, seed) => plainFit(others, layers, units, { ...context, seed });
    const fit = fitOf(series, trainedAs('field', untrained, weights), layers, refit);
    const scales = graph.constant(range(states).map((i) => units[i % units.length]));
    const field = functionOf([states, parameters], (z, ...mu) =>
      graph.div(call(fit.field, graph.mul(z, scales), ...mu), scales),
    );
    return { ...fit, field };
  }

  async function inLatentSpace({ series }: Data, latent: number, context: Context): Promise<Learned> {
    const [width, layers] = [widthOf(series), layersOr({ hidden: [60, 40], linear: [20] })];
    const mean = momentsOf(rowsOf(series, 2000)).offsets.reduce((sum, own) => sum + own) / width;
    const networks = {
      ...denseAutoencoder(width, latent, { hidden: AUTOENCODER, half: reluNetwork }),
      field: sideBySide(reluNetwork(latent + parametersOf(series), latent, layers)),
    };
    const { encoder, decoder, field } = await trainInTwoStages(
      converted(series, 1, (value) => value - mean),
      { ...networks, latent, formula, batch: BATCH, guard: false },
      descentFor(series, epochs),
      context,
    );
    const coder = {
      encoder: functionOf([width], (x) => call(encoder, graph.sub(x, mean))),
      decoder: functionOf([latent], (z) => graph.add(call(decoder, z), mean)),
      description: `a denoising ReLU autoencoder with ${latent} latent state${latent === 1 ? '' : 's'}`,
    };
    const states = encodeAll(coder, series);
    const spread = rootMeanSquare(momentsOf(rowsOf(states, 2000), 0).scales);
    if (spread < COLLAPSED)
      throw new RunError(
        'The latent path shrank to a point in training. Use the tuned recipe, which guards against that.',
      );
    return {
      fit: fitOf(states, field, layers, (others, seed) => plainFit(others, layers, [1], { ...context, seed })),
      coder,
      states,
      start: rowOf(states[0], 0),
      notes: [`The latent states have a deviation of ${spread.toPrecision(2)}, where the data have 1.`],
      isQuick: false,
    };
  }

  return async (data, latent, context) => {
    const { series, shape, channels } = data;
    if (latent || (shape.length > 1 && sizeOf(shape) > channels.length))
      return inLatentSpace(data, latent ?? 3, context);
    const fit = await plainFit(
      series,
      layersOr({ hidden: [40, 20, 10] }),
      channels.map(({ scale }) => scale),
      context,
    );
    return { fit, states: series, start: rowOf(series[0], 0), notes: [], isQuick: false };
  };
}
