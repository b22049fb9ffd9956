import { evenly, march, type Simulator } from './simulator.js';

const [NX, NY] = [45, 27];
const [x, y] = [evenly(0, 4.4, NX), evenly(0, 2.6, NY)];
const SPACING = x[1];

/** Fisher–KPP, `u_t = D·∇²u + r·u(1 − u)`, between closed walls: a spot grows into a front of speed `2√(D·r)`. */
export const front: Simulator = {
  ranges: { D: [0.01, 0.04], r: [1, 3] },
  run(mu) {
    const start = Float64Array.from({ length: NX * NY }, (_, k) =>
      Math.exp(-((x[k % NX] - 0.4) ** 2 + (y[Math.floor(k / NX)] - 0.9) ** 2) / 0.16),
    );
    const [t, { D, r }] = [evenly(0, 6, 61), mu];
    const u = march(start, t, 0.02, (now, slope) => {
      for (let j = 0, k = 0; j < NY; j++) {
        for (let i = 0; i < NX; i++, k++) {
          const across = now[i > 0 ? k - 1 : k + 1] + now[i < NX - 1 ? k + 1 : k - 1];
          const along = now[j > 0 ? k - NX : k + NX] + now[j < NY - 1 ? k + NX : k - NX];
          slope[k] = (D * (across + along - 4 * now[k])) / SPACING ** 2 + r * now[k] * (1 - now[k]);
        }
      }
    });
    const axes = [
      { name: 'y', values: y },
      { name: 'x', values: x },
    ];
    return { mu, t, u, shape: [t.length, NY, NX, 1], channels: ['density'], geometry: { kind: 'grid', axes } };
  },
};
