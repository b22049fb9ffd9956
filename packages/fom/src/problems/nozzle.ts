import { backwardEuler } from '@pnode/ode/float64';
import { idealGas } from '../conservation/ideal-gas.js';
import { conservationLaw } from '../conservation/law.js';
import { defineProblem } from '../problem.js';
import { GAMMA, GAS_CONSTANT, nozzleArea, steadyFlow, TOTAL_TEMPERATURE } from './nozzle-shape.js';

const gas = idealGas(GAMMA);
/** About the largest density, momentum and energy at the start. */
const SCALE = [5, 1500, 2e6];

/**
 * Quasi-1D Euler flow through a nozzle whose throat has the area `mu`, in SI units. It starts steady, with a shock at
 * x = 0.85, which moves upstream because the exit pressure is raised by `exit_factor`. One unit of t lasts `time_unit`
 * seconds, by default the time that sound takes to cross. After Lee and Parish, "Parameterized Neural Ordinary
 * Differential Equations".
 */
export const nozzle = defineProblem({
  name: 'nozzle',
  parameters: { mu: { range: [0.13, 0.18], default: 0.15 } },
  settings: { exit_factor: 1.7, time_unit: 1 / Math.sqrt(GAMMA * GAS_CONSTANT * TOTAL_TEMPERATURE) },
  channels: ['density', 'momentum', 'energy'],
  grid: { x: { from: 0, to: 1, cells: 128 } },
  initial: (x, { mu }) => gas.state(...steadyFlow(x, mu)),
  equation(run) {
    const { mu: throat, exit_factor, time_unit } = run.mu;
    const inflow = gas.state(...steadyFlow(0, throat));
    const exitPressure = exit_factor * steadyFlow(1, throat)[2];
    return conservationLaw({
      flux: gas.flux,
      numericalFlux: gas.roe,
      area: (x) => nozzleArea(x, throat),
      wallFlux: (w) => [0, gas.pressure(w), 0],
      left: () => inflow,
      right: (_t, _mu, w) => gas.state(w[0], w[1] / w[0], exitPressure),
      timeUnit: time_unit,
    })(run);
  },
  unphysical: gas.unphysical,
  time: {
    dt: 1e-3,
    steps: 600,
    method: backwardEuler,
    tolerance: 1e-12,
    scale: SCALE,
    maxUpdate: SCALE.map((size) => size / 10),
  },
});
