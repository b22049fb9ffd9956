export { convDecoder, convEncoder, layersFor, paperLayers } from './autoencoder.js';
export type { AutoencoderOptions, AutoencoderSizes, ConvLayers } from './autoencoder.js';
export { dense, mlp, silu, type LayerOptions } from './dense.js';
export { affineField, nodeField, pnodeField, type FieldFactory, type FieldOptions, type FieldSizes } from './fields.js';
export { initialWeights } from './initial.js';
export { frozen, sequential, uniformWeight, withOutputBias } from './network.js';
export type { Activation, Network, Weight, Weights } from './network.js';
