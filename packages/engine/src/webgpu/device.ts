import { findWebgpu } from '#host';
import { DeviceUnavailableError, type Device, type Programs } from '../device.js';
import { powerBelow, THREADS, type GpuTarget } from '../gpu/target.js';
import { compileForWebgpu, type WebgpuExecutable } from './executable.js';

export type { WebgpuExecutable };

export interface WebgpuDevice extends Device {
  readonly gpuDevice: GPUDevice;
  compile<Name extends string>(programs: Programs<Name>): WebgpuExecutable<Name>;
}

/** WebGPU does not tell how many cores a GPU has. Too high a guess costs a small one far less than the reverse. */
const CORES = 96;

const targetOf = (limits: GPUSupportedLimits): GpuTarget => ({
  cores: CORES,
  sharedFloats: limits.maxComputeWorkgroupStorageSize / 4,
  warp: 1,
  bankFloats: powerBelow(Math.min(limits.maxStorageBufferBindingSize, limits.maxBufferSize, 2 ** 31) / 4),
  mostBanks: limits.maxStorageBuffersPerShaderStage,
  memoryFloats: Infinity,
});

const describe = ({ vendor, architecture, device, description }: GPUAdapterInfo): string =>
  [vendor, architecture, device, description].filter(Boolean).join(', ');

export const isSoftware = (info: GPUAdapterInfo): boolean =>
  info.isFallbackAdapter || /swiftshader|llvmpipe|lavapipe|software|basic render/i.test(describe(info));

/** The GPU schedule as WGSL, on a `GPUDevice` that the caller has and keeps. It works within that device's limits. */
export function webgpuDevice(gpuDevice: GPUDevice): WebgpuDevice {
  const { limits, adapterInfo } = gpuDevice;
  const threads = Math.min(limits.maxComputeInvocationsPerWorkgroup, limits.maxComputeWorkgroupSizeX);
  if (threads < THREADS) {
    throw new DeviceUnavailableError(
      `This GPUDevice allows ${threads} threads in a workgroup, and pnode needs WebGPU's default of ${THREADS}.`,
    );
  }
  const target = targetOf(limits);
  return {
    name: 'webgpu',
    description: `WebGPU on ${describe(adapterInfo) || 'a GPU'}${isSoftware(adapterInfo) ? ' (software)' : ''}`,
    gpuDevice,
    compile: (programs) => compileForWebgpu(programs, gpuDevice, target),
  };
}

const RAISED_LIMITS = [
  'maxBufferSize',
  'maxStorageBufferBindingSize',
  'maxStorageBuffersPerShaderStage',
  'maxComputeWorkgroupStorageSize',
] as const;

/** Dawn shuts down once nothing holds its entry point. */
const entryPoints = new WeakMap<GPUDevice, GPU>();

/** Opens the fastest adapter, with as much memory as it offers. */
export async function openWebgpu(allowSoftware = true): Promise<WebgpuDevice> {
  const gpu = await findWebgpu();
  const adapter = await gpu.requestAdapter({ powerPreference: 'high-performance' });
  if (!adapter || (!allowSoftware && isSoftware(adapter.info))) {
    throw new DeviceUnavailableError(
      'WebGPU found no GPU. Install or update its driver (Vulkan on Linux), or use a CPU device.',
    );
  }
  const requiredLimits = Object.fromEntries(RAISED_LIMITS.map((name) => [name, adapter.limits[name]]));
  const gpuDevice = await adapter.requestDevice({ requiredLimits }).catch((cause: unknown) => {
    throw new DeviceUnavailableError(`WebGPU could not open the GPU (${String(cause)}). Use another device.`, {
      cause,
    });
  });
  entryPoints.set(gpuDevice, gpu);
  return webgpuDevice(gpuDevice);
}
