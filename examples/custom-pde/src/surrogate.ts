import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { fitFolder } from '@pnode/experiments/fit';
import { predictToFile } from '@pnode/experiments/predict';
import { simulateSweep } from '@pnode/experiments/simulate';
import { simulate, type Values } from '@pnode/fom';
import { readRun } from '@pnode/io/node';
import bloom from './bloom.js';

const DEFINITION = fileURLToPath(new URL('../src/bloom.ts', import.meta.url));
export const UNSEEN = { stirring: 1.2, growth: 1.7 };

export interface Sizes {
  readonly runs: number;
  readonly steps?: number;
  readonly set?: Values;
  readonly device?: string;
}

/** Sweeps the problem, fits a surrogate and predicts at `UNSEEN`, all in `folder`. Gives the prediction's relative error. */
export async function buildSurrogate(folder: string, { runs: hypercube, steps, set, device }: Sizes): Promise<number> {
  const [runs, model, prediction] = ['runs', 'bloom.pnode', 'prediction.npz'].map((name) => join(folder, name));
  await simulateSweep(DEFINITION, { hypercube, set, out: runs, force: true });
  await fitFolder(runs, { out: model, steps, device });
  await predictToFile(model, { set: UNSEEN, out: prediction });

  const truth = simulate(bloom, { ...set, ...UNSEEN }).u;
  const { u } = await readRun(prediction);
  const squares = (values: Float64Array) => values.reduce((sum, value) => sum + value * value, 0);
  return Math.sqrt(squares(truth.map((value, i) => value - u[i])) / squares(truth));
}
