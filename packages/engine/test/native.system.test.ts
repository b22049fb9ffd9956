import { openDevice } from '../src/index.js';
import { describeConformance } from './conformance.js';

describeConformance('native', () => openDevice('native', { threads: 3 }));
