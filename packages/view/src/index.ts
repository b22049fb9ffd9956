export { type LossChart, lossChart, type LossPoint } from './loss-chart.js';
export { installTheme, THEME } from './theme.js';
export type { Diagram, Viewer, ViewerOptions } from './types.js';
export { mountViewer } from './viewer.js';
export { labelOf, showNumber } from './labels.js';
export { thin } from './page/sketch.js';
export { type Space, spaceOf } from './runs/space.js';
export { colorScale, lineView } from './runs/views.js';
