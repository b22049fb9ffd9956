export { type LossChart, lossChart, type LossPoint } from './loss-chart.js';
export { installTheme, THEME } from './theme.js';
export type { Diagram, Viewer, ViewerOptions } from './types.js';
export { mountViewer } from './viewer.js';
