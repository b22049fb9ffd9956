import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { Worker } from 'node:worker_threads';
import { DeviceUnavailableError, type Device, type DeviceOptions } from '../device.js';

export interface Thread {
  stop(): void;
}

export const cores = availableParallelism();

/** Whether memory can be shared between threads. */
export const canShare: boolean = true;

/** Whether this thread may sleep in `Atomics.wait`. */
export const canBlock: boolean = true;

/** Node 20 has relaxed SIMD behind a flag. Later versions have it on, and complain about the flag. */
export const unlockRelaxedSimd = (): void => setFlagsFromString('--experimental-wasm-relaxed-simd');

/** Loads one of the engine's own dependencies. */
export const loadModule = (name: string): unknown => createRequire(import.meta.url)(name);

const preparations = new Set<() => void>();

const prepareAll = (): void => preparations.forEach((prepare) => prepare());

/** Losing a helper costs only time. This is no closure, as the worker would keep the memory alive through one. */
const warnOfLoss = (error: Error): void => process.emitWarning(`A pnode helper thread stopped: ${error.message}`);

/**
 * Calls the function whose text is `source`, with `data` and that thread's `loadModule`, on a new thread that does not
 * keep the process alive. `prepareToStop` runs before the thread is stopped, also when the process exits.
 */
export function startThread(source: string, data: unknown, prepareToStop: () => void): Thread {
  const load = `require('node:module').createRequire(${JSON.stringify(import.meta.url)})`;
  const script = `(${source})(require('node:worker_threads').workerData, ${load})`;
  const worker = new Worker(script, { eval: true, workerData: data, execArgv: [] });
  worker.on('error', warnOfLoss);
  worker.unref();
  if (!process.listeners('exit').includes(prepareAll)) process.on('exit', prepareAll);
  preparations.add(prepareToStop);
  return {
    stop() {
      prepareToStop();
      preparations.delete(prepareToStop);
      void worker.terminate();
    },
  };
}

/** Frees what is unreachable, now. */
export function collectGarbage(): void {
  setFlagsFromString('--expose-gc');
  (runInNewContext('gc') as () => void)();
}

export const openNative = async (options: DeviceOptions): Promise<Device> =>
  (await import('../native/device.js')).nativeDevice(options, cores);

export async function openCuda(): Promise<Device> {
  const { cudaDevice } = await import('../cuda/device.js').catch((cause: unknown) => {
    throw new DeviceUnavailableError('The cuda device needs the optional package koffi. Run "npm install koffi".', {
      cause,
    });
  });
  return cudaDevice();
}

/** False if there is surely no GPU. It is much quicker to tell than by loading a driver. */
export const mayHaveGpu = (): boolean =>
  process.platform !== 'linux' || ['/dev/dri', '/dev/nvidiactl', '/dev/dxg'].some((path) => existsSync(path));

/** WebGPU's entry point: the one that the program has set up, or else Dawn's. */
export async function findWebgpu(): Promise<GPU> {
  const given = (globalThis.navigator as Navigator | undefined)?.gpu;
  if (given) return given;
  // Bundlers and type checkers must not look for an optional package.
  const name = 'webgpu';
  const dawn = (await import(name).catch((cause: unknown) => {
    const remedy = 'In Node, the webgpu device needs Dawn, which did not load. Install it: npm install webgpu';
    throw new DeviceUnavailableError(remedy, { cause });
  })) as { create(options: string[]): GPU };
  return dawn.create([]);
}
