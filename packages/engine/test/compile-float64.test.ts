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
