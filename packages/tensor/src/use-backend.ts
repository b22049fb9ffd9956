import { DeviceUnavailableError } from '@pnode/engine';
import * as tf from '@tensorflow/tfjs-core';

/** Takes the name as a variable, so that bundlers and type checkers do not look for an optional package. */
const importPeer = (name: string): Promise<unknown> =>
  import(name).catch((cause: unknown) => {
    const [reason] = String(cause).split('\n');
    throw new DeviceUnavailableError(
      `${name} did not load (${reason}). In Node, install it: npm install ${name}. In a page, import it first.`,
      { cause },
    );
  });

/**
 * Supplies two functions of Node's `util` that tfjs-node and tfjs-node-gpu 4.22 call: `isNullOrUndefined`, which Node 23
 * removed, and `isArray`, which warns from Node 22 on. Call it before their first op, as `useBackend('tensorflow')` does.
 */
export function patchNodeForTfjs(): void {
  // A Node that is too old to have this method still has both functions.
  const util = process.getBuiltinModule?.('util');
  if (util) Object.assign(util, { isArray: Array.isArray, isNullOrUndefined: (x: unknown) => (x ?? null) === null });
}

/** The backend registers itself only if it finds WebGPU where a browser has it. */
async function loadWebgpu(): Promise<void> {
  const page = globalThis as { navigator?: { userAgent: string; gpu?: GPU } };
  let gpu = page.navigator?.gpu;
  if (!gpu) {
    const dawn = (await importPeer('webgpu')) as { create(options: string[]): GPU; globals: object };
    gpu = dawn.create([]);
    Object.assign(globalThis, dawn.globals);
    Object.assign((page.navigator ??= { userAgent: '' }), { gpu });
  }
  // Once registered, the backend is tfjs's first choice, even if it cannot start.
  if (!(await gpu.requestAdapter())) {
    throw new DeviceUnavailableError('WebGPU found no GPU for TensorFlow.js. Install or update its driver.');
  }
  await importPeer('@tensorflow/tfjs-backend-webgpu');
}

async function loadTensorflow(): Promise<void> {
  await importPeer('@tensorflow/tfjs-node-gpu');
}

const LOADERS = { webgpu: loadWebgpu, tensorflow: loadTensorflow };

export type BackendName = keyof typeof LOADERS;

/** The backends that `useBackend` can load. */
export const BACKEND_NAMES = Object.keys(LOADERS) as readonly BackendName[];

/**
 * Makes `webgpu` (@tensorflow/tfjs-backend-webgpu, over Dawn in Node) or `tensorflow` (@tensorflow/tfjs-node-gpu) the
 * active tfjs backend. Its package is loaded unless the backend is registered already, as it must be in a page. One
 * that cannot run is a `DeviceUnavailableError` that says what to install.
 */
export async function useBackend(name: BackendName): Promise<void> {
  if (!BACKEND_NAMES.includes(name)) {
    throw new RangeError(`useBackend: got "${name}"; expected ${BACKEND_NAMES.join(' or ')}. Try tf.setBackend.`);
  }
  if (!tf.findBackendFactory(name)) await LOADERS[name]();
  if (name === 'tensorflow') patchNodeForTfjs();
  if (!tf.findBackendFactory(name)) {
    throw new DeviceUnavailableError(
      `The ${name} backend did not register itself. In Node, call useBackend before anything imports its package.`,
    );
  }
  if (!(await tf.setBackend(name))) {
    throw new DeviceUnavailableError(`TensorFlow.js could not start its ${name} backend. Use another device.`);
  }
}
