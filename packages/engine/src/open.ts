import { mayHaveGpu, openCuda, openNative } from '#host';
import { wasmDevice } from './cpu/wasm.js';
import { DeviceUnavailableError, type Device, type DeviceOptions } from './device.js';
import { checkOptions } from './options.js';

const openWebgpu = async (allowSoftware: boolean): Promise<Device> =>
  (await import('./webgpu/device.js')).openWebgpu(allowSoftware);

const OPENERS = {
  cuda: openCuda,
  webgpu: (): Promise<Device> => openWebgpu(true),
  native: openNative,
  wasm: async (options: DeviceOptions): Promise<Device> => wasmDevice(options),
};

/** The engine's own devices, fastest first. */
export const DEVICE_NAMES = Object.keys(OPENERS) as (keyof typeof OPENERS)[];

export type DeviceName = 'auto' | keyof typeof OPENERS;

/**
 * Opens a device by name; `auto` takes the fastest that is present, and never a GPU imitated in software. One that is
 * asked for by name and missing is a `DeviceUnavailableError` that says what to install.
 */
export async function openDevice(name: DeviceName = 'auto', options: DeviceOptions = {}): Promise<Device> {
  checkOptions('openDevice', options, ['threads']);
  if (name !== 'auto') {
    if (Object.hasOwn(OPENERS, name)) return OPENERS[name](options);
    throw new DeviceUnavailableError(`There is no device "${name}". Choose from auto, ${DEVICE_NAMES.join(', ')}.`);
  }
  const gpus = mayHaveGpu() ? [openCuda, () => openWebgpu(false)] : [];
  for (const open of [...gpus, openNative]) {
    try {
      return await open(options);
    } catch (error) {
      if (!(error instanceof DeviceUnavailableError)) throw error;
    }
  }
  return wasmDevice(options);
}
