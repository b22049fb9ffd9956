import { describe, expect, test } from '@jest/globals';
import { MixedRowsError } from '@pnode/engine';
import { RecordingError } from '@pnode/tensor';
import * as tf from '@tensorflow/tfjs-core';
import {
  checkStatus,
  odeint,
  rk4,
  rodas5p,
  SolveStatus,
  TrajectoryError,
  tryOdeint,
  type TensorField,
} from '../../src/index.js';
import { expectNear } from './support.js';

const square: TensorField = (_, y) => tf.square(y);

function failureOf(run: () => unknown): TrajectoryError {
  try {
    run();
  } catch (error) {
    if (error instanceof TrajectoryError) return error;
    throw error;
  }
  throw new Error('The solve did not fail.');
}

describe('a failed solve', () => {
  test('that blows up names the trajectory and the time, and keeps what it reached', () => {
    const error = failureOf(() => odeint(square, tf.tensor([[0.1], [1]]), [10, 10.5, 12]));
    expect(error).toMatchObject({ trajectory: 1, reason: 'stepTooSmall', partial: [[1], [expect.closeTo(2, 3)]] });
    expect(error.t).toBeCloseTo(11, 3);
    expect(error.message).toMatch(/trajectory 1 failed at t = 1[01].*blows up/);
  });

  test('with fixed steps names the last time that was finite', () => {
    const error = failureOf(() => odeint(square, tf.tensor([[1]]), [0, 0.5, 2], { method: rk4, steps: 40 }));
    expect(error).toMatchObject({ trajectory: 0, reason: 'notFinite', t: 0.5 });
  });

  test('that starts from NaN names the component', () => {
    const root: TensorField = (_, y) => tf.sqrt(y);
    expect(failureOf(() => odeint(root, tf.tensor([[1, NaN]]), [0, 1])).message).toMatch(/component 1 of y0/);
    expect(failureOf(() => odeint(root, tf.tensor([[-1, 1]]), [0, 1])).message).toMatch(/component 0 of the field/);
  });

  test('that runs out of steps says so', () => {
    const error = failureOf(() =>
      odeint((t, y) => tf.mul(1e5, tf.sub(t, y)), tf.ones([1, 1]), [0, 1], { maxSteps: 100 }),
    );
    expect(error).toMatchObject({ reason: 'tooManySteps', steps: 100 });
    expect(error.message).toMatch(/Raise maxSteps.*stiff/);
  });

  test('is a status from tryOdeint, whose check throws the same error', async () => {
    const y0 = tf.tensor([[0.25], [1]]);
    const before = tf.memory().numTensors;
    const { ys, status } = tryOdeint(square, y0, [0, 2]);
    expect(tf.memory().numTensors).toBe(before + 2);
    expect(status.arraySync()).toEqual([SolveStatus.ok, SolveStatus.stepTooSmall]);
    expectNear(ys, [0.25, 1, 0.5, NaN]);
    await expect(checkStatus(status)).rejects.toEqual(failureOf(() => odeint(square, y0, [0, 2])));
    await expect(checkStatus(tryOdeint(square, y0, [0, 0.5]).status)).resolves.toBeUndefined();
    await expect(checkStatus(ys)).rejects.toThrow(/status tensor/);
  });
});

describe('bad arguments', () => {
  const y0 = tf.ones([2, 3]);

  test.each<[object, RegExp]>([
    [{ rtoll: 1e-3 }, /no option "rtoll"/],
    [{ rtol: 1e-9 }, /rtol is 1e-9.*float32.*use solve/],
    [{ atol: 0 }, /atol is 0/],
    [{ steps: 2.5 }, /steps is 2.5.*whole number/],
    [{ steps: 10, rtol: 1e-3 }, /rtol is 0.001.*beside steps/],
    [{ maxSteps: 1e9 }, /maxSteps is 1000000000/],
    [{ method: rk4 }, /steps is undefined.*no error estimate/],
    [{ method: 'rk4' }, /method is "rk4".*imported/],
    [{ method: rodas5p }, /method is rodas5p.*explicit/i],
    [{ mu: [1, 2] }, /mu is of type object.*tensor/],
    [{ device: 'wasm' }, /device.*openDevice/],
  ])('the options %#', (options, message) => expect(() => odeint(square, y0, [0, 1], options)).toThrow(message));

  test.each<[unknown, RegExp]>([
    [[], /times.*at least one/],
    [[0, NaN], /times\[1\] is NaN/],
    [[0, 2, 1], /times\[2\] is 1, after 2/],
    [[[0, 1]], /lists of times is 1; expected 2/],
    [[[0, 1], [0]], /length of times\[1\] is 1/],
    [tf.range(0, 3), /times is a float32 tensor/],
  ])('the times %#', (times, message) => expect(() => odeint(square, y0, times as number[])).toThrow(message));

  test('the state and the field', () => {
    expect(() => odeint(square, tf.ones([3]), [0, 1])).toThrow(
      /y0 is a float32 tensor of shape \[3\].*\[batch, states\]/,
    );
    expect(() => odeint((t) => t, y0, [0, 1])).toThrow(/field's result.*\[2, 1\].*\[2, 3\]/);
    expect(() => odeint((_, y) => tf.randomNormal(y.shape), y0, [0, 1])).toThrow(RecordingError);
    expect(() => odeint((_, y) => tf.sub(y, tf.mean(y, 0)), y0, [0, 1])).toThrow(MixedRowsError);
  });
});
