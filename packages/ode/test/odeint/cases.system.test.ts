import { openDevice } from '@pnode/engine';
import { discreteAdjoint } from '../../src/index.js';
import { describeHardCases } from './cases.js';

// Each program costs a call of the C compiler.
describeHardCases(await openDevice('native'), { modes: [discreteAdjoint] });
