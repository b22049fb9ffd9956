import { describeHardware } from './gpu-hardware.js';

describeHardware('cuda');
