import { checkOptions, wasmDevice, type Device } from '@pnode/engine';
import {
  createModel,
  type FitReport,
  type MeasuredError,
  type RunReport,
  type Surrogate,
  type SurrogateInfo,
} from '@pnode/model';
import { overall } from '../surrogate/errors.js';
import type { SplitRun } from '../surrogate/split.js';
import { baselineErrors, BASELINES, knownTo } from './baselines.js';
import { findingsOf } from './findings.js';
import { measureRun } from './measure.js';

/** The part of a model's `info` that says how good it is. */
export type Assessment = Pick<SurrogateInfo, 'parameters' | 'channels' | 'errors' | 'report'>;

export interface AssessOptions {
  /** Default: wasm. */
  readonly device?: Device;
}

/** The root-mean-square error of the surrogate and of each baseline, over some held-out runs. */
export const compare = (
  runs: readonly (Pick<MeasuredError, 'error'> & Pick<RunReport, 'baselines'>)[],
): Omit<NonNullable<FitReport['comparison']>, 'split'> => ({
  surrogate: overall(runs.map(({ error }) => error)),
  baselines: Object.fromEntries(BASELINES.map((name) => [name, overall(runs.map((run) => run.baselines![name]))])),
});

/**
 * Measures a surrogate on runs, and gives it with `info.errors` and `info.report` filled in: errors by run, channel
 * and time, split into compression and dynamics; the coverage of its band; the errors of three baselines that are built
 * from the `train` runs alone; and findings in sentences. It changes no prediction. The runs are read snapshot by
 * snapshot, about twice.
 */
export async function assess(
  surrogate: Surrogate,
  runs: readonly SplitRun[],
  options: AssessOptions = {},
): Promise<Surrogate> {
  checkOptions('assess', options, ['device']);
  const { device = wasmDevice() } = options;
  const [training, heldOut] = [true, false].map((wanted) => runs.filter(({ split }) => (split === 'train') === wanted));
  const rivals = await baselineErrors(training, heldOut, { ...knownTo(surrogate), device });
  const baselinesOf = new Map(heldOut.map((run, i) => [run, { baselines: rivals[i] }]));

  const [errors, reports]: [MeasuredError[], RunReport[]] = [[], []];
  const model = createModel(surrogate, { device });
  try {
    for (const run of runs) {
      const { error, report } = await measureRun(model, run);
      errors.push({ run: run.name, split: run.split, mu: run.mu, error });
      reports.push({ ...report, ...baselinesOf.get(run) });
    }
  } finally {
    model.dispose();
  }

  const measured = errors.map((own, i) => ({ ...own, ...reports[i] }));
  const split = (['test', 'val'] as const).find((own) => runs.some((run) => run.split === own));
  const comparison = split && { split, ...compare(measured.filter((own) => own.split === split)) };
  const report = {
    runs: reports,
    ...(comparison && { comparison }),
    findings: findingsOf(surrogate, measured, comparison),
  };
  return { ...surrogate, info: { ...surrogate.info, errors, report } };
}
