import { bdf2 } from '@pnode/ode/float64';
import { defineProblem } from '../problem.js';
import { advectionDiffusion } from '../transport/advection-diffusion.js';

const DENSITY = 1.39e-3;
const [H2, O2, H2O] = [2.016, 31.9, 18];
const HEIGHT = 0.9;

// The four channels share their transport and one reaction, so each is exactly linear in two unknowns: the share of
// the gas that came through the slot, and the mass fraction of water made.
const temperature = (w: Float64Array) => 300 + 650 * w[0] + 9800 * w[1];
const hydrogen = (w: Float64Array) => 0.0282 * w[0] - (H2 / H2O) * w[1];
const oxygen = (w: Float64Array) => 0.2259 * w[0] - (O2 / (2 * H2O)) * w[1];

/** The middle third of the left wall, with its edges, whichever way they round. */
const inSlot = (y: number) => Math.abs(y / HEIGHT - 0.5) < 1 / 6 + 1e-12;

/**
 * A premixed hydrogen–air flame, w_t + 50·w_x = 2·∇²w + q(w), in cm, s and K. Hot mixture enters through a slot, and
 * 2 H₂ + O₂ → 2 H₂O goes at the rate A·[H₂]²·[O₂]·exp(−E/(8.314·T)). From Lee and Parish, "Parameterized Neural
 * Ordinary Differential Equations".
 */
export const flame = defineProblem({
  name: 'flame',
  parameters: {
    A: { range: [2.3375e12, 4.7159e12], default: 2.3375e12 },
    E: { range: [5625.5, 7553.5], default: 5625.5 },
  },
  channels: ['T', 'Y_H2', 'Y_O2', 'Y_H2O'],
  unknowns: {
    names: ['mixture', 'Y_H2O'],
    toChannels(w, out) {
      out[0] = temperature(w);
      out[1] = hydrogen(w);
      out[2] = oxygen(w);
      out[3] = w[1];
    },
  },
  grid: { x: { from: 0, to: 1.8, cells: 64, nodes: 'to' }, y: { from: 0, to: HEIGHT, cells: 32, nodes: 'both' } },
  initial: () => [0, 0],
  equation: advectionDiffusion({
    diffusion: 2,
    velocity: [50, 0],
    reaction(w, out, { A, E }) {
      const fuel = (DENSITY / H2) * hydrogen(w);
      const rate = A * fuel * fuel * (DENSITY / O2) * oxygen(w) * Math.exp(-E / (8.314 * temperature(w)));
      out[1] = ((2 * H2O) / DENSITY) * rate;
    },
    left: { value: (_x, y) => [inSlot(y) ? 1 : 0, 0] },
  }),
  unphysical: (w) => temperature(w) <= 0 && 'the temperature is not positive',
  time: { dt: 1e-4, steps: 600, method: bdf2, tolerance: 1e-12, scale: [1, 0.15] },
});
