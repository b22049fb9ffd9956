import { afterAll, beforeAll, describe, expect, jest, test } from '@jest/globals';
import { graph, type Executable, type Node } from '@pnode/engine';
import { MathBackendCPU } from '@tensorflow/tfjs-backend-cpu';
import * as tf from '@tensorflow/tfjs-core';
import { describeConformance } from '../../engine/test/conformance.js';
import { openDevice, tfjsDevice } from '../src/index.js';
import { CASES } from './cases.js';
import { expectReplaysToMatch, expectSixAxesToMatch } from './replays.js';

// The cpu backend that one test registers for itself advertises tfjs-node.
jest.spyOn(console, 'warn').mockImplementation(() => {});

describeConformance('tfjs', () => openDevice('tfjs'), [3, 7]);

/** Doubles each row until it passes 20, with noise on the way, and counts the passes. */
function doubling(): { x: Node; total: Node; executable: Executable<'main'> } {
  const [x, total] = [graph.variable([3]), graph.variable([3])];
  const { carry, count } = graph.loop({ carry: [x], limit: 10 }, ([own]) => ({
    carry: [graph.add(graph.mul(own, 2), graph.floor(graph.map('noise', own, 1)))],
    more: graph.less(own, 10),
  }));
  const executable = tfjsDevice().compile({
    main: [
      [x, carry[0]],
      [total, graph.add(total, count)],
    ],
  });
  return { x, total, executable };
}

describe('the tfjs device', () => {
  test('matches the oracle on recorded functions and their gradients', () =>
    expectReplaysToMatch(() => openDevice('tfjs'), CASES, 2));

  test('matches the oracle on six axes', () => expectSixAxesToMatch(tfjsDevice()));

  test('keeps its variables through a tidy, and leaves no tensor once disposed', () => {
    const before = tf.memory().numTensors;
    const { x, total, executable } = doubling();
    tf.tidy(() => {
      executable.write(x, [1, 7, 30]);
      executable.run('main');
    });
    executable.write(x, [3], 2);
    expect([...(executable.readSync?.(x) ?? [])]).toEqual([32, 28, 3]);
    expect([...(executable.readSync?.(total) ?? [])]).toEqual([5, 2, 1]);
    expect(() => executable.write(x, [1, 2], 2)).toThrow(/2 values from 2 on.*\[3\]/);
    executable.dispose();
    expect(tf.memory().numTensors).toBe(before);
  });

  test('names every device when asked for an unknown one', async () => {
    await expect(openDevice('gpu' as 'auto')).rejects.toThrow(/no device "gpu".*wasm, tfjs/);
    await expect(openDevice('tfjs:webgl' as 'auto')).rejects.toThrow(/no device "tfjs:webgl".*tfjs:webgpu/);
    expect((await openDevice('wasm', { threads: 1 })).name).toBe('wasm');
  });
});

describe('on a backend that cannot be read synchronously', () => {
  beforeAll(async () => {
    tf.copyRegisteredKernels('cpu', 'webgpu');
    const device = { lost: new Promise(() => {}), pushErrorScope() {}, popErrorScope: async () => null };
    tf.registerBackend('webgpu', () => Object.assign(new MathBackendCPU(), { device }));
    await tf.setBackend('webgpu');
  });
  afterAll(() => tf.setBackend('cpu'));

  const settle = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

  test('calls take effect in order, and dataSync is never called', async () => {
    const dataSync = jest.spyOn(tf.Tensor.prototype, 'dataSync');
    const before = tf.memory().numTensors;
    const { x, total, executable } = doubling();
    expect('readSync' in executable).toBe(false);
    executable.write(x, [1, 7, 30]);
    executable.run('main');
    const first = executable.read(x);
    executable.write(x, [3], 2);
    executable.run('main');
    const second = executable.read(total);
    executable.dispose();
    expect([[...(await first)], [...(await second)]]).toEqual([
      [32, 28, 60],
      [6, 3, 4],
    ]);
    await settle();
    expect(tf.memory().numTensors).toBe(before);
    expect(dataSync).not.toHaveBeenCalled();
    dataSync.mockRestore();
  });

  test('a failed run is reported by the next read, and leaks nothing', async () => {
    const before = tf.memory().numTensors;
    const { x, executable } = doubling();
    const data = jest.spyOn(tf.Tensor.prototype, 'data').mockRejectedValueOnce(new Error('device lost'));
    executable.run('main');
    await expect(executable.read(x)).rejects.toMatchObject({ cause: { message: 'device lost' } });
    executable.dispose();
    await settle();
    expect(tf.memory().numTensors).toBe(before);
    data.mockRestore();
  });
});
