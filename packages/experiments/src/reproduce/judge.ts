import { conservationError, simulate, SimulationError, type Run as Simulated, type Values } from '@pnode/fom';
import { DIVERGED, relativeError, type Model, type PredictOptions } from '@pnode/model';
import type { Figure } from '@pnode/plot';
import type { Run } from '@pnode/train';
import { showPoint } from './draw.js';
import type { Experiment } from './experiment.js';
import { interpolateRuns } from './interpolate.js';

/** How a model does at one point. */
export interface Verdict {
  /** `DIVERGED` if the model diverges, as in `fit`. */
  readonly error: number;
  readonly interpolation: number | null;
  readonly conservation: number | null;
  readonly pictures?: Readonly<Record<string, Figure>>;
}

/** Asks a model for the same thing as a simulation: its times, from its initial state. */
export const likeRun = ({ t, u }: Simulated): PredictOptions => ({
  times: t,
  initial: u.slice(0, u.length / t.length),
});

function departure({ problem, settings }: Experiment, prediction: Simulated): number | null {
  try {
    return conservationError(problem, prediction, settings).largest;
  } catch (error) {
    // A poor model may predict a state from which the simulation can take no step.
    if (error instanceof SimulationError) return null;
    throw error;
  }
}

/**
 * Simulates one point and compares the model with it, in pictures too if they have a `label` for the model. Neither
 * run outlives the call, so judging any number of points takes the memory of one.
 */
export async function judge(
  experiment: Experiment,
  model: Model,
  training: readonly Run[],
  mu: Values,
  label?: string,
): Promise<Verdict> {
  const truth = simulate(experiment.problem, { ...experiment.settings, ...mu });
  const estimate = interpolateRuns(training, mu);
  const interpolation = estimate ? relativeError(estimate, truth.u) : null;
  const prediction = await model
    .predict(mu, likeRun(truth))
    .catch((cause: unknown) => (cause instanceof RangeError ? undefined : Promise.reject(cause)));
  if (!prediction) return { error: DIVERGED, interpolation, conservation: null };
  return {
    error: relativeError(prediction.u, truth.u),
    interpolation,
    conservation: experiment.conserves ? departure(experiment, prediction) : null,
    pictures:
      label === undefined
        ? undefined
        : experiment.pictures({ title: showPoint(mu), label, truth, prediction: prediction.u }),
  };
}
