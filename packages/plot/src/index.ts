export type { Axis } from './axis.js';
export type { Color, Scheme } from './colors.js';
export { type Figure, grid, type GridOptions, toSvg } from './figure.js';
export type { Boundary, FrameOptions, ShadedRange } from './frame.js';
export { type LatentErrorOptions, latentErrors } from './latent.js';
export { type MapOptions, type MapPanel, maps } from './maps.js';
export { lines, type Marker, points, type Series, type SeriesOptions } from './series.js';
export { type SnapshotOptions, snapshots } from './snapshots.js';
export { parameterSplits, type SplitOptions } from './splits.js';
