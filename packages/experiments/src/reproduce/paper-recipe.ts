import type { Values } from '@pnode/fom';
import { paper, type Plan, type Recipe } from '@pnode/train';
import * as tf from '@tensorflow/tfjs-core';
import type { Experiment } from './experiment.js';

/** A fit maps each parameter's training range to ± its reach. This field undoes that, and sees `value / unit`. */
function fieldInUnits({ field, scaling }: Plan, { problem, train }: Experiment, units: Values): Plan['field'] {
  const ranges = Object.keys(problem.parameters).map((name) => {
    const values = train.map((mu) => mu[name] / units[name]);
    return [Math.min(...values), Math.max(...values)];
  });
  const slopes = ranges.map(([low, high]) => (high - low) / 2 / scaling.parameterReach);
  const middles = ranges.map(([low, high]) => (low + high) / 2);
  return { ...field, apply: (weights, z, mu) => field.apply(weights, z, tf.add(tf.mul(mu, slopes), middles)) };
}

/** The paper's recipe, with the steps and the parameter scaling that it states for this experiment. */
export const paperRecipeFor =
  (experiment: Experiment): Recipe =>
  (survey) => {
    const plan = paper(survey);
    const { steps = plan.steps, units } = experiment.paper ?? {};
    return { ...plan, steps, field: units ? fieldInUnits(plan, experiment, units) : plan.field };
  };
