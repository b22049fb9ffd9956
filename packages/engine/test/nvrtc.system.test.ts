import { expect, test } from '@jest/globals';
import { loadCompiler } from '../src/cuda/compiler.js';
import { cudaTarget } from '../src/cuda/device.js';
import { cudaSource } from '../src/cuda/executable.js';
import { planForGpu } from '../src/gpu/plan.js';
import { DeviceUnavailableError, graph as g } from '../src/index.js';
import { printCuda } from '../src/kernel/print-cuda.js';
import { CASES } from './cases.js';
import { GPU_CASES, withGradients } from './gpu-cases.js';

const compiler = loadCompiler();
const ALL = { ...CASES, ...GPU_CASES };

test.each(Object.keys(ALL))('NVRTC compiles %s and its gradients for an H100, and spills next to nothing', (kind) => {
  const main = withGradients(ALL[kind], 19).outputs.map((output) => [g.variable(output.shape), output] as const);
  const plan = planForGpu({ main }, cudaTarget(132, 49_152, 80e9), printCuda);
  const { cubin, log } = compiler.compile(cudaSource(plan), 'sm_90', ['--ptxas-options=-v']);
  expect(new TextDecoder().decode(cubin.subarray(1, 4))).toBe('ELF');
  const spills = log.match(/\d+(?= bytes spill stores)/g).map(Number);
  expect(spills).toHaveLength(plan.kernels.length);
  expect(Math.max(...spills)).toBeLessThanOrEqual(32);
});

test('a GPU that NVRTC does not know makes the device unavailable', () => {
  expect(() => compiler.compile('', 'sm_20')).toThrow(DeviceUnavailableError);
});
