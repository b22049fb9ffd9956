// The non-stiff problems of Hull, Enright, Fellen and Sedgwick (1972), from t = 0 to 20. Each field is also run in
// float64 by `solve`, whose own tests hold it to the known end values.
import { test } from '@jest/globals';
import { compileFloat64, graph, range } from '@pnode/engine';
import { record } from '@pnode/tensor';
import * as tf from '@tensorflow/tfjs-core';
import { odeint, solve } from '../../src/index.js';
import { expectNear } from './support.js';

const { add, cos, div, mul, neg, pow, sin, sqrt, square, sub } = tf;

type Field = (t: tf.Tensor, y: tf.Tensor) => tf.Tensor;
type Detest = readonly [field: Field, y0: number[]];

const system =
  (slopes: (y: tf.Tensor[], t: tf.Tensor) => tf.Tensor[]): Field =>
  (t, y) =>
    tf.concat(slopes(tf.split(y, y.shape[1]!, 1), t), 1);
const secondOrder = (f: (x: tf.Tensor, v: tf.Tensor, t: tf.Tensor) => tf.Tensor): Field =>
  system(([x, v], t) => [v, f(x, v, t)]);
const hypot = (a: tf.Tensor, b: tf.Tensor | number): tf.Tensor => sqrt(add(square(a), square(b)));

/** `rate(i, j)` is how fast component i feeds component j. */
const linear = (y0: number[], rate: (i: number, j: number) => number): Detest => [
  (_, y) =>
    tf.matMul(
      y,
      y0.map((_own, i) => y0.map((_other, j) => rate(i, j))),
    ),
  y0,
];
const first = (size: number): number[] => range(size).map((i) => Number(i === 0));
const chain = (rate: (i: number) => number): Detest =>
  linear(first(10), (i, j) => (i === 9 ? 0 : rate(i) * (Number(j === i + 1) - Number(j === i))));
const heat = (size: number): Detest => linear(first(size), (i, j) => [-2, 1][Math.abs(i - j)] ?? 0);

const kepler = (e: number): Detest => [
  system(([x, y, u, v]) => [u, v, ...[x, y].map((own) => neg(div(own, pow(hypot(x, y), 3))))]),
  [1 - e, 0, 0, Math.sqrt((1 + e) / (1 - e))],
];

const MASSES = [0.000954786104043, 0.000285583733151, 4.37273164546e-5, 5.17759138449e-5, 2.77777777778e-6];
const planets: Field = (_, y) => {
  const [places, speeds] = tf.split(tf.reshape(y, [10, 3]), 2);
  const pull = (r: tf.Tensor, guard: tf.Tensor | number): tf.Tensor =>
    div(r, pow(add(tf.sum(square(r), -1, true), guard), 1.5));
  const apart = sub(tf.expandDims(places, 0), tf.expandDims(places, 1));
  const mutual = sub(pull(apart, tf.reshape(tf.eye(5), [5, 5, 1])), pull(places, 0));
  const others = tf.sum(mul(mutual, tf.tensor(MASSES, [5, 1])), 1);
  return tf.reshape(tf.concat([speeds, mul(2.95912208286, sub(others, mul(1.00000597682, pull(places, 0))))]), [1, 30]);
};

const PROBLEMS: Record<string, Detest> = {
  A1: [(_, y) => neg(y), [1]],
  A2: [(_, y) => div(pow(y, 3), -2), [1]],
  A3: [(t, y) => mul(y, cos(t)), [1]],
  A4: [(_, y) => mul(div(y, 4), sub(1, div(y, 20))), [1]],
  A5: [(t, y) => div(sub(y, t), add(y, t)), [4]],
  B1: [system(([a, b]) => [mul(2, sub(a, mul(a, b))), sub(mul(a, b), b)]), [1, 3]],
  B2: linear([2, 0, 1], (i, j) => (i === j ? [-1, -2, -1][i] : Number(Math.abs(i - j) === 1))),
  B3: [system(([a, b]) => [neg(a), sub(a, square(b)), square(b)]), [1, 0, 0]],
  B4: [
    system(([a, b, c]) => {
      const r = hypot(a, b);
      return [sub(neg(b), div(mul(a, c), r)), sub(a, div(mul(b, c), r)), div(a, r)];
    }),
    [3, 0, 0],
  ],
  B5: [system(([a, b, c]) => [mul(b, c), neg(mul(a, c)), mul(-0.51, mul(a, b))]), [0, 1, 1]],
  C1: chain(() => 1),
  C2: chain((i) => i + 1),
  C3: heat(10),
  C4: heat(51),
  C5: [
    planets,
    [
      3.429474, 3.35387, 1.354949, 6.641455, 5.97157, 2.182315, 11.26304, 14.69526, 6.279605, -30.15523, 1.657,
      1.437858, -21.12384, 28.44651, 15.38827, -0.5571606, 0.5056968, 0.2305785, -0.4155708, 0.3656827, 0.1691432,
      -0.3253257, 0.189706, 0.0877265, -0.0240476, -0.2876595, -0.1172195, -0.1768608, -0.2163935, -0.0148648,
    ],
  ],
  D1: kepler(0.1),
  D2: kepler(0.3),
  D3: kepler(0.5),
  D4: kepler(0.7),
  D5: kepler(0.9),
  E1: [
    secondOrder((x, v, t) => sub(mul(sub(div(0.25, square(add(t, 1))), 1), x), div(v, add(t, 1)))),
    [0.6713967071, 0.09540051444],
  ],
  E2: [secondOrder((x, v) => sub(mul(sub(1, square(x)), v), x)), [2, 0]],
  E3: [secondOrder((x, _, t) => add(sub(div(pow(x, 3), 6), x), mul(2, sin(mul(2.78535, t))))), [0, 0]],
  E4: [secondOrder((_, v) => sub(0.032, mul(0.4, square(v)))), [30, 0]],
  E5: [secondOrder((_, v, t) => div(hypot(v, 1), sub(25, t))), [0, 0]],
};

test.each(Object.keys(PROBLEMS))('solves %s', (name) => {
  const [field, y0] = PROBLEMS[name];
  const inputs = [graph.variable([1, 1]), graph.variable([1, y0.length])];
  const program = compileFloat64(inputs, record(field, inputs).outputs[0]);
  const rhs = (t: number, y: Float64Array, dy: Float64Array): void => {
    program.inputs[0][0] = t;
    program.inputs[1].set(y);
    program.run(dy);
  };
  const expected = solve(rhs, y0, [0, 7, 20], { rtol: 1e-9, atol: 1e-11 }).y.flat();
  expectNear(odeint(field, tf.tensor([y0]), [0, 7, 20], { rtol: 1e-6, atol: 1e-8 }), expected, 1e-3, 1e-3);
});
