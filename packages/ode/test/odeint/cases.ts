import { describe, expect, test } from '@jest/globals';
import { range, type Device } from '@pnode/engine';
import { clearCompiled } from '@pnode/tensor';
import * as tf from '@tensorflow/tfjs-core';
import {
  checkStatus,
  odeint,
  rodas4,
  TrajectoryError,
  TrajectoryStatus,
  tryOdeint,
  type GradientMode,
  type TensorField,
} from '../../src/index.js';
import { column, expectNear, failureOf, last, linear, MODES, oscillator } from './support.js';

const square: TensorField = (_, y) => tf.square(y);
const sink: TensorField = (_, y, k) => tf.neg(tf.mul(k, tf.sqrt(y)));
const damped: TensorField = (t, y, k) => tf.mul(k, tf.sub(tf.cos(t), y));

/** `yes` where `inside` holds, and `no` elsewhere. */
const either = (inside: tf.Tensor, yes: tf.Tensor | number, no: number): tf.Tensor => tf.where(inside, yes, no);

interface Effort {
  /** The gradient modes to try. */
  readonly modes?: readonly GradientMode[];
  /** How many easy trajectories surround a hard one, and how many solves are checked for leaks. */
  readonly crowd?: number;
  readonly repeats?: number;
}

/** Inputs on which other solvers have failed, for any device that can be read synchronously. */
export function describeHardCases(device: Device, { modes = MODES, crowd = 9999, repeats = 100 }: Effort = {}): void {
  describe(`hard cases on ${device.name}`, () => {
    test('a blow-up is an error with the time, the step and the partial result', () => {
      const error = failureOf(() => odeint(square, column(0.1, 1), [0, 0.5, 2], { device, rtol: 1e-4 }));
      expect(error).toMatchObject({ trajectory: 1, reason: 'blowUp', partial: [[1], [expect.closeTo(2, 3)]] });
      expect(error.t).toBeCloseTo(1, 3);
      expect(error.step).toBeGreaterThan(1e-8);
      expect(error.step).toBeLessThan(1e-5);
      expect(error.message).toMatch(/trajectory 1 failed at t = [01].*with a step of \d.*blows up in component 0/);
    });

    test('NaN and stiffness read differently', () => {
      const edge: TensorField = (t) => either(tf.less(t, 0.5), 1, NaN);
      const broken = failureOf(() => odeint(edge, column(0), [0, 1], { device }));
      expect(broken).toMatchObject({ reason: 'notFinite', t: expect.closeTo(0.5, 4) });
      const stiff = failureOf(() => odeint(damped, column(0), [0, 1], { device, mu: tf.scalar(1e5), maxSteps: 40 }));
      expect(stiff).toMatchObject({ reason: 'stiff', steps: 40, message: expect.stringMatching(/stiff.*rodas4/) });
    });

    test('NaN at the start names the component', () => {
      const failureFrom = (y0: number[]): TrajectoryError =>
        failureOf(() => odeint(sink, tf.tensor([y0]), [0, 1], { device, mu: tf.scalar(1) }));
      expect(failureFrom([1, NaN])).toMatchObject({ t: 0, component: 1, message: expect.stringMatching(/1 of y0/) });
      expect(failureFrom([-1, 1])).toMatchObject({
        t: 0,
        component: 0,
        message: expect.stringMatching(/0 of the field/),
      });
    });

    test.each([
      ['<', tf.less],
      ['≤', tf.lessEqual],
    ])('a short pulse between declared jumps, written with %s', (_, compare) => {
      const pulse: TensorField = (t) => either(tf.logicalAnd(compare(5, t), compare(t, 5.01)), 1, 0);
      expectNear(odeint(pulse, column(0), [0, 10], { device, jumps: [5.01, 5] }), [0, 0.01], 1e-3);
      expectNear(odeint(pulse, column(0), [10, 0], { device, jumps: [5, 5.01] }), [0, -0.01], 1e-3);
    });

    test('the field is never evaluated outside the interval', () => {
      // With equal steps nothing is rejected, so one evaluation outside would be a failure.
      for (const options of [{ steps: 3 }, { maxSteps: 4 }]) {
        for (const [from, to] of [
          [0, 1e-5],
          [0.7, 0.1],
        ]) {
          const [low, high] = [Math.min(from, to), Math.max(from, to)];
          const fenced: TensorField = (t, y) =>
            either(tf.logicalAnd(tf.lessEqual(low, t), tf.lessEqual(t, high)), tf.mul(y, 0.3), NaN);
          expectNear(odeint(fenced, column(1), [from, to], { device, ...options }), [1, Math.exp(0.3 * (to - from))]);
        }
      }
    });

    test('reverse time with a huge first step', () => {
      expectNear(
        odeint((_, y) => y, column(Math.E), [1, 0], { device, firstStep: 1e9 }),
        [Math.E, 1],
      );
    });

    test('times far from zero give the same bits as times from zero', () => {
      const [near, ...far] = [0, 2024, 1.7e9].map((start) =>
        odeint(linear, column(1, 2), [start, start + 0.5, start + 2], { device, mu: column(-1, 0.5) }).arraySync(),
      );
      expect(far).toEqual([near, near]);
    });

    test('one hard trajectory among many constant ones equals its solve alone', () => {
      const mu = tf.tensor(range(crowd + 1).map((row) => [row === 17 ? 100 : 0]));
      const all = odeint(oscillator, tf.tile([[1, 0]], [crowd + 1, 1]), [0, 1], { device, mu });
      const alone = odeint(oscillator, tf.tensor([[1, 0]]), [0, 1], { device, mu: column(100) });
      expectNear(alone, [1, 0, Math.cos(10), -10 * Math.sin(10)], 1e-3);
      expectNear(tf.gather(all, [17, 3], 1), [1, 0, 1, 0, ...alone.dataSync().slice(2), 1, 0], 1e-5);
    });

    test('each trajectory may have its own times', () => {
      const ys = odeint(
        linear,
        column(1, 1),
        [
          [0, 1, 2],
          [5, 4.5, 4],
        ],
        { device, mu: column(-1, -1) },
      );
      expectNear(ys, [1, 1, Math.exp(-1), Math.exp(0.5), Math.exp(-2), Math.E]);
    });

    test('a stiff system, and its gradient, with a linearly implicit method', () => {
      const { value, grad } = tf.valueAndGrad((y0) =>
        last(odeint(linear, y0, [0, 1], { device, method: rodas4, rtol: 1e-4, atol: 1e-3, mu: tf.tensor([-1e6, -1]) })),
      )(tf.tensor([[1e-4, 1]]));
      expectNear([value, grad], [1 / Math.E, 0, 1 / Math.E], 1e-3);
    });

    test('solves with gradients, some of them throwing, leave no tensor', () => {
      const y0 = tf.variable(tf.ones([1, 1]));
      clearCompiled();
      const before = tf.memory().numTensors;
      const thrown = range(repeats).flatMap((i) => {
        const times = [0, i % 4 === 0 ? 3 : 0.1];
        const loss = (): tf.Scalar => tf.sum(odeint(square, tf.mul(y0, 0.5), times, { device, maxSteps: 3 }));
        try {
          tf.dispose(tf.variableGrads(loss, [y0]));
          return [];
        } catch (error) {
          return [error instanceof TrajectoryError];
        }
      });
      expect(thrown).toEqual(range(repeats / 4).map(() => true));
      clearCompiled();
      expect(tf.memory().numTensors).toBe(before);
    });

    describe.each(modes)('$name', (gradient) => {
      const options = { device, gradient };

      test('a trial step that gives NaN is rejected, and stays out of the gradient', () => {
        const { value, grad } = tf.valueAndGrad((mu) =>
          last(odeint(sink, column(1), [0, 1.9], { ...options, mu, firstStep: 1.9, rtol: 1e-6, atol: 1e-8 })),
        )(tf.scalar(1));
        expectNear([value, grad], [0.0025, -0.095], 1e-3, 0);
      });

      test('repeated times give repeated rows, and each adds its gradient', () => {
        const solved = (y0: tf.Tensor): tf.Tensor => odeint((_, y) => tf.neg(y), y0, [0, 0, 1, 1], options);
        const gradients = tf.grad((y0) => {
          const ys = solved(y0);
          expectNear(ys, [1, 1, 1 / Math.E, 1 / Math.E]);
          return tf.sum(tf.mul(ys, tf.tensor([1, 2, 3, 4], [4, 1, 1])));
        });
        expectNear(gradients(column(1)), [3 + 7 / Math.E]);
      });

      test('a strongly damped problem, which cannot be solved backwards', () => {
        const { value, grad } = tf.valueAndGrad((mu) => last(odeint(damped, column(0), [0, 1], { ...options, mu })))(
          tf.scalar(50),
        );
        expectNear([value, grad], [0.55690896, -3.27547e-4], 1e-3, 0);
      });

      test('a closed-over rate from another network gets its gradient, and an unused weight gets zero', () => {
        const loss = (y0: tf.Tensor, weight: tf.Tensor, idle: tf.Tensor, mu: tf.Tensor): tf.Tensor => {
          const a = tf.matMul([[1]], weight);
          return last(odeint((_, y) => (tf.neg(idle), tf.mul(a, y)), y0, [0, 2], { ...options, mu }));
        };
        const gradients = tf.grads(loss)([column(1), column(-0.5), tf.ones([2]), tf.ones([1])]);
        expectNear(gradients, [Math.exp(-1), 0.735759, 0, 0, 0]);
      });

      test('failed trajectories have zero gradient, and put no NaN in a shared weight', async () => {
        let status!: tf.Tensor;
        const gradients = tf.grads((y0, rate, weight) => {
          const field: TensorField = (t, y) => sink(t, tf.matMul(y, weight), rate, t);
          const solved = tryOdeint(field, y0, [0, 1], options);
          status = tf.keep(solved.status);
          return tf.sum(tf.square(tf.slice(solved.ys, 1)));
        })([column(NaN, 1, 1, -1), column(1, 1, NaN, 1), column(1)]);
        // In the sound row y(1) = (√y₀ − k√w/2)².
        expectNear(gradients, [0, 0.25, 0, 0, 0, -0.25, 0, 0, -0.125], 1e-3);
        const { notFinite, ok } = TrajectoryStatus;
        expect(status.arraySync()).toEqual([notFinite, ok, notFinite, notFinite]);
        await expect(checkStatus(status)).rejects.toThrow(/trajectory 0 .*component 0 of y0/);
      });
    });
  });
}
