import { compileFloat64, graph, type Float64Program, type Node } from '@pnode/engine';
import * as tf from '@tensorflow/tfjs-core';
import { activeBackend } from './backend.js';
import { toTensor } from './host.js';
import { isTaping } from './internals.js';
import { KERNELS } from './kernels/index.js';
import type { Kernel } from './kernels/kernel.js';
import { Recent } from './recent.js';
import { finishSync, replay } from './replay/replay.js';

/** The reverse pass of a kernel, from variables for its inputs and then its cotangents. */
interface Reverse {
  readonly variables: readonly Node[];
  readonly gradients: readonly Node[];
  /** Made when first needed. */
  readonly programs: Float64Program[];
}

/** With up to this many values, the cpu backend spends longer on starting its ops than on their arithmetic. */
const SMALL = 4096;

const reverses = new Recent<Reverse>(128);

function reverseOf(kernel: Kernel, attrs: object, tensors: readonly tf.Tensor[], inputCount: number): Reverse {
  const variables = tensors.map(({ shape }) => graph.variable(shape));
  const inputs = variables.slice(0, inputCount);
  const gradients = graph.vjp([kernel.build(inputs, attrs)].flat(), variables.slice(inputCount), inputs);
  return { variables, gradients, programs: [] };
}

function onBackend({ variables, gradients }: Reverse, slot: number, tensors: readonly tf.Tensor[]): tf.Tensor {
  const feeds = new Map(variables.map((variable, i) => [variable, tf.cast(tensors[i], 'float32')]));
  const [kept] = finishSync(replay([gradients[slot]], feeds));
  const result = tf.clone(kept);
  kept.dispose();
  return result;
}

function onHost({ variables, gradients, programs }: Reverse, slot: number, tensors: readonly tf.Tensor[]): tf.Tensor {
  const program = (programs[slot] ??= compileFloat64(variables, gradients[slot]));
  program.inputs.forEach((input, i) => input.set(tensors[i].dataSync()));
  const values = new Float64Array(tensors[slot].size);
  program.run(values);
  return toTensor({ shape: tensors[slot].shape, values: new Float32Array(values) });
}

/** A kernel's gradient rule: the reverse pass of its graph. */
function derivedRule(kernelName: string, kernel: Kernel): tf.GradConfig {
  const names = kernel.inputs === 'list' ? undefined : [...kernel.inputs];
  return {
    kernelName,
    inputsToSave: names,
    saveAllInputs: !names,
    gradFunc(dy, saved, attrs) {
      const tensors = saved.concat(dy);
      const key = `${kernelName} ${tensors.map(({ shape }) => shape.join()).join(' ')} ${JSON.stringify(attrs)}`;
      const reverse = reverses.obtain(key, () => reverseOf(kernel, attrs, tensors, saved.length));
      const isSmall = activeBackend() === 'cpu' && tensors.reduce((total, { size }) => total + size, 0) <= SMALL;
      // An enclosing tf.grad has to see the ops.
      const compute = isSmall && !isTaping() ? onHost : onBackend;
      return Object.fromEntries(saved.map((_, i) => [names?.[i] ?? i, () => compute(reverse, i, tensors)]));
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
