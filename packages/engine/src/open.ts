import { openNative } from '#host';
import { wasmDevice } from './cpu/wasm.js';
import { DeviceUnavailableError, type Device, type DeviceOptions } from './device.js';
import { checkOptions } from './options.js';

const OPENERS = {
  native: openNative,
  wasm: async (options: DeviceOptions): Promise<Device> => wasmDevice(options),
};

/** The engine's own devices, fastest first. */
export const DEVICE_NAMES = Object.keys(OPENERS) as (keyof typeof OPENERS)[];

export type DeviceName = 'auto' | keyof typeof OPENERS;

/**
 * Opens a device by name; `auto` takes the fastest that is present. One that is asked for by name and missing is a
 * `DeviceUnavailableError` that says what to install.
 */
export async function openDevice(name: DeviceName = 'auto', options: DeviceOptions = {}): Promise<Device> {
  checkOptions('openDevice', options, ['threads']);
  if (name !== 'auto') {
    if (Object.hasOwn(OPENERS, name)) return OPENERS[name](options);
    throw new DeviceUnavailableError(`There is no device "${name}". Choose from auto, ${DEVICE_NAMES.join(', ')}.`);
  }
  for (const own of DEVICE_NAMES.slice(0, -1)) {
    try {
      return await OPENERS[own](options);
    } catch (error) {
      if (!(error instanceof DeviceUnavailableError)) throw error;
    }
  }
  return wasmDevice(options);
}
