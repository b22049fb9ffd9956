import { paperLayers } from '@pnode/nets';
import { ROMS, romWorkload, type Rom, type Workload } from './workloads.js';

const { burgers, flame } = ROMS;

/** The same step at sizes that the kernels were not tuned to. They have no peers; compare their GFLOP/s. */
const VARIANTS: Record<string, Rom> = {
  'grid-250': { ...burgers, shape: [250, 1] },
  'grid-45x24': { ...flame, shape: [45, 24, 4], times: 101 },
  'channels-3': { ...burgers, shape: [256, 3] },
  'channels-7': { ...flame, shape: [24, 20, 7], times: 101 },
  'kernels-7-5-3-5': { ...burgers, layers: { kernels: [7, 5, 3, 5], strides: [2, 3, 2, 4], filters: [7, 13, 30, 50] } },
  'kernels-5x5-3x3': { ...flame, times: 101, layers: { ...paperLayers.flame, kernels: [5, 5, 3, 3] } },
  'field-16': { ...burgers, hidden: [16, 16] },
  'field-200': { ...burgers, hidden: [200, 200] },
  'field-512': { ...burgers, hidden: [512, 512] },
  'latent-1': { ...burgers, latent: 1 },
  'latent-64': { ...burgers, latent: 64 },
  'runs-1': { ...burgers, runs: 1 },
  'runs-13': { ...burgers, runs: 13, times: 101 },
  'runs-1000': { ...burgers, runs: 1000, times: 21 },
  'times-5010': { ...burgers, times: 5010 },
};

export const SIZES: Readonly<Record<string, Workload>> = Object.fromEntries(
  Object.entries(VARIANTS).map(([name, rom]) => [`sizes/${name}`, romWorkload(rom, 'fixed')]),
);
