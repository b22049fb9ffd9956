import { join } from 'node:path';
import { afterAll, afterEach, describe, expect, test } from '@jest/globals';
import { cudaDevice } from '../src/cuda/device.js';
import { DeviceUnavailableError, graph as g } from '../src/index.js';
import { describeConformance } from './conformance.js';
import { describeGpuSchedule, differenceFromWasm, wideDecoder } from './gpu-cases.js';
import { buildMock } from './mock-cuda.js';

const mock = buildMock();
process.env.XDG_CACHE_HOME = mock.folder;
afterEach(() => mock.configure());
afterAll(mock.remove);

function open(settings = {}) {
  mock.configure(settings);
  return cudaDevice(mock.libraries);
}

describeConformance('mock cuda', () => open());
describeGpuSchedule('a mock cuda card with 132 cores', () => open());
describeGpuSchedule('a mock cuda card with 4 cores', () => open({ cores: 4 }));

describe('the host code', () => {
  const x = g.variable([1000]);
  const programs = { step: [[x, g.add(x, g.mean(g.add(g.mul(x, 0), 1)))] as const] };

  test('runs many steps to a graph, profiles, builds once and frees everything', () => {
    const [device, handles] = [open(), mock.handles()];
    const executable = device.compile(programs);
    const [builds, graphs] = [mock.builds(), mock.graphLaunches()];
    executable.run('step', 259);
    expect(mock.graphLaunches() - graphs).toBeLessThan(10);
    // The mock's clock gains a millisecond for each launch.
    expect(executable.profile('step', 2).map(({ calls, milliseconds }) => [calls, milliseconds])).toEqual([
      [1, 1],
      [1, 1],
    ]);
    expect(executable.readSync(x)[999]).toBe(261);
    expect(executable.source()).toContain('__global__');
    expect(() => executable.write(x, [1, 2], 999)).toThrow(/2 values from element 999 .* 1000/);
    executable.dispose();
    expect(() => executable.run('step')).toThrow(/disposed/);
    device.compile(programs).dispose();
    expect([mock.builds(), mock.handles()]).toEqual([builds, handles]);
  });

  test('tiles a batch that is too large for the card', async () => {
    const device = open({ reported: 2 ** 20, available: 2 ** 20 });
    expect(await differenceFromWasm(device, (random) => wideDecoder(random, 307))).toBeLessThan(1e-4);
  });

  test('says what to do when memory runs out, and keeps nothing', () => {
    expect(() => open({ reported: 1000 }).compile(programs)).toThrow(/needs 1 MiB.*Use fewer runs/);
    const [device, handles] = [open({ available: 4000 }), mock.handles()];
    expect(() => device.compile(programs)).toThrow(/CUDA_ERROR_OUT_OF_MEMORY.*Close other programs/);
    expect(mock.handles()).toBe(handles);
  });

  test('says what is missing', () => {
    const absent = join(mock.folder, 'absent.so');
    expect(() => cudaDevice({ ...mock.libraries, driver: absent })).toThrow(/needs an NVIDIA driver/);
    expect(() => cudaDevice({ ...mock.libraries, nvrtc: absent })).toThrow(/needs NVRTC.*CUDA_HOME/);
    expect(() => open({ cores: 0 })).toThrow(DeviceUnavailableError);
    expect(() => open({ cores: 0 })).toThrow(/sees no GPU/);
  });
});
