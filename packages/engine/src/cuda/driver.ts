import { loadLibrary } from './library.js';

/** The parameters of the driver's functions, from cuda.h. Handles and device addresses pass as 64-bit numbers. */
export const DRIVER_SIGNATURES = {
  cuInit: 'unsigned int flags',
  cuGetErrorName: 'int error, _Out_ const char** name',
  cuDeviceGet: 'int* device, int ordinal',
  cuDeviceGetName: 'uint8_t* name, int length, int device',
  cuDeviceGetAttribute: 'int* value, int attribute, int device',
  cuDevicePrimaryCtxRetain: 'uint64_t* context, int device',
  cuCtxSetCurrent: 'uint64_t context',
  cuMemGetInfo_v2: 'uint64_t* free, uint64_t* total',
  cuMemAlloc_v2: 'uint64_t* address, size_t bytes',
  cuMemFree_v2: 'uint64_t address',
  cuMemsetD32Async: 'uint64_t address, unsigned int value, size_t count, uint64_t stream',
  cuMemcpyHtoDAsync_v2: 'uint64_t address, const void* source, size_t bytes, uint64_t stream',
  cuMemcpyDtoHAsync_v2: 'void* destination, uint64_t address, size_t bytes, uint64_t stream',
  cuModuleLoadData: 'uint64_t* module, const void* image',
  cuModuleGetFunction: 'uint64_t* kernel, uint64_t module, const char* name',
  cuModuleUnload: 'uint64_t module',
  cuLaunchKernel:
    'uint64_t kernel, unsigned int gridX, unsigned int gridY, unsigned int gridZ, unsigned int blockX, ' +
    'unsigned int blockY, unsigned int blockZ, unsigned int sharedBytes, uint64_t stream, void* parameters, void* extra',
  cuStreamCreate: 'uint64_t* stream, unsigned int flags',
  cuStreamSynchronize: 'uint64_t stream',
  cuStreamDestroy_v2: 'uint64_t stream',
  cuStreamBeginCapture_v2: 'uint64_t stream, int mode',
  cuStreamEndCapture: 'uint64_t stream, uint64_t* graph',
  cuGraphInstantiateWithFlags: 'uint64_t* executable, uint64_t graph, uint64_t flags',
  cuGraphLaunch: 'uint64_t executable, uint64_t stream',
  cuGraphDestroy: 'uint64_t graph',
  cuGraphExecDestroy: 'uint64_t executable',
  cuEventCreate: 'uint64_t* event, unsigned int flags',
  cuEventRecord: 'uint64_t event, uint64_t stream',
  cuEventElapsedTime: 'float* milliseconds, uint64_t start, uint64_t end',
  cuEventDestroy_v2: 'uint64_t event',
} as const;

/** The values of cuda.h that are used here, by their names there. */
export const CU = {
  CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK: 8,
  CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT: 16,
  CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR: 75,
  CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR: 76,
  CU_STREAM_NON_BLOCKING: 1,
  CU_STREAM_CAPTURE_MODE_THREAD_LOCAL: 1,
} as const;

/** The driver's functions. Each throws unless it succeeds. */
export type Driver = Record<keyof typeof DRIVER_SIGNATURES, (...args: unknown[]) => void>;

const NEWER_DRIVER = 'Update the NVIDIA driver, or use an NVRTC that is no newer than it.';

const REMEDIES: Readonly<Record<string, string>> = {
  CUDA_ERROR_OUT_OF_MEMORY:
    'The GPU is out of memory. Close other programs that use it, dispose of what you no longer need, or use fewer runs or times at once.',
  CUDA_ERROR_NO_DEVICE: 'The driver sees no GPU. Check nvidia-smi and CUDA_VISIBLE_DEVICES.',
  CUDA_ERROR_LAUNCH_TIMEOUT:
    "A kernel ran past the display's time limit. Use fewer solver steps, or a GPU with no display.",
  CUDA_ERROR_INVALID_IMAGE: NEWER_DRIVER,
  CUDA_ERROR_NO_BINARY_FOR_GPU: NEWER_DRIVER,
};

export function loadDriver(path = process.platform === 'win32' ? 'nvcuda.dll' : 'libcuda.so.1'): Driver {
  const missing = `The cuda device needs an NVIDIA driver for CUDA 12 or later, and ${path} did not load. Install one, or use another device.`;
  const raw = loadLibrary([path], DRIVER_SIGNATURES, missing);
  function fail(call: string, status: number): never {
    const names: (string | null)[] = [null];
    const name = (raw.cuGetErrorName(status, names) === 0 && names[0]) || `error ${status}`;
    throw new Error(
      `${call} failed with ${name}. ${REMEDIES[name] ?? 'Start the process again, or use another device.'}`,
    );
  }
  const checked = Object.entries(raw).map(([name, call]) => [
    name,
    (...args: unknown[]): void => {
      const status = call(...args);
      if (status !== 0) fail(name, status);
    },
  ]);
  return Object.fromEntries(checked) as Driver;
}
