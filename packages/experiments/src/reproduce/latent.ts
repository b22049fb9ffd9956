import { range } from '@pnode/engine';
import { fit, type FitOptions, type Run } from '@pnode/train';
import { fieldNamed } from '../training.js';

export interface LatentFit {
  readonly model: string;
  readonly latent: number;
  /** In the order of the test points. */
  readonly errors: readonly number[];
}

export interface LatentSweep {
  /** By model, then by rising size. */
  readonly fits: readonly LatentFit[];
  /** Whether it was stopped, and so lacks some. */
  readonly cancelled: boolean;
}

/** The model that was asked for, or else both of the paper's, at each size up to `latent`. */
export const planSweep = (model: string | undefined, latent: number): Omit<LatentFit, 'errors'>[] =>
  (model === undefined ? ['pnode', 'node'] : [model]).flatMap((name) =>
    range(latent).map((i) => ({ model: name, latent: i + 1 })),
  );

/** Makes the fits of a plan, but for the one that is `done`. `optionsFor` gives the options of the next. */
export async function sweepLatent(
  runs: readonly Run[],
  plan: readonly Omit<LatentFit, 'errors'>[],
  done: LatentFit,
  optionsFor: () => FitOptions,
): Promise<LatentSweep> {
  const fits: LatentFit[] = [];
  for (const { model, latent } of plan) {
    if (model === done.model && latent === done.latent) {
      fits.push(done);
      continue;
    }
    const options = optionsFor();
    if (options.signal?.aborted) continue;
    const field = model === done.model ? options.field : fieldNamed(model);
    const { info, training } = await fit(runs, { ...options, field, latent });
    const errors = info.errors.filter(({ split }) => split === 'test').map(({ error }) => error);
    if (training.step === training.steps) fits.push({ model, latent, errors });
  }
  return { fits, cancelled: fits.length < plan.length };
}
