import { graph, showShape, wasmDevice, type Device, type Executable, type Node, type Shape } from '@pnode/engine';
import * as tf from '@tensorflow/tfjs-core';
import { activeBackend, canReadSync } from './backend.js';
import type { Argument } from './closure.js';
import { supplyGradients } from './gradients.js';
import { customOperation, freeTapeIfAbandoned, isTaping } from './internals.js';
import { Recent } from './recent.js';
import { activeRecording } from './record.js';

/** A function from nodes to nodes, which is built only when nothing is compiled for it yet. */
export interface GraphFunction {
  /** With the shapes of the inputs, it must determine the graph. */
  readonly key: string;
  readonly build: (inputs: Node[]) => Node[];
}

interface Compiled {
  readonly inputs: readonly Node[];
  readonly outputs: readonly Node[];
  readonly executable: Executable<'main'>;
}

/** A forward pass and its reverse pass are one each. */
const MOST_COMPILED = 24;

const compiled = new Recent<Compiled>(MOST_COMPILED, ({ executable }) => executable.dispose());
const deviceNumbers = new WeakMap<Device, number>();
let deviceCount = 0;
let defaultDevice: Device | undefined;

/** Frees all that `applyGraph`, and so `compile` and `odeint`, keep compiled. Later calls compile again. */
export const clearCompiled = (): void => compiled.clear();

function compileMain(device: Device, { build }: GraphFunction, shapes: readonly Shape[]): Compiled {
  const inputs = shapes.map((shape) => graph.variable(shape));
  const main = build(inputs).map((value) => [graph.variable(value.shape), value] as const);
  return { inputs, outputs: main.map(([target]) => target), executable: device.compile({ main }) };
}

interface HostArray {
  readonly shape: Shape;
  readonly values: ArrayLike<number>;
}

function execute(device: Device, fn: GraphFunction, given: readonly HostArray[]): HostArray[] {
  if (!deviceNumbers.has(device)) deviceNumbers.set(device, deviceCount++);
  const shapes = given.map(({ shape }) => shape);
  const key = `${deviceNumbers.get(device)} ${shapes.map(showShape).join('')} ${fn.key}`;
  const { inputs, outputs, executable } = compiled.obtain(key, () => compileMain(device, fn, shapes));
  const readSync = executable.readSync?.bind(executable);
  if (!readSync) throw new Error(`The ${device.name} device cannot be read synchronously. Use wasm or native.`);
  inputs.forEach((input, i) => executable.write(input, given[i].values));
  executable.run('main');
  return outputs.map((output) => ({ shape: output.shape, values: readSync(output) }));
}

const isTensor = (argument: Argument): argument is tf.Tensor => argument instanceof tf.Tensor;

function toHost(argument: Argument): HostArray {
  if (isTensor(argument)) return { shape: [...argument.shape], values: argument.dataSync() };
  if (argument.op !== 'constant')
    throw new TypeError(`applyGraph: expected tensors and constants, not a ${argument.op}.`);
  return argument;
}

const toTensor = ({ shape, values }: HostArray): tf.Tensor => tf.tensor(values as Float32Array, [...shape]);

/** Takes the inputs of `fn` and then a cotangent for each output, and gives the gradients of the `moving` inputs. */
const reverseOf = (fn: GraphFunction, count: number, moving: readonly number[]): GraphFunction => ({
  key: `reverse ${moving.join()} ${fn.key}`,
  build: (nodes) =>
    graph.vjp(
      fn.build(nodes.slice(0, count)),
      nodes.slice(count),
      moving.map((i) => nodes[i]),
    ),
});

/**
 * Runs a graph on a device (default: wasm) as one differentiable tfjs op, and gives its outputs as new float32
 * tensors. Gradients reach every tensor among `inputs`; the reverse pass is compiled when it is first needed, and
 * repeats the forward one. Inside `record`, the graph is added to the recording instead.
 */
export function applyGraph(fn: GraphFunction, inputs: readonly Argument[], device?: Device): tf.Tensor[] {
  const recording = activeRecording();
  if (recording) {
    const nodes = inputs.map((input) => (isTensor(input) ? recording.nodeOf(input) : input));
    return fn.build(nodes).map((node) => recording.tensorOf(node));
  }
  if (!canReadSync()) {
    throw new Error(
      `Tensors on the ${activeBackend()} backend cannot be read synchronously. Use tf.setBackend('cpu').`,
    );
  }
  supplyGradients();
  const target = device ?? (defaultDevice ??= wasmDevice());
  // The reverse pass keeps these arrays rather than the tensors, which may be disposed or assigned before it runs.
  const given = inputs.map(toHost);
  const moving = inputs.flatMap((input, i) => (isTensor(input) ? [i] : []));
  return customOperation(
    inputs.filter(isTensor),
    () => execute(target, { ...fn, key: `forward ${fn.key}` }, given).map(toTensor),
    (cotangents) => {
      if (isTaping()) {
        throw new Error('Nested tf.grad gives wrong second derivatives. Take the inner gradient inside compile().');
      }
      const gradients = execute(target, reverseOf(fn, inputs.length, moving), [...given, ...cotangents.map(toHost)]);
      return gradients.map((gradient) => () => toTensor(gradient));
    },
  );
}

/** As `tf.tidy`. If `body` throws and that ends a `tf.grad`, what its tape saved is freed too, which tfjs neglects. */
export function tidyOperation<T extends tf.TensorContainer>(body: () => T): T {
  try {
    return tf.tidy(body);
  } catch (error) {
    freeTapeIfAbandoned();
    throw error;
  }
}
