import { wasmDevice } from '../src/index.js';
import { describeConformance } from './conformance.js';
import { describeThreads } from './threads.js';

describeConformance('wasm', () => wasmDevice({ threads: 3 }));

describeThreads('wasm');
