// What browser.system.test.ts runs in a page.
import { openDevice } from '@pnode/engine';
import { predictOn, shortFit, type FitSize } from './short-fit.js';

/** For each helper thread, whether it has loaded the kernels, looked for tasks and gone to sleep. */
const helpers: (() => boolean)[] = [];

globalThis.Worker = class extends Worker {
  override postMessage(briefing: { memory: WebAssembly.Memory; at: { sleepers: number } }): void {
    helpers.push(() => Atomics.load(new Int32Array(briefing.memory.buffer), briefing.at.sleepers) > 0);
    super.postMessage(briefing);
  }

  /** Helpers outlive their fit, so that they can be asked about. */
  override terminate(): void {}
};

export const sleepingHelpers = (): number => helpers.filter((isAsleep) => isAsleep()).length;

export async function fitInPage(name: 'wasm' | 'webgpu', size: FitSize) {
  const device = await openDevice(name, { threads: 2 });
  const model = await shortFit(device, size);
  const bytes = model.toBytes();
  const prediction = await predictOn(device, bytes);
  const { score } = model.training;
  return { description: device.description, score, bytes: [...bytes], prediction, helpers: helpers.length };
}
