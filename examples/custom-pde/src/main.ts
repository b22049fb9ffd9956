import { parseArgs } from 'node:util';
import { buildSurrogate, UNSEEN } from './surrogate.js';

const { values } = parseArgs({
  options: {
    runs: { type: 'string', default: '16' },
    cells: { type: 'string', default: '32' },
    steps: { type: 'string', default: '2000' },
  },
});
const [runs, cells, steps] = [values.runs, values.cells, values.steps].map(Number);

console.error(`Simulating ${runs} blooms and fitting a surrogate…`);
const error = await buildSurrogate('out', { runs, steps, set: { nx: cells, ny: cells } });
console.log(`Saved out/bloom.pnode. Its relative error at ${JSON.stringify(UNSEEN)} is ${error.toExponential(2)}.`);
