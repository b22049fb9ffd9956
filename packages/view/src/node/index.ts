export { labelOf, showNumber } from '../labels.js';
export { lossScene } from '../loss-chart.js';
export type { Block, Cell, Fact, Page, Section } from '../page/content.js';
export { type ComparedRun, type Comparison, evenPicks, sketch, thin } from '../page/sketch.js';
export type { Diagram, ViewerOptions } from '../types.js';
export { hasPortrait } from '../viewer.js';
export { MOST_MODEL_BYTES, renderPage } from './page.js';
