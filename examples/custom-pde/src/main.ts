import { buildSurrogate, UNSEEN } from './surrogate.js';

console.error('Simulating 16 blooms and fitting a surrogate…');
const error = await buildSurrogate('out', { runs: 16, steps: 2000 });
console.log(`Saved out/bloom.pnode. Its relative error at ${JSON.stringify(UNSEEN)} is ${error.toExponential(2)}.`);
