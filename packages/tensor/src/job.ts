import type { Device, Executable, Node } from '@pnode/engine';

/** Variables whose values a job needs before it can go on. */
export interface Reading {
  readonly device: Device;
  readonly executable: Executable;
  readonly variables: readonly Node[];
}

/** Work on a device that yields each time it needs results, so that the same code serves devices that cannot wait. */
export type Job<T> = Generator<Reading, T, Float32Array[]>;

/** What to do instead, where a result is needed at once and cannot be had. */
export const WITHOUT_WAITING =
  'For a solve with no gradient, await odeintAsync. Otherwise put tfjs on its webgpu backend and pass the device ' +
  "from openDevice('webgpu') of @pnode/tensor, or use the wasm or native device with tf.setBackend('cpu').";

/** Runs a job to its end without yielding. Throws on a device that has no `readSync`. */
export function finishNow<T>(job: Job<T>): T {
  let step = job.next();
  while (!step.done) {
    const { device, executable, variables } = step.value;
    const read = executable.readSync?.bind(executable);
    if (!read) throw new Error(`The ${device.name} device cannot be read synchronously. ${WITHOUT_WAITING}`);
    step = job.next(variables.map((variable) => read(variable)));
  }
  return step.value;
}

/** Runs a job to its end on any device. Reads are asked for at once, so other jobs may run while it waits. */
export async function finishLater<T>(job: Job<T>): Promise<T> {
  let step = job.next();
  while (!step.done) {
    const { executable, variables } = step.value;
    step = job.next(await Promise.all(variables.map((variable) => executable.read(variable))));
  }
  return step.value;
}
