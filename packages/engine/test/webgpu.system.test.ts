import { execFileSync } from 'node:child_process';
import { expect, test } from '@jest/globals';
import { create } from 'webgpu';
import { DeviceUnavailableError, evaluate, graph as g, range } from '../src/index.js';
import { openWebgpu, webgpuDevice } from '../src/webgpu/device.js';
import { compute, describeConformance } from './conformance.js';
import { describeGpuSchedule, differenceFromWasm, wideDecoder } from './gpu-cases.js';

const dawn = create([]);
const withDefaultLimits = async () => webgpuDevice(await (await dawn.requestAdapter()).requestDevice());
const shared = withDefaultLimits();

describeConformance('webgpu', () => shared);
describeGpuSchedule('webgpu', () => shared);

const x = g.variable([4]);
const doubling = { step: [[x, g.mul(x, 2)] as const] };
const [COPY_SOURCE, COPY_DESTINATION] = [4, 8];

test('tiles a batch and spreads it over buffers, within the limits that it is told', async () => {
  const { gpuDevice } = await shared;
  const small = { maxStorageBufferBindingSize: 2 ** 18, maxComputeWorkgroupsPerDimension: 50 };
  const limits = new Proxy({}, { get: (_, name) => small[name] ?? gpuDevice.limits[name] });
  const get = (_, name) => (name === 'limits' ? limits : (gpuDevice[name].bind?.(gpuDevice) ?? gpuDevice[name]));
  const device = webgpuDevice(new Proxy({}, { get }) as GPUDevice);
  expect(await differenceFromWasm(device, (random) => wideDecoder(random, 307))).toBeLessThan(1e-4);
});

test('refuses a variable that no buffer can hold', async () => {
  const [device, large] = [await shared, g.variable([2 ** 25 + 1])];
  expect(() => device.compile({ step: [[large, g.neg(large)]] })).toThrow(/129 MiB.*allows 128 MiB.*Use fewer/);
});

test('tells NaN and infinity from numbers', async () => {
  const [values, given] = [g.variable([4]), [NaN, Infinity, -Infinity, 3e38]];
  const outputs = [g.finite(values), g.equal(values, values), g.lessEqual(values, 0), g.maximum(values, 1)];
  const results = await compute(await shared, [...outputs, g.div(g.broadcast(0, [1]), 0)], new Map([[values, given]]));
  expect(results.map((own) => [...own])).toEqual([
    [0, 0, 0, 1],
    [0, 1, 1, 1],
    [0, 0, 1, 0],
    [1, Infinity, 1, Math.fround(3e38)],
    [NaN],
  ]);
});

test('keeps the digits that a compiler could reorder away', async () => {
  const given = g.constant([-40, -12, -1e-6, 3e-5, 0.3, 9]);
  const outputs = [
    g.map('log1p', g.abs(given)),
    ...(['softplus', 'elu', 'tanh', 'sin'] as const).map((fn) => g.map(fn, given)),
  ];
  const [actual, expected] = [await compute(await shared, outputs), evaluate(outputs)];
  const errors = expected.flatMap((own, i) => Array.from(own, (y, at) => Math.abs(actual[i][at] / y - 1)));
  expect(Math.max(...errors)).toBeLessThan(1e-5);
});

test("copies variables from and to the caller's buffers", async () => {
  const device = await shared;
  const [first, second] = range(2).map(() => device.compile(doubling));
  const buffer = device.gpuDevice.createBuffer({ size: 32, usage: COPY_SOURCE | COPY_DESTINATION });
  device.gpuDevice.queue.writeBuffer(buffer, 0, Float32Array.of(1, 2, 3, 4));
  first.copyFrom(x, buffer);
  first.run('step', 2);
  first.copyTo(x, buffer, 16);
  second.copyFrom(x, buffer, 8);
  await first.finished();
  expect([...(await second.read(x))]).toEqual([3, 4, 4, 8]);
});

test('gives no numbers after a call has been refused', async () => {
  const device = await shared;
  const executable = device.compile(doubling);
  executable.copyFrom(x, device.gpuDevice.createBuffer({ size: 4, usage: COPY_SOURCE }));
  await expect(executable.read(x)).rejects.toThrow(/WebGPU refused a call/);
  expect(() => executable.run('step')).toThrow(/WebGPU refused a call/);
});

test('gives no numbers from a lost device', async () => {
  const device = await withDefaultLimits();
  const executable = device.compile(doubling);
  device.gpuDevice.destroy();
  await expect(executable.read(x)).rejects.toThrow(/lost/);
  await expect(executable.finished()).rejects.toThrow(/lost/);
});

test('is not taken by auto when it is software', async () => {
  await expect(openWebgpu(false)).rejects.toThrow(DeviceUnavailableError);
});

test('opens by name, outlives a garbage collection, and lets the process end', () => {
  const script = `
    import { graph, openDevice } from '${new URL('../src/index.ts', import.meta.url).href}';
    const [device, x] = [await openDevice('webgpu'), graph.variable([])];
    const executable = device.compile({ step: [[x, graph.add(x, 1)]] });
    gc();
    await new Promise((resolve) => setTimeout(resolve, 20));
    executable.run('step', 600);
    console.log(device.description, ...(await executable.read(x)));`;
  const flags = ['--expose-gc', '--conditions=@pnode/source', '--import=tsx', '--input-type=module'];
  const printed = execFileSync(process.execPath, [...flags, '-e', script], { timeout: 60_000, stdio: 'pipe' });
  expect(String(printed)).toMatch(/\(software\) 600\n$/);
});
