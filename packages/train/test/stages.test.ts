import { beforeAll, expect, test } from '@jest/globals';
import { noise, range } from '@pnode/engine';
import { loadModel, relativeError } from '@pnode/model';
import { dense, mlp, pnodeField, silu } from '@pnode/nets';
import { euler } from '@pnode/ode/float64';
import { fit, fitMember, hasMember, linearDecay, soap, tuned } from '../src/index.js';
import type { CheckpointStore, FitOptions, Recipe, Run } from '../src/index.js';
import { decay, device } from './support.js';

function memoryStore(): CheckpointStore & { files: Map<string, Uint8Array> } {
  const files = new Map<string, Uint8Array>();
  return {
    files,
    seconds: 0,
    load: async (name) => files.get(name),
    save: async (name, bytes) => void files.set(name, bytes),
  };
}

const small: Recipe = (survey) => ({
  ...tuned(survey),
  encoder: dense(survey.shape[0], survey.latent),
  field: pnodeField(survey, { hidden: [8], activation: silu }),
  decoder: mlp([survey.latent, survey.shape[0]]),
  solver: { method: euler, stepping: { steps: 2 } },
  sampling: { times: 4 },
  straightness: undefined,
  optimizer: soap(),
  schedule: linearDecay(3e-2, 10),
  steps: 3000,
});

const runs = [1, 1.5, 2, 2.5, 3].map((rate) => decay(rate));
// Little enough memory that the runs are streamed.
const options: FitOptions = { device, recipe: small, ensemble: 2, memory: 4 * 2 * 4 * 5 };

let undisturbed: Uint8Array;
beforeAll(async () => void (undisturbed = (await fit(runs, options)).toBytes()));

test('stopped again and again, in trials and in members, a fit ends with the same file', async () => {
  const checkpoints = memoryStore();
  const stages = new Set<string>();
  for (let attempt = 0; ; attempt++) {
    const controller = new AbortController();
    let reports = 0;
    const onProgress: FitOptions['onProgress'] = ({ stage }) => {
      if (++reports !== (attempt < 7 ? 3 : 25)) return;
      stages.add(stage);
      // In turn: a crash, Ctrl-C between two windows, and Ctrl-C within one.
      if (attempt % 3 === 0) throw new Error('crash');
      if (attempt % 3 === 1) controller.abort();
      else setTimeout(() => controller.abort());
    };
    const model = await fit(runs, { ...options, checkpoints, onProgress, signal: controller.signal }).catch((error) => {
      if (error.message !== 'crash') throw error;
    });
    if (!model || model.training.step < model.training.steps) continue;
    expect(Buffer.compare(model.toBytes(), undisturbed)).toBe(0);
    break;
  }
  expect([...stages]).toEqual(['trial at latent size 5', 'trial at latent size 8', 'member 1 of 2', 'member 2 of 2']);
});

test('members trained apart merge into the same ensemble, with no further step', async () => {
  const checkpoints = memoryStore();
  expect(await fitMember(runs, 1, { ...options, checkpoints })).toBe(true);
  expect([await hasMember(checkpoints, 0), await hasMember(checkpoints, 1)]).toEqual([false, true]);
  await fitMember(runs, 0, { ...options, checkpoints });
  let reports = 0;
  const model = await fit(runs, { ...options, checkpoints, onProgress: () => reports++ });
  expect([reports, Buffer.compare(model.toBytes(), undisturbed)]).toEqual([0, 0]);
  expect(model.parts.others).toHaveLength(1);
});

test('a checkpoint opens as a model, and is passed over if it is damaged or belongs to other data', async () => {
  const short = { device, recipe: small, steps: 200 };
  const checkpoints = memoryStore();
  const first = await fit(runs, { ...short, checkpoints });
  const bytes = checkpoints.files.get('member-0')!;
  const predicted = await Promise.all([first, await loadModel(bytes)].map((own) => own.predict({ rate: 2.2 })));
  expect(predicted[1].u).toEqual(predicted[0].u);

  const changed = runs.with(0, { ...runs[0], u: Array.from(runs[0].u).with(9, 2.5) });
  const fresh = (await fit(changed, short)).toBytes();
  expect(Buffer.compare((await fit(changed, { ...short, checkpoints })).toBytes(), fresh)).toBe(0);
  checkpoints.files.set('member-0', bytes.slice(0, -5));
  expect(Buffer.compare((await fit(runs, { ...short, checkpoints })).toBytes(), first.toBytes())).toBe(0);
});

test('the latent size rises to what the validation runs need', async () => {
  // Eight free numbers in each initial state, which a linear decoder cannot get from fewer.
  const freeRuns = range(40).map((k): Run => ({
    mu: {},
    t: [0, 0.5, 1],
    u: [0, 0.5, 1].flatMap((t) => range(8).map((i) => noise(8 * k + i, 1) + t)),
    shape: [3, 8],
  }));
  const model = await fit(freeRuns, { device, recipe: small });
  const { trials } = model.info.training!;
  expect(trials.slice(0, 2).map(({ latent }) => latent)).toEqual([5, 8]);
  expect(model.parts.graphs.encoder.output.shape[1]).toBeGreaterThanOrEqual(8);
  expect(Math.max(...model.info.errors.map(({ error }) => error))).toBeLessThan(0.01);
});

test('a preview is the model so far', async () => {
  let preview: ReturnType<Parameters<NonNullable<FitOptions['onProgress']>>[0]['preview']> | undefined;
  await fit(runs, {
    device,
    recipe: small,
    steps: 600,
    onProgress: (own) => void (own.step === 500 && (preview = own.preview())),
  });
  expect(relativeError((await (await preview!).predict({ rate: 2 })).u, decay(2).u)).toBeLessThan(0.02);
});
