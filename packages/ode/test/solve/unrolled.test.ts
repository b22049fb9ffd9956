import { expect, jest, test } from '@jest/globals';
import * as ode from '../../src/float64.js';
import { system } from './problems.js';

// Lopsided enough that the stiff method exchanges rows.
const ring = system((y, t) =>
  Array.from(
    y,
    (value, i) =>
      Math.sin(t + i) - 10 ** (i % 4) * (value ** 3 + value - y[(i + 1) % y.length] / 2) + 300 * Math.sin(y[0]) * i,
  ),
);

const METHODS = ['automatic', 'heun', 'bogackiShampine', 'tsitouras', 'princeDormand8', 'rodas5p'] as const;
const chain = system((y) => Array.from(y, (value, i) => (y[i - 2] ?? 1) - 40 * value ** 3 + (y[i + 1] ?? 0) / 3));
const solveAll = (library: typeof ode): unknown[] => [
  ...METHODS.flatMap((name) =>
    [1, 2, 3, 7, 10].map((size) => {
      const { y, stats } = library.solve(ring, new Float64Array(size).fill(0.5), [0, 0.1, 0.7, 1], {
        method: library[name],
        rtol: 1e-4,
      });
      return { name, y, stats };
    }),
  ),
  library.solve(chain, new Float64Array(20).fill(0.5), [0, 1], {
    method: library.rodas5p,
    band: { lower: 2, upper: 1 },
  }).y,
];

test('where code may not be generated, the loops give the same bits as the unrolled steps', async () => {
  const unrolled = solveAll(ode);
  jest.resetModules();
  const fresh = await import('../../src/float64.js');
  const forbidden = jest.spyOn(globalThis, 'Function').mockImplementation(() => {
    throw new EvalError('Refused by the content security policy.');
  });
  const looped = solveAll(fresh);
  const refusals = forbidden.mock.calls.length;
  forbidden.mockRestore();
  expect(refusals).toBeGreaterThan(20);
  expect(looped).toEqual(unrolled);
});
