import { openWebgpu } from '@pnode/engine/webgpu';
import { describeTraining } from './training.js';

describeTraining('hardware webgpu', () => openWebgpu(false));
