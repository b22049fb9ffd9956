import { fitSpiral } from './spiral.js';

for (const { step, error } of fitSpiral(300)) {
  console.log(`step ${String(step).padStart(4)}: the learned path is off by ${error.toFixed(4)} on average`);
}
