import { parseArgs } from 'node:util';
import { fitSpiral } from './spiral.js';

const { values } = parseArgs({ options: { steps: { type: 'string', default: '300' } } });
const steps = Number(values.steps);
if (!Number.isInteger(steps) || steps < 1) throw new RangeError(`--steps is ${values.steps}; expected a whole number.`);

for (const { step, error } of fitSpiral(steps)) {
  console.log(`step ${String(step).padStart(4)}: the learned path is off by ${error.toFixed(4)} on average`);
}
