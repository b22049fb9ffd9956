import { openDevice } from '@pnode/tensor';
import { describeTraining } from './training.js';

describeTraining('tfjs:tensorflow', () => openDevice('tfjs:tensorflow'));
