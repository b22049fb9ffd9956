import { graph, type Node } from '@pnode/engine';
import * as tf from '@tensorflow/tfjs-core';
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
 * bring their own, which are left alone if they came first and take over if they come later.
 */
export function supplyGradients(): void {
  for (const [name, kernel] of KERNELS) if (!tf.getGradient(name)) tf.registerGradient(derivedRule(name, kernel));
}
