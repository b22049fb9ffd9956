import { wasmDevice } from '@pnode/engine';
import { dense, mlp, pnodeField, silu } from '@pnode/nets';
import { euler } from '@pnode/ode/float64';
import { linearDecay, soap, type FitOptions, type Run } from '../src/index.js';

/** The fit that fixtures/checkpoint-1.pnode was saved from, at step 200. Nothing here may change. */
export const releasedRuns = [1, 2, 3].map((rate): Run => {
  const t = [0, 0.125, 0.25, 0.5, 0.75, 1];
  const u = t.flatMap((time) => [1 / (1 + rate * time), 1 + time]);
  return { mu: { rate }, t, u, shape: [6, 2], split: rate === 2 ? 'val' : 'train' };
});

export const releasedOptions: FitOptions = {
  device: wasmDevice({ threads: 1 }),
  latent: 2,
  steps: 600,
  recipe: (survey) => ({
    encoder: dense(2, 2),
    field: pnodeField(survey, { hidden: [6], activation: silu }),
    decoder: mlp([2, 2]),
    scaling: { channels: 'standard', parameterReach: 1 },
    solver: { method: euler, stepping: { steps: 8 } },
    sampling: { times: 4 },
    optimizer: soap(),
    schedule: linearDecay(3e-2, 10),
    steps: 600,
    judgeEvery: 50,
  }),
};
