import { join } from 'node:path';
import { DeviceUnavailableError } from '../device.js';
import { loadLibrary, output, textOf } from './library.js';

/** The parameters of NVRTC's functions, from nvrtc.h. */
export const NVRTC_SIGNATURES = {
  nvrtcVersion: 'int* major, int* minor',
  nvrtcCreateProgram: 'uint64_t* program, const char* source, const char* name, int count, void* headers, void* names',
  nvrtcCompileProgram: 'uint64_t program, int count, const char** options',
  nvrtcGetProgramLogSize: 'uint64_t program, uint64_t* size',
  nvrtcGetProgramLog: 'uint64_t program, uint8_t* log',
  nvrtcGetCUBINSize: 'uint64_t program, uint64_t* size',
  nvrtcGetCUBIN: 'uint64_t program, uint8_t* cubin',
  nvrtcDestroyProgram: 'uint64_t* program',
} as const;

/** NVRTC's status for an option that it does not know, such as a GPU that is too new or too old for it. */
const INVALID_OPTION = 5;

export interface CudaCompiler {
  readonly version: string;
  /** Machine code for a GPU such as `sm_90`, and what the compiler had to say. */
  compile(source: string, architecture: string, options?: readonly string[]): { cubin: Uint8Array; log: string };
}

/** Newest first: in the toolkit that the environment names, then wherever the system looks. */
function usualPaths(): string[] {
  const { CUDA_HOME, CUDA_PATH, CONDA_PREFIX } = process.env;
  const roots = [CUDA_HOME, CUDA_PATH, CONDA_PREFIX, '/usr/local/cuda'].filter((root): root is string => !!root);
  const folders = roots.flatMap((root) => ['lib64', 'lib', 'bin', join('bin', 'x64')].map((own) => join(root, own)));
  const names = [13, 12].map((major) =>
    process.platform === 'win32' ? `nvrtc64_${major}0_0.dll` : `libnvrtc.so.${major}`,
  );
  return [...folders, ''].flatMap((folder) => names.map((name) => join(folder, name)));
}

export function loadCompiler(path?: string): CudaCompiler {
  const nvrtc = loadLibrary(
    path === undefined ? usualPaths() : [path],
    NVRTC_SIGNATURES,
    'The cuda device needs NVRTC 12 or 13, which comes with the CUDA toolkit and not with the driver. ' +
      'Install the toolkit, or cuda-nvrtc from conda-forge, and name its folder in CUDA_HOME.',
  );
  function call(name: keyof typeof nvrtc, ...args: unknown[]): void {
    const status = nvrtc[name](...args);
    if (status !== 0)
      throw new Error(`${name} failed with status ${status}. Install NVRTC again, or use another device.`);
  }
  function bytesOf(program: bigint, what: 'ProgramLog' | 'CUBIN'): Uint8Array {
    const bytes = new Uint8Array(Number(output((size) => call(`nvrtcGet${what}Size`, program, size))));
    call(`nvrtcGet${what}`, program, bytes);
    return bytes;
  }
  const [major, minor] = [new Int32Array(1), new Int32Array(1)];
  call('nvrtcVersion', major, minor);
  const version = `${major[0]}.${minor[0]}`;

  const onAllCores = major[0] >= 13 ? ['--split-compile=0', '--ptxas-options=--split-compile=0'] : [];

  return {
    version,
    compile(source, architecture, options = []) {
      const program = output((slot) => call('nvrtcCreateProgram', slot, source, 'kernels.cu', 0, null, null));
      try {
        const all = [`--gpu-architecture=${architecture}`, '--disable-warnings', ...onAllCores, ...options];
        const status = nvrtc.nvrtcCompileProgram(program, all.length, all);
        const log = textOf(bytesOf(program, 'ProgramLog'));
        if (status === 0) return { cubin: bytesOf(program, 'CUBIN'), log };
        const cause = `NVRTC ${version} could not compile for ${architecture} (${log.trim().split('\n').slice(0, 3).join(' ')}).`;
        if (status !== INVALID_OPTION) throw new Error(`${cause} Use another device.`);
        throw new DeviceUnavailableError(`${cause} Name a CUDA toolkit that knows this GPU in CUDA_HOME.`);
      } finally {
        call('nvrtcDestroyProgram', BigUint64Array.of(program));
      }
    },
  };
}
