import { expect, test } from '@jest/globals';
import { evaluate, graph as g, range, wasmDevice } from '@pnode/engine';
import { fit } from '../src/index.js';
import { straightnessProbe } from '../src/objectives/straightness.js';

/** The penalty for two runs whose latent paths are (t, 0) and (t + 0.3, 0.2). */
function penaltyOf(decode) {
  const draw = (count) => g.broadcast(0.5, [count]);
  const { times, penalty } = straightnessProbe({ weight: 3, points: 8 }, g.constant([1, 1], [1, 2]), draw);
  const states = g.stack([g.add(times, g.constant([0, 0.3])), g.broadcast(g.constant([0, 0.2]), times.shape)], 2);
  return evaluate([penalty(states, (z) => decode(g.pick(z, 2, 0), g.pick(z, 2, 1)))])[0][0];
}

test('straightness charges for curvature across the paths, and for none along them', () => {
  expect(penaltyOf((phase, level) => g.mul(g.map('sin', g.mul(40, phase)), g.add(1, level)))).toBeLessThan(1e-12);
  // The second difference of level² over ±0.1 is 0.02.
  expect(penaltyOf((_, level) => g.square(level))).toBeCloseTo(3 * 0.02 ** 2, 9);
});

test('validation runs bend a parameter with two training values, which leaves those values alone', async () => {
  const t = range(21).map((n) => n / 20);
  const runAt = (k, split) => ({
    mu: { k },
    t,
    u: t.flatMap((own) => [own * Math.exp(k), 1 + own]),
    shape: [21, 2],
    split,
  });
  const runs = [runAt(0, 'train'), runAt(1, 'train'), runAt(0.5, 'val'), runAt(0.25, 'test')];
  const errorsWith = async (bend) =>
    (await fit(runs, { bend, steps: 600, judgeEvery: 600, device: wasmDevice({ threads: 1 }) })).info.errors.map(
      ({ error }) => error,
    );
  const [straight, bent] = [await errorsWith(false), await errorsWith(true)];
  for (const i of [0, 1]) expect(bent[i]).toBeCloseTo(straight[i], 5);
  expect(bent[3]).toBeLessThan(straight[3] / 3);
});
