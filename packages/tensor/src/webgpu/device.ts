import { isSoftware, webgpuDevice, type WebgpuExecutable } from '@pnode/engine/webgpu';
import * as tf from '@tensorflow/tfjs-core';
import type { BridgedDevice, TensorBridge } from '../bridge.js';
import { activeWebgpuBackend, flush, guardReads, storageOf, type WebgpuBackend } from './internals.js';

/** WebGPU tells of a failure only later, so it is the next read of any tensor that reports one. */
function reportFailures(backend: WebgpuBackend): (executable: WebgpuExecutable) => void {
  const unchecked = new Set<WebgpuExecutable>();
  let checking: Promise<unknown> | undefined;
  guardReads(backend, async () => {
    const own = (checking = Promise.all([checking, ...[...unchecked].map((executable) => executable.finished())]));
    unchecked.clear();
    await own.finally(() => {
      if (checking === own) checking = undefined;
    });
  });
  return (executable) => unchecked.add(executable);
}

function bridgeTo(backend: WebgpuBackend): TensorBridge {
  const checkLater = reportFailures(backend);

  function bufferOf(tensor: tf.Tensor): GPUBuffer {
    flush(backend);
    return storageOf(backend, tensor).resource as GPUBuffer;
  }

  return {
    write(executable: WebgpuExecutable, variable, tensor) {
      const { dtype, values } = storageOf(backend, tensor);
      if (values) return executable.write(variable, values);
      tf.tidy(() => executable.copyFrom(variable, bufferOf(dtype === 'float32' ? tensor : tf.mul(tensor, 1))));
    },
    read: (executable: WebgpuExecutable, variable) =>
      tf.tidy(() => {
        // A copy that WebGPU refuses leaves this in place, and not the old numbers of a recycled buffer.
        const tensor = tf.fill([...variable.shape], NaN, 'float32');
        executable.copyTo(variable, bufferOf(tensor));
        checkLater(executable);
        return tensor;
      }),
  };
}

/** One for each backend, so that what is compiled for it is found again. */
const devices = new WeakMap<WebgpuBackend, BridgedDevice>();

/** The `webgpu` device on a backend's own GPUDevice. It has a bridge whenever that backend is the active one. */
export function sharedDevice(backend: WebgpuBackend, allowSoftware: boolean): BridgedDevice | undefined {
  if (!allowSoftware && isSoftware(backend.device.adapterInfo)) return undefined;
  if (!devices.has(backend)) {
    const [own, bridge] = [webgpuDevice(backend.device), bridgeTo(backend)];
    devices.set(backend, {
      ...own,
      description: `${own.description}, shared with TensorFlow.js`,
      bridge: () => (activeWebgpuBackend() === backend ? bridge : undefined),
    });
  }
  return devices.get(backend);
}
