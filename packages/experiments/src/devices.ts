import * as engine from '@pnode/engine';

export interface DeviceChoice extends engine.DeviceOptions {
  /** `auto` (the default), or a name that `listDevices` gives. */
  readonly device?: string;
}

/** Opens a device by name. TensorFlow.js is loaded only for a name that is not one of the engine's own. */
export async function openNamedDevice({ device = 'auto', threads }: DeviceChoice = {}): Promise<engine.Device> {
  const own = (['auto', ...engine.DEVICE_NAMES] as const).find((name) => name === device);
  if (own) return engine.openDevice(own, { threads });
  const [tf, tensor] = await Promise.all([import('@tensorflow/tfjs-core'), import('@pnode/tensor')]);
  // Otherwise tfjs prints an advertisement for its Node backend.
  tf.enableProdMode();
  return tensor.openDevice(device as Parameters<typeof tensor.openDevice>[0], { threads });
}

export interface DeviceStatus {
  readonly name: string;
  readonly available: boolean;
  /** What it runs on, or what to install. */
  readonly description: string;
}

/** Tries every device, fastest first, and says which one `auto` takes for training. */
export async function listDevices(): Promise<{ devices: DeviceStatus[]; auto: string }> {
  const { DEVICE_NAMES } = await import('@pnode/tensor');
  const devices: DeviceStatus[] = [];
  for (const name of DEVICE_NAMES) {
    try {
      devices.push({ name, available: true, description: (await openNamedDevice({ device: name })).description });
    } catch (error) {
      if (!(error instanceof engine.DeviceUnavailableError)) throw error;
      devices.push({ name, available: false, description: error.message });
    }
  }
  return { devices, auto: (await openNamedDevice()).name };
}
