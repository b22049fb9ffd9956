import { burgers, type Values } from '@pnode/fom';
import type { Experiment } from './experiment.js';

/** Point (k, l) of the paper's grid of Burgers parameters. Counting in thousandths keeps the decimals exact. */
const burgersAt = (k: number, l = 0): Values => ({ mu1: (4250 + 139 * k) / 1000, mu2: (15 + 2 * l) / 1000 });

/** The experiments of Lee and Parish, "Parameterized Neural Ordinary Differential Equations", by name. */
export const experiments: Readonly<Record<string, Experiment>> = {
  'burgers-1': {
    description: 'Burgers, scenario 1: the inflow varies',
    problem: burgers,
    train: [0, 2, 4, 6].map((k) => burgersAt(k)),
    val: [1, 5].map((k) => burgersAt(k)),
    test: [3, 7].map((k) => burgersAt(k)),
    published: { pnode: [3.6547e-3, 5.69e-3], node: [4.3057e-2, 1.574e-1] },
  },
};
