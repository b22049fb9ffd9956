import { parseArgs } from 'node:util';
import { experiments, simulateExperiment } from '@pnode/experiments/reproduce';
import { compareFields } from './compare.js';

const { values } = parseArgs({ options: { cells: { type: 'string', default: '256' }, steps: { type: 'string' } } });
const runs = simulateExperiment({ ...experiments['burgers-1'], settings: { nx: Number(values.cells) } });
const steps = values.steps === undefined ? undefined : Number(values.steps);

console.error('Fitting Burgers twice…');
for (const outcome of await compareFields(runs, { steps, latent: 5 })) {
  const { field, device, millisecondsPerStep, testErrors } = outcome;
  const errors = testErrors.map((error) => error.toExponential(2)).join(' and ');
  console.log(`${field.padEnd(8)}  ${millisecondsPerStep.toFixed(2)} ms a step on ${device}, test errors ${errors}`);
}
