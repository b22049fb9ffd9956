import { graph, showShape, type Node } from '@pnode/engine';
import * as tf from '@tensorflow/tfjs-core';
import { RecordingError, REFUSALS } from './errors.js';
import { intercept, Placeholder, type Interceptor, type KernelInputs } from './internals.js';
import { KERNELS } from './kernels/index.js';
import { inputsOf, resultType } from './kernels/kernel.js';

export interface Recording {
  /** One node for each tensor that the function returned. */
  readonly outputs: Node[];
  /** A variable for each outside tensor that an op was given, in order of first use. They stay their owner's. */
  readonly captured: Map<Node, tf.Tensor>;
}

/** A tensor that stands for a node. A literal has its `values`, and belongs to no one recording. */
class RecordedTensor extends Placeholder {
  constructor(
    readonly node: Node,
    dtype: tf.DataType,
    readonly recorder?: Recorder,
    values?: tf.TypedArray,
  ) {
    super(node.shape, dtype, () => (current && values) ?? refuseReading(node, recorder));
  }
}

function refuseReading(node: Node, recorder: Recorder | undefined): never {
  const tensor = `recorded tensor of shape ${showShape(node.shape)}`;
  throw new RecordingError(
    recorder?.open
      ? `Cannot read a ${tensor} (dataSync, arraySync, data, print): it has no values yet. Keep the computation in ` +
          'tensors, and choose between results with tf.where.'
      : `A ${tensor} was used after its function returned. Return it from the function, or make it outside.`,
  );
}

function checkType(dtype: tf.DataType): void {
  if (dtype === 'string' || dtype === 'complex64') {
    throw new RecordingError(`Cannot record a ${dtype} tensor. Use float32, int32 or bool.`);
  }
}

class Recorder implements Interceptor {
  open = true;
  readonly captured = new Map<Node, tf.Tensor>();
  /** Keyed by tensor rather than by storage, which a tensor shares with its reshapes and clones. */
  private readonly bound = new Map<tf.Tensor, Node>();

  nodeOf(tensor: tf.Tensor): Node {
    const known = this.bound.get(tensor);
    if (known) return known;
    if (tensor instanceof RecordedTensor) {
      if (tensor.recorder === this || !tensor.recorder) return tensor.node;
      if (!tensor.recorder.open) refuseReading(tensor.node, tensor.recorder);
    }
    checkType(tensor.dtype);
    if (tensor.isDisposed) {
      throw new RecordingError(
        `The function uses a tensor of shape ${showShape(tensor.shape)} that is disposed. Keep it alive with tf.keep.`,
      );
    }
    const node = graph.variable(tensor.shape, tensor instanceof tf.Variable ? tensor.name : '');
    this.bound.set(tensor, node);
    this.captured.set(node, tensor);
    return node;
  }

  tensorOf(node: Node, dtype: tf.DataType = 'float32'): tf.Tensor {
    checkType(dtype);
    return new RecordedTensor(node, dtype, this);
  }

  kernel(name: string, inputs: KernelInputs, attrs: object, op: () => string): tf.Tensor | tf.Tensor[] {
    const kernel = KERNELS.get(name);
    if (!kernel) {
      throw new RecordingError(
        `Cannot record ${op()}: the graph has no ${name} kernel. Write it with the ops that the README of ` +
          '@pnode/tensor lists, or compute it outside the function.',
      );
    }
    const tensors = inputsOf(kernel, inputs);
    const dtype = resultType(kernel, tensors, attrs);
    const nodes = tensors.map((tensor) => tensor && this.nodeOf(tensor));
    let made: Node | Node[];
    try {
      made = kernel.build(nodes as Node[], attrs);
    } catch (cause) {
      throw new RecordingError(`Cannot record ${op()}. ${(cause as Error).message}`, { cause });
    }
    return Array.isArray(made) ? made.map((node) => this.tensorOf(node, dtype)) : this.tensorOf(made, dtype);
  }

  literal(values: tf.TypedArray, shape: number[], dtype: tf.DataType): tf.Tensor {
    checkType(dtype);
    const uniform = values.every((value: number) => Object.is(value, values[0]));
    const node = uniform ? graph.broadcast(values[0] ?? 0, [...shape]) : graph.constant(values, [...shape]);
    return new RecordedTensor(node, dtype, undefined, values);
  }

  /** `tf.grad` and its kin. Only paths inside `f` count, so `xs` are new variables while it runs. */
  gradients(f: () => tf.Tensor, xs: tf.Tensor[], dy?: tf.Tensor | null): { value: tf.Tensor; grads: tf.Tensor[] } {
    const seed = dy ? this.nodeOf(dy) : graph.asNode(1);
    const actual = new Map(xs.map((x) => [x, this.nodeOf(x)]));
    const standIns = new Map<Node, Node>();
    try {
      for (const [x, node] of actual) {
        this.bound.set(x, graph.variable(node.shape));
        standIns.set(this.nodeOf(x), node);
      }
      const inputs = xs.map((x) => this.nodeOf(x));
      const y = this.nodeOf(f());
      const nodes = graph.substitute([y, ...graph.vjp([y], [seed], inputs)], standIns);
      const [value, ...grads] = nodes.map((node) => this.tensorOf(node));
      return { value, grads };
    } finally {
      for (const [x, node] of actual) this.bound.set(x, node);
    }
  }

  refuse(attempt: keyof typeof REFUSALS, op: string): never {
    throw new RecordingError(`Cannot record ${op}: ${REFUSALS[attempt]}`);
  }
}

let current: Recorder | undefined;

/** Turns tensors into nodes and back, for code that adds to a recording directly. */
export interface ActiveRecording {
  nodeOf(tensor: tf.Tensor): Node;
  tensorOf(node: Node, dtype?: tf.DataType): tf.Tensor;
}

/** The innermost recording in progress, if there is one. */
export const activeRecording = (): ActiveRecording | undefined => current;

/**
 * Runs an ordinary tfjs function once, on float32 tensors that stand for `inputs`, and gives its graph.
 *
 * Tensors that the function makes from literals become constants. Any other tensor that it uses, be it a
 * `tf.Variable` or a tensor of an enclosing recording, becomes a variable in `captured`. No backend is used, no tensor
 * is allocated, and a gradient tape in progress sees nothing. What cannot be recorded throws a `RecordingError`.
 */
export function record(fn: (...tensors: tf.Tensor[]) => tf.Tensor | tf.Tensor[], inputs: readonly Node[]): Recording {
  const [enclosing, recorder] = [current, new Recorder()];
  current = recorder;
  try {
    const returned: unknown[] = [
      intercept(recorder, () => fn(...inputs.map((node) => recorder.tensorOf(node)))),
    ].flat();
    const outputs = returned.map((value) => {
      if (value instanceof tf.Tensor) return recorder.nodeOf(value);
      const kind = value instanceof Promise ? 'a promise' : typeof value;
      throw new RecordingError(`A recorded function must return a tensor or an array of tensors, but gave ${kind}.`);
    });
    return { outputs, captured: recorder.captured };
  } finally {
    recorder.open = false;
    current = enclosing;
  }
}
