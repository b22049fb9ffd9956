export * from './analyze/analyze.js';
export * from './devices.js';
export * from './fit.js';
export * from './learn/learn.js';
export * from './predict.js';
export * from './reproduce/reproduce.js';
export * from './simulate.js';
