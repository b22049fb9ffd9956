import { range } from '@pnode/engine';
import { createModel, type Model } from '@pnode/model';
import { assess, type Run } from '@pnode/train';
import { wave } from '../../view/test/models.js';

type WaveOptions = NonNullable<Parameters<typeof wave>[0]>;

/** A model with a report, on runs that it misses by a tenth of their amplitude. The last is a test run named `name`. */
export async function assessedWave(
  options: WaveOptions = {},
  name = 'runs/d.npz',
): Promise<{ model: Model; runs: Run[] }> {
  const truth = wave({ ...options, gain: 1.1, knowsStart: true });
  const points = [
    [1, 'train', 'runs/a.npz'],
    [3, 'train', 'runs/b.npz'],
    [1.5, 'val', 'runs/c.npz'],
    [2.5, 'test', name],
  ] as const;
  const runs = await Promise.all(
    points.map(async ([speed, split, own]) => {
      const run = await truth.predict({ [options.parameter ?? 'speed']: speed }, { times: range(9).map((n) => n / 8) });
      return { ...run, split, name: own };
    }),
  );
  const surrogate = await assess(wave(options).parts, runs);
  const training = {
    choices: [`Fitted to ${name}.`],
    trials: [],
    curve: [1, 2].map((step) => ({ step, loss: 1 / step, score: 1 })),
  };
  return { model: createModel({ ...surrogate, info: { ...surrogate.info, training } }), runs };
}
