import type { Surrogate } from '@pnode/model';
import { tableOf } from '../objectives/resident.js';
import type { Dataset } from './dataset.js';
import type { Choice } from './trials.js';

function describeDecoder({ training, compressed }: Dataset): string {
  const grid = training[0].shape.slice(1, -1);
  if (!compressed)
    return grid.length > 0 ? `Snapshots are on a grid of ${grid.join(' × ')}.` : 'Snapshots are lists of states.';
  const { rank, residual } = compressed.modes;
  return `Snapshots are compressed to ${rank} POD modes, which miss ${residual.toExponential(1)} of their variation.`;
}

function describeStart({ starts }: Dataset, { graphs }: Surrogate): string {
  if (starts === 'shared') return 'All runs start from one state.';
  return graphs.initial
    ? 'The initial state follows from the parameters.'
    : 'The parameters do not determine the initial state, so a prediction needs one.';
}

/** What a fit derived from the data, as sentences. */
export function describeChoices(dataset: Dataset, { trials }: Choice, surrogate: Surrogate): string[] {
  const { training, compressed, memory } = dataset;
  const { parts } = tableOf(compressed?.training ?? training, memory);
  const logs = surrogate.info.parameters.filter(({ log }) => log).map(({ name }) => name);
  const chosen =
    trials.length > 0 ? `, chosen on the validation runs from ${trials.map(({ latent }) => latent).join(', ')}` : '';
  return [
    describeDecoder(dataset),
    `The latent size is ${surrogate.graphs.encoder.output.shape[1]}${chosen}.`,
    describeStart(dataset, surrogate),
    ...(logs.length > 0 ? [`On a logarithmic scale: ${logs.join(', ')}.`] : []),
    ...(parts > 1 ? [`The training data was streamed in ${parts} parts.`] : []),
  ];
}
