import { backwardEuler } from '@pnode/ode/float64';
import { conservationLaw } from '../conservation/law.js';
import { defineProblem } from '../problem.js';

/**
 * Inviscid Burgers, w_t + (w²/2)_x = 0.02·exp(mu2·x) on [0, 100], with w(0, t) = mu1 and w(x, 0) = 1. A shock enters at
 * the left and crosses the domain. From Lee and Parish, "Parameterized Neural Ordinary Differential Equations".
 */
export const burgers = defineProblem({
  name: 'burgers',
  parameters: {
    mu1: { range: [4.25, 5.5], default: 4.25 },
    mu2: { range: [0.015, 0.03], default: 0.015 },
  },
  channels: ['w'],
  grid: { x: { from: 0, to: 100, cells: 256 } },
  initial: () => 1,
  equation: conservationLaw({
    flux: (w) => (w * w) / 2,
    source: (x, _t, { mu2 }) => 0.02 * Math.exp(mu2 * x),
    left: (_t, { mu1 }) => mu1,
  }),
  time: { dt: 0.07, steps: 500, method: backwardEuler, tolerance: 1e-12 },
});
