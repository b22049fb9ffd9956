import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DeviceUnavailableError, type Device } from '../device.js';
import type { GpuTarget } from '../gpu/target.js';
import { cachedFile } from '../native/cache.js';
import { loadCompiler } from './compiler.js';
import { CU, loadDriver } from './driver.js';
import { compileForCuda, type Card } from './executable.js';
import { output, textOf } from './library.js';

/** The files to load, in place of the usual ones. */
export interface CudaLibraries {
  readonly driver?: string;
  readonly nvrtc?: string;
}

/** What to leave of the free memory, for the driver's own use. */
const SPARE_FRACTION = 0.1;

/** The schedule's view of a GPU that has `cores` multiprocessors. */
export const cudaTarget = (cores: number, sharedBytes: number, freeBytes: number): GpuTarget => ({
  cores,
  sharedFloats: sharedBytes / 4,
  warp: 32,
  // Indices within a bank are signed 32-bit numbers.
  bankFloats: 2 ** 30,
  mostBanks: Infinity,
  memoryFloats: ((1 - SPARE_FRACTION) * freeBytes) / 4,
});

function open(libraries: CudaLibraries): Device {
  const driver = loadDriver(libraries.driver);
  driver.cuInit(0);
  const number = new Int32Array(1);
  driver.cuDeviceGet(number, 0);
  const [gpu] = number;
  function attribute(name: keyof typeof CU): number {
    driver.cuDeviceGetAttribute(number, CU[name], gpu);
    return number[0];
  }
  const cores = attribute('CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT');
  const sharedBytes = attribute('CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK');
  const capability = (['MAJOR', 'MINOR'] as const).map((own) =>
    attribute(`CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_${own}`),
  );
  const architecture = `sm_${capability.join('')}`;
  const name = new Uint8Array(256);
  driver.cuDeviceGetName(name, name.length, gpu);
  const compiler = loadCompiler(libraries.nvrtc);
  const context = output((slot) => driver.cuDevicePrimaryCtxRetain(slot, gpu));

  const card: Card = {
    driver,
    enter: () => driver.cuCtxSetCurrent(context),
    target: () =>
      cudaTarget(cores, sharedBytes, Number(output((free) => driver.cuMemGetInfo_v2(free, new BigUint64Array(1))))),
    build: (source) =>
      readFileSync(
        cachedFile([compiler.version, architecture, source], 'cubin', (folder) => {
          const path = join(folder, 'kernels.cubin');
          writeFileSync(path, compiler.compile(source, architecture).cubin);
          return path;
        }),
      ),
  };
  // A compiler that does not suit the GPU or the driver shows now, while `auto` can still choose another device.
  compileForCuda({}, card).dispose();
  return {
    name: 'cuda',
    description: `${textOf(name)}, ${cores} multiprocessors, ${architecture}, NVRTC ${compiler.version}`,
    compile: (programs) => compileForCuda(programs, card),
  };
}

/** The GPU schedule as CUDA C, on the first visible GPU. Builds are cached by source, compiler and architecture. */
export function cudaDevice(libraries: CudaLibraries = {}): Device {
  try {
    return open(libraries);
  } catch (cause) {
    if (cause instanceof DeviceUnavailableError || !(cause instanceof Error)) throw cause;
    throw new DeviceUnavailableError(`The cuda device cannot start. ${cause.message}`, { cause });
  }
}
