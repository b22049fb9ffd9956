import { expect, test } from '@jest/globals';
import { burgers, problems, simulate } from '@pnode/fom';
import { decodeRun, encodeRun } from '@pnode/io';

test.each([
  { mu1: 5.5, mu2: 0.03, nx: 200, dt: 0.05, nt: 100 },
  { mu1: 12, mu2: 0.06, nx: 1000, dt: 0.5, nt: 20 },
])('at %j it matches the upwind scheme solved in closed form', (values) => {
  const { mu1, mu2, nx, dt, nt } = values;
  const dx = 100 / nx;
  const a = dt / (2 * dx);
  const w = new Float64Array(nx).fill(1);
  for (let n = 0; n < nt; n++) {
    for (let i = 0; i < nx; i++) {
      const b = w[i] + a * (w[i - 1] ?? mu1) ** 2 + dt * 0.02 * Math.exp(mu2 * (i + 0.5) * dx);
      w[i] = (2 * b) / (1 + Math.sqrt(1 + 4 * a * b));
    }
  }
  const { u, mu } = simulate(problems.burgers, values);
  expect(mu).toEqual({ mu1, mu2 });
  expect(Math.max(...u.slice(-nx).map((value, i) => Math.abs(value - w[i])))).toBeLessThan(1e-10);
});

test('a run is one that @pnode/io stores', () => {
  const run = simulate(burgers, { nx: 8, nt: 3 });
  expect(decodeRun(encodeRun(run))).toMatchObject({ ...run });
});
