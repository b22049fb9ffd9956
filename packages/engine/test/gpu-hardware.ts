import { expect, test } from '@jest/globals';
import { openDevice } from '../src/index.js';
import { compute, describeConformance } from './conformance.js';
import { describeGpuSchedule, differenceFromWasm, GPU_CASES, wideDecoder, withGradients } from './gpu-cases.js';

/** What a device must do on a real GPU. */
export function describeHardware(name: 'cuda' | 'webgpu') {
  let opened;
  const open = () => (opened ??= openDevice(name));
  describeConformance(name, open);
  describeGpuSchedule(name, open);

  test(`${name} runs on hardware`, async () => {
    expect((await open()).description).not.toContain('(software)');
  });

  test(`${name} tiles a batch of 400 MB`, async () => {
    expect(await differenceFromWasm(await open(), (random) => wideDecoder(random, 100_003))).toBeLessThan(1e-3);
  });

  test.each(Object.keys(GPU_CASES))(`${name} gives the same bits twice on %s`, async (kind) => {
    const { outputs, feeds } = withGradients(GPU_CASES[kind]);
    const bytes = async () =>
      Buffer.concat((await compute(await open(), outputs, feeds)).map(({ buffer }) => Buffer.from(buffer)));
    expect((await bytes()).equals(await bytes())).toBe(true);
  });
}
