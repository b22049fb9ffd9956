// tfjs looks a gradient rule up as each op runs, and a user's first ops come before their first call of this package.
import './backend.js';
import { supplyGradients } from './gradients.js';
import { quietCpuBackend } from './internals.js';

quietCpuBackend();
supplyGradients();
