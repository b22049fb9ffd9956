import { graph, showShape, type Device, type Node } from '@pnode/engine';
import type * as tf from '@tensorflow/tfjs-core';
import { bridgeOf, type TensorBridge } from './bridge.js';
import type { Argument } from './closure.js';
import { hostOperation, isTensor, readNow, toTensor } from './host.js';
import { isTaping, keepForGradient } from './internals.js';
import { finishNow } from './job.js';
import { activeRecording } from './record.js';
import { Runner, type Passes } from './runner.js';

/** A function from nodes to nodes, which is built only when nothing is compiled for it yet. */
export interface GraphFunction {
  /** With the shapes of the inputs, it must determine the graph. */
  readonly key: string;
  readonly build: (inputs: Node[]) => Node[];
}

/** Gives the outputs; or, given their cotangents, the gradients. */
type Call = (cotangents?: tf.Tensor[]) => tf.Tensor[];

function throughHost(runner: Runner, inputs: readonly Argument[]): Call {
  const given = inputs.map(readNow);
  return (cotangents) => finishNow(runner.run(given, cotangents?.map(readNow))).map(toTensor);
}

function across(bridge: TensorBridge, runner: Runner, inputs: readonly Argument[]): Call {
  const given = inputs.map((input) => (isTensor(input) ? keepForGradient(input) : readNow(input)));
  return (cotangents) => runner.runAcross(bridge, given, cotangents);
}

function passesOf({ build }: GraphFunction, given: readonly Argument[], moving: readonly number[]): Passes {
  const inputs = given.map(({ shape }) => graph.variable([...shape]));
  const outputs = build(inputs);
  if (moving.length === 0) return { inputs, outputs };
  const cotangents = outputs.map(({ shape }) => graph.variable(shape));
  const gradients = graph.vjp(
    outputs,
    cotangents,
    moving.map((i) => inputs[i]),
  );
  return { inputs, outputs, reverse: { cotangents, gradients } };
}

/**
 * Runs a graph on a device (default: wasm) as one differentiable tfjs op, and gives its outputs as new float32
 * tensors. Gradients reach every tensor among `inputs`; under `tf.grad` the reverse pass is compiled with the forward
 * one. The device must have `readSync` or be a `BridgedDevice`. Inside `record`, the graph joins the recording instead.
 */
export function applyGraph(fn: GraphFunction, inputs: readonly Argument[], device?: Device): tf.Tensor[] {
  const recording = activeRecording();
  if (recording) {
    const nodes = inputs.map((input) => (isTensor(input) ? recording.nodeOf(input) : input));
    return fn.build(nodes).map((node) => recording.tensorOf(node));
  }
  const moving = isTaping() ? inputs.flatMap((input, i) => (isTensor(input) ? [i] : [])) : [];
  const key = `${inputs.map(({ shape }) => showShape(shape)).join('')} ${moving.join()} ${fn.key}`;
  const runner = new Runner(device, key, () => passesOf(fn, inputs, moving));
  const bridge = bridgeOf(device);
  const call = bridge ? across(bridge, runner, inputs) : throughHost(runner, inputs);
  return hostOperation(
    inputs,
    () => call(),
    (cotangents) => {
      const gradients = call(cotangents);
      return (position) => gradients[moving.indexOf(position)];
    },
  );
}
