// Only tfjs-core is imported, so the backend and every gradient rule are the ones that pnode brings.
import { wasmDevice } from '@pnode/engine';
import { tfjsDevice } from '@pnode/tensor';
import { discreteAdjoint } from '../../src/index.js';
import { describeHardCases } from './cases.js';

describeHardCases(wasmDevice());
// Op by op, a step takes a thousand times longer.
describeHardCases(tfjsDevice(), { modes: [discreteAdjoint], crowd: 99, repeats: 8 });
