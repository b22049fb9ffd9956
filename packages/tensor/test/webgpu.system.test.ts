import { expect, jest, test } from '@jest/globals';
import { graph } from '@pnode/engine';
import { compute, describeConformance } from '../../engine/test/conformance.js';
import { activeWebgpuBackend } from '../src/webgpu/internals.js';
import { printedBy } from './in-new-process.js';
import { onWebgpuBackend } from './on-webgpu.js';
import { CASES } from './cases.js';
import { expectReplaysToMatch, expectSixAxesToMatch } from './replays.js';

const open = () => onWebgpuBackend('tfjs');

describeConformance('tfjs:webgpu', open, [5]);

test('replays a graph of six axes', async () => expectSixAxesToMatch(await open()));

test.each(CASES)('replays a recording of %s', (name, make) => expectReplaysToMatch(open, [[name, make]], 1));

test('an op that WebGPU refuses is an error, not a wrong number', async () => {
  const [device, x] = [await onWebgpuBackend('tfjs'), graph.variable([3])];
  const gpu = activeWebgpuBackend()!.device;
  const createBindGroup = gpu.createBindGroup.bind(gpu);
  jest.spyOn(gpu, 'createBindGroup').mockImplementationOnce((wanted) => createBindGroup({ ...wanted, entries: [] }));
  await expect(compute(device, [graph.exp(x)])).rejects.toThrow(/WebGPU refused a call/);
});

test("a program shares the device under tfjs's default flags, and ends", () => {
  const script = `
    await pnode.useBackend('webgpu');
    const square = pnode.compile((x) => tf.square(x), { device: await pnode.openDevice('webgpu') });
    console.log(...(await tf.grad(square)(tf.range(1, 4)).data()));`;
  expect(printedBy(script)).toBe('2 4 6\n');
});

test('with no driver, opening says so and leaves tfjs usable', () => {
  const script = `
    const { name, message } = await pnode.openDevice('tfjs:webgpu').catch((error) => error);
    console.log(name, message, tf.add(1, 2).arraySync());`;
  const env = { VK_ICD_FILENAMES: '/dev/null' };
  expect(printedBy(script, env)).toMatch(/^DeviceUnavailableError WebGPU found no GPU.* driver\. 3\n$/);
});
