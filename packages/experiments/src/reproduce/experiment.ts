import { geometryOf, simulate, type Problem, type Values } from '@pnode/fom';
import type { Run, Units } from '@pnode/train';
import type { Pictures } from './pictures.js';

/** A published experiment: a problem, the parameters of its runs, and the errors to compare with. */
export interface Experiment {
  readonly description: string;
  readonly problem: Problem;
  /** For every run. Default: the problem's own. */
  readonly settings?: Values;
  readonly train: readonly Values[];
  readonly val: readonly Values[];
  readonly test: readonly Values[];
  /** The paper's relative errors for each of its two models that it reports, in the order of `test`. */
  readonly published: Readonly<Partial<Record<'pnode' | 'node', readonly number[]>>>;
  /** What a reader must know before comparing with the paper. */
  readonly caveat?: string;
  /** Where the paper trains this experiment otherwise than `recipes.paper` does. */
  readonly paper?: {
    readonly steps?: number;
    /** The field sees each parameter divided by its unit, and not centred. */
    readonly units?: Values;
  };
  /** Whether the problem is a conservation law, so that a prediction can be held to it. */
  readonly conserves?: boolean;
  /** Whether every smaller latent size is fitted too. */
  readonly sweepsLatent?: boolean;
  /** For labels. `length` is the unit of the grid's axes. */
  readonly units?: Units & { readonly length?: string };
  readonly pictures: Pictures;
  /** Points that the paper draws, beside the test points. */
  readonly alsoDrawn?: readonly Values[];
}

export type Split = NonNullable<Run['split']>;

/** The experiment's runs, each marked with its split. They are kept in float32, as training sees them. */
export function simulateExperiment(experiment: Experiment, splits: readonly Split[] = ['train', 'val', 'test']): Run[] {
  const { problem, settings, units: { length: unit, ...units } = {} } = experiment;
  const grid = geometryOf(problem, settings);
  const geometry = grid && { ...grid, axes: grid.axes.map((axis) => ({ ...axis, unit })) };
  return splits.flatMap((split) =>
    experiment[split].map((mu, i) => {
      const run = simulate(problem, { ...settings, ...mu });
      return { ...run, u: new Float32Array(run.u), name: `${split}-${i}`, split, geometry, units };
    }),
  );
}
