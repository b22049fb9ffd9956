import { graph, type Node } from '@pnode/engine';
import * as tf from '@tensorflow/tfjs-core';
import { explainMissingRules } from './internals.js';
import { KERNELS } from './kernels/index.js';
import type { Kernel } from './kernels/kernel.js';
import { finishSync, replay } from './replay/replay.js';

/** A kernel's gradient rule: the reverse pass of its graph, replayed on the active backend. */
function derivedRule(kernelName: string, kernel: Kernel): tf.GradConfig {
  const names = kernel.inputs === 'list' ? undefined : [...kernel.inputs];
  return {
    kernelName,
    inputsToSave: names,
    saveAllInputs: !names,
    gradFunc(dy, saved, attrs) {
      const tensors = [...saved, dy].flat();
      const variables = tensors.map(({ shape }) => graph.variable(shape));
      const inputs = variables.slice(0, saved.length);
      const gradients = graph.vjp([kernel.build(inputs, attrs)].flat(), variables.slice(saved.length), inputs);
      const compute = (gradient: Node) => (): tf.Tensor => {
        const feeds = new Map(variables.map((variable, i) => [variable, tf.cast(tensors[i], 'float32')]));
        const [kept] = finishSync(replay([gradient], feeds));
        const result = tf.clone(kept);
        kept.dispose();
        return result;
      };
      return Object.fromEntries(gradients.map((gradient, i) => [names?.[i] ?? i, compute(gradient)]));
    },
  };
}

/**
 * Gives tfjs a gradient rule for each recordable op that has none. tfjs-core ships without any; tfjs and tfjs-layers
 * bring their own, and those are left alone. Calling it again does nothing.
 *
 * `odeint` and `compile` call it themselves. Call it first only if the function that you differentiate runs other ops
 * on its variables before the program's first call of those: tfjs looks a rule up when the op runs.
 */
export function supplyGradients(): void {
  const missing = [...KERNELS].filter(([name]) => !tf.getGradient(name));
  if (missing.length === 0) return;
  for (const [name, kernel] of missing) tf.registerGradient(derivedRule(name, kernel));
  explainMissingRules(
    (name) =>
      new Error(
        KERNELS.has(name)
          ? `The ${name} kernel ran before tfjs had a gradient rule for it. Call supplyGradients() once, before the first tf.grad or minimize.`
          : `There is no gradient rule for the ${name} kernel. Import @tensorflow/tfjs-layers, which brings more.`,
      ),
  );
}
