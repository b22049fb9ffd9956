import type { Problem } from '../problem.js';
import { burgers } from './burgers.js';
import { flame } from './flame.js';
import { nozzle } from './nozzle.js';
import { kdvMulti, kdvSingle, kuramoto, viscousBurgers } from './periodic.js';
import { duffing, lorenz, oscillator, rossler } from './systems.js';

export { burgers, duffing, flame, kdvMulti, kdvSingle, kuramoto, lorenz, nozzle, oscillator, rossler, viscousBurgers };

const all = [
  burgers,
  flame,
  nozzle,
  viscousBurgers,
  kdvSingle,
  kdvMulti,
  kuramoto,
  oscillator,
  duffing,
  lorenz,
  rossler,
];

/** The built-in problems by name. It has no prototype, so any other name gives undefined. */
export const problems: Readonly<Record<string, Problem>> = Object.assign(
  Object.create(null),
  Object.fromEntries(all.map((problem) => [problem.name, problem])),
);
