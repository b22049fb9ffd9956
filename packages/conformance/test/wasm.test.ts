import { openDevice } from '@pnode/engine';
import { describeTraining } from './training.js';

describeTraining('wasm', () => openDevice('wasm'));
