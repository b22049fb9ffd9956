export { type Axis, extent, type Interval, scientific } from '../axis.js';
export type { Color, Scheme } from '../colors.js';
export type { Marker } from '../pen.js';
export { liveChart, type LiveChart, type LiveChartOptions } from './chart.js';
export { type GridSide, sampleGrid, sampleNodes, samplePolygons, type Sampling, type Window } from './sampling.js';
export type { ColorScale, LiveSeries, Scene } from './scene.js';
