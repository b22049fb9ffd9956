import { DeviceUnavailableError } from '../device.js';
import type * as Host from './node.js';

export type { Thread } from './node.js';

export const cores: typeof Host.cores = navigator.hardwareConcurrency;

export const canShare: typeof Host.canShare = globalThis.crossOriginIsolated;

/** Only workers may sleep. */
export const canBlock: typeof Host.canBlock = typeof document === 'undefined';

/** A page cannot switch features on. */
export const unlockRelaxedSimd: typeof Host.unlockRelaxedSimd = () => {};

export const loadModule: typeof Host.loadModule = (name) => {
  throw new DeviceUnavailableError(`${name} needs Node.`);
};

export const startThread: typeof Host.startThread = (source, data) => {
  const script = new Blob([`onmessage = (event) => (${source})(event.data);`], { type: 'text/javascript' });
  const url = URL.createObjectURL(script);
  const worker = new Worker(url);
  URL.revokeObjectURL(url);
  worker.postMessage(data);
  return { stop: () => worker.terminate() };
};

export const openNative: typeof Host.openNative = () =>
  Promise.reject(new DeviceUnavailableError('The native device needs Node. In a browser, use wasm.'));

export const openCuda: typeof Host.openCuda = () =>
  Promise.reject(new DeviceUnavailableError('The cuda device needs Node. In a browser, use webgpu.'));

export const mayHaveGpu: typeof Host.mayHaveGpu = () => 'gpu' in navigator;

export const findWebgpu: typeof Host.findWebgpu = async () => {
  if (mayHaveGpu()) return navigator.gpu;
  throw new DeviceUnavailableError('This page has no WebGPU. It needs a recent browser, and HTTPS or localhost.');
};

/** A page cannot ask for that. */
export const collectGarbage: typeof Host.collectGarbage = () => {};
