// What is used of tfjs-backend-webgpu past its public API. It was written against the source of 4.22.0.
import { watchWebgpu, type Watch } from '@pnode/engine';
import * as tf from '@tensorflow/tfjs-core';
import { activeBackend } from '../backend.js';

/** Where a tensor's values are: on the host, in a buffer, or both. A cast to float32 leaves `dtype` as it was. */
export interface Storage {
  readonly dtype: tf.DataType;
  readonly values: tf.TypedArray | null;
  readonly resource?: GPUBuffer | null;
}

export interface WebgpuBackend extends tf.KernelBackend {
  readonly device: GPUDevice;
  readonly tensorMap: { get(dataId: object): Storage };
  readonly commandEncoder: GPUCommandEncoder | null;
  endComputePassEncoder(): void;
  submitQueue(): void;
}

export const activeWebgpuBackend = (): WebgpuBackend | undefined =>
  activeBackend() === 'webgpu' ? (tf.backend() as WebgpuBackend) : undefined;

/** A tensor of another backend is moved to this one. */
export const storageOf = (backend: WebgpuBackend, tensor: tf.Tensor): Storage => backend.tensorMap.get(tensor.dataId);

/** Submits the ops that the backend is holding back, so that whatever is submitted next comes after them. */
export function flush(backend: WebgpuBackend): void {
  if (!backend.commandEncoder) return;
  backend.endComputePassEncoder();
  backend.submitQueue();
}

/** A watch over tfjs ops. Left alone, the backend gives wrong numbers when WebGPU refuses one of its kernels. */
export function watchOps(backend: WebgpuBackend): Watch {
  const watch = watchWebgpu(backend.device);
  return {
    ...watch,
    watched: (ops) =>
      watch.watched(() => {
        const result = ops();
        flush(backend);
        return result;
      }),
  };
}

/** Makes every read of a tensor also wait for `check`, and fail with it. */
export function guardReads(backend: WebgpuBackend, check: () => Promise<unknown>): void {
  const read = backend.read.bind(backend);
  backend.read = async (dataId) => {
    // The backend's own read fails if the tensor is disposed meanwhile, as by a `tf.tidy`.
    backend.incRef(dataId);
    const outcomes = await Promise.allSettled([check(), read(dataId)]);
    if (backend.disposeData(dataId)) tf.engine().removeDataId(dataId, backend);
    const [checked, values] = outcomes;
    if (checked.status === 'rejected') throw checked.reason;
    if (values.status === 'rejected') throw values.reason;
    return values.value;
  };
}
