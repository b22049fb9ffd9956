import { describe, expect, test } from '@jest/globals';
import { graph, oracleDevice, range, type Device } from '@pnode/engine';
import * as tf from '@tensorflow/tfjs-core';
import { applyGraph, clearCompiled, closureOf, compile, record, tfjsDevice } from '../src/index.js';
import { expectClose, expectLikeTfjs, random } from './support.js';

/** The oracle, counting the executables that it has made and that are alive. */
function countingDevice(): Device & { made: number; alive: number } {
  const device = {
    ...oracleDevice,
    made: 0,
    alive: 0,
    compile: ((programs) => {
      device.made++;
      device.alive++;
      return { ...oracleDevice.compile(programs), dispose: () => device.alive-- };
    }) as Device['compile'],
  };
  return device;
}

describe('compile', () => {
  test('gives the values and gradients of the plain function, on wasm', () => {
    const weights = tf.variable(random([4, 3]));
    const plain = (x: tf.Tensor): tf.Tensor[] => [tf.tanh(tf.matMul(x, weights)), tf.sum(x)];
    const [x, fast] = [tf.variable(random([5, 4])), compile(plain)];
    fast(x).forEach((y, i) => expectClose(y.dataSync(), plain(x)[i].dataSync()));
    const [actual, expected] = [fast, plain].map(
      (fn) => tf.variableGrads(() => tf.mean(tf.square(fn(x)[0])), [x, weights]).grads,
    );
    for (const { name } of [x, weights]) expectClose(actual[name].dataSync(), expected[name].dataSync());
  });

  test('new values never compile again, and are never stale', () => {
    const device = countingDevice();
    const shift = tf.variable(tf.scalar(0));
    for (const k of [2, 3, 4]) {
      shift.assign(tf.scalar(10 * k));
      const fn = compile((x) => tf.add(tf.mul(tf.mul(x, k), [k, -k]), shift), { device });
      expectClose(fn(tf.tensor([1, 2])).dataSync(), [k * k + 10 * k, -2 * k * k + 10 * k]);
      expectClose(
        tf
          .grad(fn)(tf.tensor([1, 2]))
          .dataSync(),
        [k * k, -k * k],
      );
    }
    expect(device.made).toBe(2);
  });

  test('a gradient uses the values of its own call', () => {
    const square = compile((x) => tf.square(x), { device: oracleDevice });
    expectClose(
      tf
        .grad((x) => square(square(x)))(tf.scalar(2))
        .dataSync(),
      [32],
    );
  });

  test('the cache is bounded, and a gradient survives being dropped from it', () => {
    const device = countingDevice();
    const total = compile((x) => tf.sum(x), { device });
    const gradient = tf.grad((x) => tf.addN(range(40).map((n) => total(tf.tile(x, [n + 1])))))(tf.tensor([1]));
    expectClose(gradient.dataSync(), [820]);
    expect(device.alive).toBeLessThanOrEqual(24);
    clearCompiled();
    expect(device.alive).toBe(0);
  });

  test('leaves only its results, once the cache is cleared', () => {
    const x = random([3]);
    const before = tf.memory().numTensors;
    tf.grad(compile((own) => tf.sin(own), { device: tfjsDevice() }))(x).dispose();
    clearCompiled();
    expect(tf.memory().numTensors).toBe(before);
  });

  test('joins a recording', () => {
    const scale = random([3]);
    expectLikeTfjs(
      (x) => compile((own) => tf.mul(tf.add(own, x), scale), { device: oracleDevice })(tf.sin(x)),
      [random([3])],
    );
  });

  test('refuses nested tf.grad, and a device that cannot be read at once', () => {
    const cube = compile((x) => tf.pow(x, 3), { device: oracleDevice });
    expect(() => tf.grad(tf.grad(cube))(tf.scalar(2))).toThrow(/Nested tf.grad/);
    const slow: Device = { ...oracleDevice, compile: (own) => ({ ...oracleDevice.compile(own), readSync: undefined }) };
    expect(() => applyGraph({ key: 'same', build: (nodes) => nodes }, [tf.scalar(1)], slow)).toThrow(/synchronously/);
  });
});

test('closures have the same key just when their structure is the same', () => {
  const keyOf = (fn: (x: tf.Tensor) => tf.Tensor): string => {
    const parameters = [graph.variable([2, 2])];
    return closureOf(record(fn, parameters), parameters).key;
  };
  const looped = (factor: number, limit: number) => (x: tf.Tensor) =>
    applyGraph(
      {
        key: '',
        build: (carry) => [...graph.loop({ carry, limit }, ([y]) => ({ carry: [graph.mul(y, factor)] })).carry],
      },
      [x],
    )[0];
  const functions: ((x: tf.Tensor) => tf.Tensor)[] = [
    (x) => tf.sub(x, 2),
    (x) => tf.sub(2, x),
    (x) => tf.sum(x, 0),
    (x) => tf.sum(x, 1),
    (x) => tf.slice(x, 0, 1),
    (x) => tf.slice(x, 1, 1),
    looped(2, 3),
    looped(3, 3),
    looped(2, 4),
  ];
  expect(new Set(functions.map(keyOf)).size).toBe(functions.length);
  expect(functions.map(keyOf)).toEqual(functions.map(keyOf));
});
