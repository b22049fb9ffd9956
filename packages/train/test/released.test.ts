import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { loadModel } from '@pnode/model';
import { fit } from '../src/index.js';
import { releasedOptions, releasedRuns } from './released.js';
import { expectClose } from './support.js';

/** A release wrote it. Never write it again. */
const checkpoint = readFileSync(new URL('fixtures/checkpoint-1.pnode', import.meta.url));

test('a released checkpoint opens as a model', async () => {
  const { u } = await (await loadModel(checkpoint)).predict({ rate: 1.5 }, { times: [0.5] });
  expectClose(u, [0.561004, 1.528584]);
});

test('a fit goes on from a released checkpoint', async () => {
  const steps: number[] = [];
  const checkpoints = { load: async () => checkpoint, save: async () => {} };
  const { info } = await fit(releasedRuns, {
    ...releasedOptions,
    checkpoints,
    onProgress: ({ step }) => steps.push(step),
  });
  expect([steps[0], info.training?.curve[0].step]).toEqual([250, 50]);
  expect(info.errors[0].error).toBeLessThan(0.01);
});
