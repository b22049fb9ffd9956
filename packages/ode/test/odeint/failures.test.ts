import { describe, expect, test } from '@jest/globals';
import { MixedRowsError } from '@pnode/engine';
import { RecordingError } from '@pnode/tensor';
import * as tf from '@tensorflow/tfjs-core';
import {
  checkStatus,
  continuousAdjoint,
  odeint,
  rk4,
  rodas4,
  rodas5p,
  TrajectoryStatus,
  tryOdeint,
  type TensorField,
} from '../../src/index.js';
import { column, expectNear, failureOf, linear, oscillator } from './support.js';

const square: TensorField = (_, y) => tf.square(y);

describe('a failed solve', () => {
  test('with equal steps names the last time that was finite', () => {
    const error = failureOf(() => odeint(square, column(1), [0, 0.5, 2], { method: rk4, steps: 40 }));
    expect(error).toMatchObject({ reason: 'blowUp', t: expect.closeTo(1.05, 0.5), step: expect.closeTo(0.05, 6) });
    expect(error.partial).toEqual([[1], [expect.closeTo(2, 3)]]);
  });

  test('that overflows is a blow-up, in reverse time too', () => {
    expect(failureOf(() => odeint(linear, column(1), [0, -100], { mu: tf.scalar(-1) })).reason).toBe('blowUp');
  });

  test('that runs out of steps, and is not stiff, says so', () => {
    const error = failureOf(() => odeint(oscillator, tf.ones([1, 2]), [0, 100], { mu: tf.scalar(1), maxSteps: 50 }));
    expect(error).toMatchObject({
      reason: 'tooManySteps',
      steps: 50,
      message: expect.stringMatching(/Raise maxSteps/),
    });
  });

  test('at a large jump that was not declared says so', () => {
    const error = failureOf(() => odeint((t) => tf.mul(1e6, tf.step(tf.sub(t, 0.7))), column(0), [0, 1]));
    expect(error).toMatchObject({
      reason: 'stepTooSmall',
      t: expect.closeTo(0.7, 4),
      message: expect.stringMatching(/jumps/),
    });
  });

  test('is a status from tryOdeint, whose check throws the same error', async () => {
    const y0 = column(0.25, 1);
    const before = tf.memory().numTensors;
    const { ys, status } = tryOdeint(square, y0, [0, 2]);
    expect(tf.memory().numTensors).toBe(before + 2);
    expect(status.arraySync()).toEqual([TrajectoryStatus.ok, TrajectoryStatus.blowUp]);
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
    [{ method: rodas5p }, /method is rodas5p.*explicit.*rodas4/],
    [{ method: { ...rk4, b: [1, 1, 1, 1] }, steps: 4 }, /in "rk4", b has order 0/],
    [{ atol: [1, 1] }, /length of atol is 2; expected 3/],
    [{ rtol: [1e-3, 0, 1e-3] }, /rtol\[1\] is 0/],
    [{ firstStep: -1 }, /firstStep is -1.*positive/],
    [{ jumps: 0.5 }, /jumps is of type number.*array/],
    [{ jumps: [NaN] }, /jumps\[0\] is NaN/],
    [{ chunk: 0 }, /chunk is 0/],
    [{ gradient: 'adjoint' }, /gradient is "adjoint".*imported/],
    [{ gradient: continuousAdjoint, method: rodas4 }, /gradient is continuousAdjoint.*with rodas4/],
    [{ forcing: { times: [0, 0], values: y0 } }, /forcing.times\[1\] is 0, after 0/],
    [{ forcing: { times: [0], values: y0 } }, /forcing.values.*\[2, 3\].*\[1, channels\]/],
    [{ forcing: { times: [0, 1], values: y0, held: true } }, /no option "held"/],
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

  test('times that float32 cannot carry, to a field that reads them', () => {
    expect(() => odeint((t, y) => tf.mul(t, y), y0, [1.7e9, 1.7e9 + 60])).toThrow(/field reads t.*from the start/);
  });

  test('the state and the field', () => {
    expect(() => odeint(square, tf.ones([1, 33]), [0, 1], { method: rodas4 })).toThrow(/33; expected at most 32/);
    expect(() => odeint(square, tf.ones([3]), [0, 1])).toThrow(
      /y0 is a float32 tensor of shape \[3\].*\[batch, states\]/,
    );
    expect(() => odeint((t) => t, y0, [0, 1])).toThrow(/field's result.*\[2, 1\].*\[2, 3\]/);
    expect(() => odeint((_, y) => tf.randomNormal(y.shape), y0, [0, 1])).toThrow(RecordingError);
    expect(() => odeint((_, y) => tf.sub(y, tf.mean(y, 0)), y0, [0, 1])).toThrow(MixedRowsError);
  });
});
