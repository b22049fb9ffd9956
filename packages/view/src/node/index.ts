export { reachOf } from '../controls/reach.js';
export { labelOf, showNumber } from '../labels.js';
export { lossScene } from '../loss-chart.js';
export type { Block, Cell, Fact, Page, Section } from '../page/content.js';
export { type ComparedRun, type Comparison, evenPicks, sketch, thin } from '../page/sketch.js';
export type { Diagram, ViewerOptions } from '../types.js';
export { hasPortrait, startOf } from '../viewer.js';
export { renderPage } from './page.js';
