import { MOST_MEMBERS } from '@pnode/model';

type Expectation = readonly [description: string, holds: (value: unknown) => boolean];

const whole = (least: number, most: number): Expectation => [
  `a whole number from ${least} to ${most}`,
  (value) => Number.isInteger(value) && (value as number) >= least && (value as number) <= most,
];
const imported = (example: string): Expectation => [
  `a function, such as ${example}`,
  (value) => typeof value === 'function',
];
const having = (...keys: string[]): Expectation => [
  `an object with ${keys.join(' and ')}`,
  (value) => typeof value === 'object' && value !== null && keys.every((key) => key in value),
];
const size: Expectation = ['a number from 0', (value) => typeof value === 'number' && value >= 0];
const flag: Expectation = ['true or false', (value) => typeof value === 'boolean'];

const EXPECTED: Readonly<Record<string, Expectation>> = {
  latent: whole(1, 1024),
  steps: whole(1, 2 ** 24 - 1),
  judgeEvery: whole(1, 2 ** 24 - 1),
  seed: whole(0, 2 ** 24 - 1),
  modes: whole(0, 4096),
  ensemble: whole(1, MOST_MEMBERS),
  memory: ['a positive number of bytes', (value) => typeof value === 'number' && value > 0],
  consistency: size,
  waves: size,
  log: ['a list of parameter names', Array.isArray],
  start: ['"parameters" or "snapshot"', (value) => value === 'parameters' || value === 'snapshot'],
  bend: flag,
  trials: flag,
  recipe: imported('tuned of @pnode/train'),
  field: imported('affineField of @pnode/nets'),
  optimizer: imported('adam() of @pnode/train'),
  schedule: imported('linearDecay(0.01, 100) of @pnode/train'),
  misfit: imported('meanSquaredError of @pnode/train'),
  encoder: having('weights', 'apply'),
  decoder: having('weights', 'apply'),
  scaling: having('channels', 'parameterReach'),
  solver: having('method', 'stepping'),
  straightness: having('weight'),
};

/** A config file is not type-checked as it runs, so the options of a fit are checked here, before any work. */
export function checkOptionTypes(options: object): void {
  for (const [key, value] of Object.entries(options)) {
    if (value === undefined || !Object.hasOwn(EXPECTED, key)) continue;
    const [description, holds] = EXPECTED[key];
    const shown = typeof value === 'number' ? value : JSON.stringify(value);
    if (!holds(value)) throw new RangeError(`${key} is ${shown}; expected ${description}.`);
  }
}
