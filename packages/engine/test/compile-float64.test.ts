import { expect, test } from '@jest/globals';
import { compileFloat64, evaluate, graph as g, sizeOf } from '../src/index.js';
import { CASES, makeCase, probe } from './cases.js';
import { relativeError } from './conformance.js';

test('a compiled graph and its gradient give what the oracle gives, call after call', () => {
  const cases = Object.values(CASES)
    .map((build, seed) => makeCase(build, seed, 5))
    .filter(({ output }) => g.ancestry([output]).every(({ op }) => op !== 'loop'));
  expect(cases.length).toBeGreaterThan(5);
  for (const { output, feeds } of cases) {
    for (const own of [output, ...g.gradients(probe(output), [...feeds.keys()])]) {
      const [program, out] = [compileFloat64([...feeds.keys()], own), new Float64Array(sizeOf(own.shape))];
      program.run(out);
      [...feeds.values()].forEach((values, i) => program.inputs[i].set(values));
      program.run(out);
      expect(relativeError(out, evaluate([own], feeds)[0])).toBeLessThan(1e-14);
    }
  }
});

test('a ReLU network with constant weights, and its gradient, give what the oracle gives', () => {
  const weights = (rows: number, columns: number) =>
    g.constant(
      Array.from({ length: rows * columns }, (_, i) => Math.sin(i * i + 1)),
      [rows, columns],
    );
  const x = g.variable([1, 9]);
  const output = g.matmul(g.maximum(0, g.matmul(x, weights(9, 13))), weights(13, 10));
  for (const own of [output, ...g.gradients(probe(output), [x])]) {
    const [program, out] = [compileFloat64([x], own), new Float64Array(sizeOf(own.shape))];
    for (const shift of [0, 1]) {
      const values = Float64Array.from({ length: 9 }, (_, i) => Math.sin(3 * (i + shift)));
      program.inputs[0].set(values);
      program.run(out);
      expect(relativeError(out, evaluate([own], new Map([[x, values]]))[0])).toBeLessThan(1e-14);
    }
  }
});
