import { experiments, simulateExperiment } from '@pnode/experiments/reproduce';
import { compareFields } from './compare.js';

console.error('Fitting Burgers twice…');
for (const outcome of await compareFields(simulateExperiment(experiments['burgers-1']))) {
  const { field, device, millisecondsPerStep, testErrors } = outcome;
  const errors = testErrors.map((error) => error.toExponential(2)).join(' and ');
  console.log(`${field.padEnd(8)}  ${millisecondsPerStep.toFixed(2)} ms a step on ${device}, test errors ${errors}`);
}
