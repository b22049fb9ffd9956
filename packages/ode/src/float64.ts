export type { Tableau } from '@pnode/engine';
export { bogackiShampine } from './methods/bogacki-shampine.js';
export { euler, heun, midpoint, rk4 } from './methods/classical.js';
export { defineTableau } from './methods/define.js';
export { dormandPrince } from './methods/dormand-prince.js';
