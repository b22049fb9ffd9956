import { wasmDevice } from '../src/index.js';
import { describeConformance } from './conformance.js';

describeConformance('wasm', () => wasmDevice({ threads: 3 }));
