import { beforeAll, describe, expect, test } from '@jest/globals';
import { evaluate, graph as g, range, solveGraph, SolveStatus } from '../src/index.js';
import { BOGACKI_SHAMPINE, CASES, makeCase, probe } from './cases.js';

/** The largest difference, relative to the largest expected value. */
export function relativeError(actual, expected) {
  const most = (values) => values.reduce((a, b) => Math.max(a, Math.abs(b)), 0);
  return most(expected.map((value, i) => value - actual[i])) / Math.max(most(expected), 1e-2);
}

/** Computes `outputs` on a device. */
export async function compute(device, outputs, feeds = new Map()) {
  const targets = outputs.map(({ shape }) => g.variable(shape));
  const executable = device.compile({ main: targets.map((target, i) => [target, outputs[i]]) });
  for (const [node, values] of feeds) executable.write(node, values);
  // Twice, so that nothing can rely on fresh memory.
  executable.run('main', 2);
  const results = await Promise.all(targets.map((target) => executable.read(target)));
  executable.dispose();
  return results;
}

/** What every device must do. Each case is run at each of `sizes`; PNODE_SEED draws other shapes. */
export function describeConformance(name, open, sizes = [5, 19, 40]) {
  describe(`the ${name} device`, () => {
    let device;
    beforeAll(async () => {
      device = await open();
    });

    test.each(Object.keys(CASES))('matches the oracle on %s and its gradients', async (kind) => {
      const seed = Number(process.env.PNODE_SEED ?? 0) * 1000 + Object.keys(CASES).indexOf(kind) * 10;
      const cases = sizes.map((size, i) => makeCase(CASES[kind], seed + i, size));
      const feeds = new Map(cases.flatMap((own) => [...own.feeds]));
      const outputs = cases.flatMap((own) => [own.output, ...g.gradients(probe(own.output), [...own.feeds.keys()])]);
      const [actual, expected] = [await compute(device, outputs, feeds), evaluate(outputs, feeds)];
      // Float32 and float64 may choose different steps.
      const tolerance = kind === 'adaptive solve' ? 2e-3 : 1e-4;
      expect(Math.max(...expected.map((own, i) => relativeError(actual[i], own)))).toBeLessThan(tolerance);
    });

    test('assigns all of a program at once, and keeps variables between runs and programs', async () => {
      const [a, b, c] = range(3).map(() => g.variable([3]));
      const executable = device.compile({
        step: [
          [a, b],
          [b, g.add(a, b)],
          [c, g.add(g.slice(c, [2], [3], [-1]), 1)],
        ],
        double: [[a, g.mul(a, 2)]],
      });
      executable.write(b, [1, 2, 3]);
      executable.write(c, [5, 7], 1);
      executable.run('step', 9);
      executable.run('double');
      expect([...(await executable.read(a))]).toEqual([68, 136, 204]);
      expect([...(await executable.read(b))]).toEqual([55, 110, 165]);
      expect([...(await executable.read(c))]).toEqual([16, 14, 9]);
      executable.dispose();
    });

    test.each([3, 21])('keeps a failure among %i trajectories from the others', async (rows) => {
      // y' = y², which from 2 blows up at t = 0.5.
      const starts = range(rows).map((row) => (row === 1 ? 2 : row === 2 ? NaN : 0.5));
      const stepping = { rtol: 1e-5, atol: 1e-6, maxSteps: 2000 };
      const field = (_, y) => g.square(y);
      const { ys, status } = solveGraph(
        field,
        g.constant(starts, [rows, 1]),
        g.constant([0.25, 1]),
        BOGACKI_SHAMPINE,
        stepping,
      );
      const [values, statuses] = await compute(device, [ys, status]);
      expect([...statuses]).toEqual(
        starts.map((_, row) => [0, SolveStatus.stepTooSmall, SolveStatus.notFinite][row] ?? 0),
      );
      expect(values[1]).toBeCloseTo(4, 2);
      expect([values[2], values[rows + 1]]).toEqual([NaN, NaN]);
      expect(values[rows]).toBeCloseTo(1, 3);
    });
  });
}
