// Also bundled for a page, so it imports nothing of Node or of jest.
import { range, type Device } from '@pnode/engine';
import { loadModel } from '@pnode/model';
import { convDecoder, convEncoder, pnodeField } from '@pnode/nets';
import { rk4 } from '@pnode/ode/float64';
import { adam, constantRate, fit, type FittedModel, type Recipe, type Run } from '@pnode/train';

export interface FitSize {
  readonly cells: number;
  readonly times: number;
  readonly filters: number;
  readonly steps: number;
}

/** Small enough for op-by-op replay on a GPU that is imitated in software. */
export const TINY: FitSize = { cells: 4, times: 3, filters: 2, steps: 12 };

/** Half a sine wave that decays at `rate`. */
function decay(rate: number, split: Run['split'], { cells, times }: FitSize): Run {
  const t = range(times).map((n) => n / (times - 1));
  const u = t.flatMap((time) => range(cells).map((i) => Math.exp(-rate * time) * Math.sin((3 * (i + 0.5)) / cells)));
  return { mu: { rate }, t, u, shape: [times, cells, 1], split };
}

/** Fits convolutions and a latent ODE to three decays. */
export function shortFit(device: Device, size = TINY): Promise<FittedModel> {
  const layers = { kernels: [4], strides: [2], filters: [size.filters] };
  const recipe: Recipe = (survey) => ({
    encoder: convEncoder(survey, { layers }),
    field: pnodeField(survey, { hidden: [4] }),
    decoder: convDecoder(survey, { layers }),
    scaling: { channels: 'none', parameterReach: 1 },
    solver: { method: rk4, stepping: { steps: 1 } },
    sampling: {},
    optimizer: adam(),
    schedule: constantRate(0.1 / size.filters),
    steps: size.steps,
    judgeEvery: size.steps,
  });
  const runs = [decay(0.5, 'train', size), decay(1.5, 'train', size), decay(1, 'val', size)];
  return fit(runs, { recipe, latent: 2, device });
}

/** What a saved model gives on a device, for a rate and times that it was not fitted to. */
export async function predictOn(device: Device, bytes: Uint8Array): Promise<number[]> {
  const model = await loadModel(bytes, { device });
  const { u } = await model.predict({ rate: 0.8 }, { times: [0.3, 0.9] });
  model.dispose();
  return [...u];
}
