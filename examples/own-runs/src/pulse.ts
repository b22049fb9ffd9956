import { evenly, march, type Simulator } from './simulator.js';

const CELLS = 200;
const x = evenly(0, 199, CELLS);

/**
 * FitzHugh–Nagumo, `v_t = v_xx + v(1 − v)(v − a) − w` and `w_t = ε(v − 2w)`: a stimulus at the left sends a pulse
 * along a fibre. As with an adaptive solver, each run has its own number of uneven times, and its own last one.
 */
export const pulse: Simulator = {
  ranges: { a: [0.04, 0.12], epsilon: [0.002, 0.005] },
  run(mu, random) {
    const clock = [0];
    const end = 290 + 10 * random();
    while (clock[clock.length - 1] < end) clock.push(Math.min(end, clock[clock.length - 1] + 0.5 + 7 * random()));
    const start = Float64Array.from({ length: 2 * CELLS }, (_, k) =>
      k % 2 === 0 ? Math.exp(-((x[k / 2] / 10) ** 2)) : 0,
    );
    const [t, { a, epsilon }] = [Float64Array.from(clock), mu];
    const u = march(start, t, 0.2, (now, slope) => {
      for (let k = 0; k < now.length; k += 2) {
        const [v, w] = [now[k], now[k + 1]];
        const neighbours = now[k > 0 ? k - 2 : k + 2] + now[k < now.length - 2 ? k + 2 : k - 2];
        slope[k] = neighbours - 2 * v + v * (1 - v) * (v - a) - w;
        slope[k + 1] = epsilon * (v - 2 * w);
      }
    });
    return {
      mu,
      t,
      u,
      shape: [t.length, CELLS, 2],
      channels: ['v', 'w'],
      geometry: { kind: 'grid', axes: [{ name: 'x', values: x }] },
    };
  },
};
