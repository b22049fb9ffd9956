import type { Device, Executable, Node } from '@pnode/engine';
import type * as tf from '@tensorflow/tfjs-core';

/** Moves values between tensors and a device's variables without waiting for either, as a shared GPUDevice allows. */
export interface TensorBridge {
  /** Queues a copy of `tensor`, as float32, into a variable. A variable that no program mentions is ignored. */
  write(executable: Executable, variable: Node, tensor: tf.Tensor): void;
  /** A new tensor that will hold what the variable holds once all earlier runs have finished. */
  read(executable: Executable, variable: Node): tf.Tensor;
}

/** A device that can share memory with a tfjs backend. */
export interface BridgedDevice extends Device {
  /** The bridge to the active backend, if that is one whose memory the device shares. */
  bridge(): TensorBridge | undefined;
}

export const bridgeOf = (device: Device | undefined): TensorBridge | undefined =>
  (device as Partial<BridgedDevice> | undefined)?.bridge?.();
