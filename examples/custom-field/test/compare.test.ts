import { expect, test } from '@jest/globals';
import { experiments, simulateExperiment } from '@pnode/experiments/reproduce';
import { openNamedDevice } from '@pnode/experiments/devices';
import { compareFields } from '../src/compare.js';

test('both fields learn a small Burgers problem', async () => {
  const runs = simulateExperiment({ ...experiments['burgers-1'], settings: { nx: 12, nt: 10, T: 35 } });
  const outcomes = await compareFields(runs, {
    steps: 500,
    device: await openNamedDevice({ device: 'wasm', threads: 1 }),
  });
  expect(outcomes.map(({ field }) => field)).toEqual(['built-in', 'gated']);
  // An untrained model is some 0.4 off.
  for (const { testErrors } of outcomes) expect(Math.max(...testErrors)).toBeLessThan(0.15);
  expect(outcomes[0].testErrors).not.toEqual(outcomes[1].testErrors);
});
