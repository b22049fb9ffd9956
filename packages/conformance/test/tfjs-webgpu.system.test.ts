import { onWebgpuBackend } from '../../tensor/test/on-webgpu.js';
import { describeTraining } from './training.js';

describeTraining('tfjs:webgpu', () => onWebgpuBackend('tfjs'));
