import { simulate, type Problem, type Values } from '@pnode/fom';
import type { Run } from '@pnode/train';

/** A published experiment: a problem, the parameters of its runs, and the errors to compare with. */
export interface Experiment {
  readonly description: string;
  readonly problem: Problem;
  /** For every run. Default: the problem's own. */
  readonly settings?: Values;
  readonly train: readonly Values[];
  readonly val: readonly Values[];
  readonly test: readonly Values[];
  /** The paper's relative errors for its two models, in the order of `test`. */
  readonly published: Readonly<Record<'pnode' | 'node', readonly number[]>>;
}

/** The experiment's runs, each marked with its split. */
export const simulateExperiment = (experiment: Experiment): Run[] =>
  (['train', 'val', 'test'] as const).flatMap((split) =>
    experiment[split].map((mu, i) => ({
      ...simulate(experiment.problem, { ...experiment.settings, ...mu }),
      name: `${split}-${i}`,
      split,
    })),
  );
