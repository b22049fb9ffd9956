import { seeded } from './design.js';
import { evenly, type Simulator } from './simulator.js';

const NODES = 3000;
const DIFFUSIVITY = 0.002;

/** The same random places in the unit disc for every run. */
function scatter(): Float64Array {
  const random = seeded(7);
  const polar = Array.from({ length: NODES }, () => [Math.sqrt(random()), 2 * Math.PI * random()]);
  return Float64Array.from(polar.flatMap(([radius, angle]) => [radius * Math.cos(angle), radius * Math.sin(angle)]));
}

/** A Gaussian blob of initial `width` that spreads while a flow turns it about the origin at the rate `omega`. */
export const blob: Simulator = {
  ranges: { omega: [3, 6], width: [0.1, 0.2] },
  run(mu) {
    const [t, points] = [evenly(0, 1, 51), scatter()];
    const u = new Float64Array(t.length * NODES);
    t.forEach((time, n) => {
      const variance = mu.width ** 2 + 2 * DIFFUSIVITY * time;
      const [x, y] = [0.5 * Math.cos(mu.omega * time), 0.5 * Math.sin(mu.omega * time)];
      for (let i = 0; i < NODES; i++) {
        const square = (points[2 * i] - x) ** 2 + (points[2 * i + 1] - y) ** 2;
        u[n * NODES + i] = (mu.width ** 2 / variance) * Math.exp(-square / (2 * variance));
      }
    });
    return {
      mu,
      t,
      u,
      shape: [t.length, NODES, 1],
      channels: ['dye'],
      geometry: { kind: 'mesh', dimension: 2, points, at: 'points' },
    };
  },
};
