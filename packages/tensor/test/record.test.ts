import { describe, expect, test } from '@jest/globals';
import { evaluate, graph, MixedRowsError, showGraph, type Node } from '@pnode/engine';
import * as tf from '@tensorflow/tfjs-core';
import * as tfl from '@tensorflow/tfjs-layers';
import { record, RecordingError, stopGradient } from '../src/index.js';
import { expectClose, expectLikeTfjs, random, recordWith, type Fn } from './support.js';

const input = (...shape: number[]): Node[] => [graph.variable(shape)];

describe('captured tensors', () => {
  test('each outside tensor is one variable, and literals are constants', () => {
    const [weights, scale] = [tf.variable(random([3])), random([3])];
    const column = tf.reshape(scale, [3, 1]);
    const fn: Fn = (x) => [tf.mul(tf.add(x, weights), tf.sub(weights, [1, 2, 3])), tf.mul(column, scale), scale];
    const { captured } = record(fn, input(3));
    expect([...captured.values()].map(({ id }) => id)).toEqual([weights.id, column.id, scale.id]);
    expect([...captured.keys()].map(({ op }) => op)).toEqual(['variable', 'variable', 'variable']);
    expectLikeTfjs(fn, [random([3])]);
  });

  test("a recording inside another captures the outer one's tensors", () => {
    const [x] = input(2);
    const { outputs } = record(
      (outer) => {
        const doubled = tf.mul(outer, 2);
        const inner = record((own) => tf.add(own, doubled), input(2));
        expect([...inner.captured.values()][0]).toBe(doubled);
        return tf.add(doubled, 1);
      },
      [x],
    );
    expectClose(evaluate(outputs, [[x, [1, 2]]])[0], [3, 5]);
  });
});

describe('the state of tfjs', () => {
  test('no tensor is left, whether the function returns or throws', () => {
    const weights = random([3, 3]);
    const before = tf.memory();
    const fn: Fn = (x) => tf.keep(tf.tidy(() => tf.matMul(tf.add(x, tf.ones([3])), weights)));
    record(fn, input(2, 3));
    expect(() => record((x) => tf.topk(fn(x) as tf.Tensor).values, input(2, 3))).toThrow(RecordingError);
    expect(tf.memory()).toEqual(before);
    expect(tf.add(1, 2).arraySync()).toBe(3);
  });

  test('a gradient tape sees nothing', () => {
    const weight = tf.variable(tf.scalar(3));
    tf.train.sgd(0.25).minimize(
      () => {
        const taped = tf.engine().state.activeTape.length;
        record((x) => tf.fused.matMul({ a: x, b: tf.mul(x, weight), activation: 'relu' }), input(2, 2));
        expect(tf.engine().state.activeTape).toHaveLength(taped);
        return tf.square(weight);
      },
      false,
      [weight],
    );
    expect(weight.arraySync()).toBe(1.5);
  });

  test('no kernel of the backend runs', async () => {
    const weights = random([3]);
    const { kernels } = await tf.profile(() => void record((x) => tf.sum(tf.mul(x, weights)), input(3)));
    expect(kernels).toEqual([]);
  });
});

describe('what cannot be recorded', () => {
  const expectRefused = (fn: Fn, message: RegExp): void => {
    expect(() => record(fn, input(2, 4))).toThrow(RecordingError);
    expect(() => record(fn, input(2, 4))).toThrow(message);
  };

  test('an op with no graph', () => expectRefused((x) => tf.topk(x).values, /topk.*TopK kernel.*outside/));

  test('complex numbers and strings', () => {
    expectRefused((x) => tf.spectral.rfft(x), /rfft/);
    expectRefused(() => tf.tensor('text'), /string tensor/);
  });

  test('reading a value', () => {
    expectRefused((x) => tf.scalar(x.dataSync()[0]), /Cannot read.*\[2, 4\].*tf\.where/);
    expectRefused((x) => tf.tensor(tf.sin(x).arraySync()), /Cannot read/);
  });

  test('but a literal may be read', () => {
    expectLikeTfjs((x) => tf.mul(x, tf.tensor([3, 4]).dataSync()[1]), [random([2])]);
  });

  test('assigning a variable, which keeps its value', () => {
    const weights = tf.variable(tf.ones([2, 4]));
    expectRefused((x) => (weights.assign(x), x), /Variable\.assign.*outside/);
    const optimiser = tf.train.sgd(1);
    expectRefused((x) => (optimiser.minimize(() => tf.sum(tf.mul(x, weights)), false, [weights]), x), /assign/);
    expectClose(weights.dataSync(), new Float32Array(8).fill(1));
  });

  test('making a variable, or building a layer', () => {
    expectRefused((x) => tf.variable(x), /Make the variable outside/);
    expectRefused((x) => tfl.layers.dense({ units: 2 }).apply(x) as tf.Tensor, /build it first/);
  });

  test.each<[string, Fn]>([
    ['randomNormal', (x) => tf.randomNormal(x.shape)],
    ['randomStandardNormal', (x) => tf.randomStandardNormal(x.shape)],
    ['randomUniform', (x) => tf.randomUniform(x.shape)],
    ['randomUniformInt', (x) => tf.randomUniformInt(x.shape, 0, 5)],
    ['randomGamma', (x) => tf.randomGamma(x.shape, 1)],
    ['truncatedNormal', (x) => tf.truncatedNormal(x.shape)],
    ['rand', (x) => tf.rand(x.shape, Math.random)],
    ['dropout', (x) => tf.dropout(x, 0.5)],
  ])('%s', (name, fn) => expectRefused(fn, new RegExp(`record ${name}:.*repeat for ever`)));

  test('a custom gradient', () => {
    const straight = tf.customGrad((x) => ({ value: tf.round(x as tf.Tensor), gradFunc: (dy: tf.Tensor) => dy }));
    expectRefused((x) => straight(x), /customGrad.*ignored.*stopGradient/);
  });

  test('shapes that do not fit, and indices out of range', () => {
    expectRefused((x) => tf.add(x, [1, 2, 3]), /record add.*\[2, 4\] and \[3\]/);
    expectRefused((x) => tf.matMul(x, x), /record matMul.*\[2, 4\] and \[2, 4\]/);
    expectRefused((x) => tf.gather(x, [0, 4], 1), /index 4 is not in \[0, 3\]/);
  });

  test('a result that is no tensor, and a disposed tensor', () => {
    expectRefused((() => 3) as unknown as Fn, /must return a tensor.*number/);
    const gone = tf.ones([4]);
    gone.dispose();
    expectRefused((x) => tf.add(x, gone), /disposed/);
  });

  test('a tensor that outlives its recording', () => {
    const escaped: tf.Tensor[] = [];
    record((x) => (escaped.push(tf.sin(x)), x), input(2, 4));
    expect(() => tf.neg(escaped[0])).toThrow(/after its function returned/);
    expectRefused((x) => tf.add(x, escaped[0]), /after its function returned/);
  });
});

describe('gradients inside a recording', () => {
  test('tf.grad counts only the paths inside its own function', () => {
    expectLikeTfjs(
      (x) => {
        const outside = tf.sin(x);
        return tf.grad((own) => tf.sum(tf.mul(tf.tanh(own), outside)))(x);
      },
      [random([2, 3])],
    );
  });

  test('second derivatives are right, which they are not in tfjs', () => {
    const { outputs, feeds } = recordWith(
      (x) => tf.grad(tf.grad((own) => tf.mul(own, tf.tanh(own))))(x),
      [tf.scalar(0.5)],
    );
    expectClose(evaluate(outputs, feeds)[0], [(2 - Math.tanh(0.5)) / Math.cosh(0.5) ** 2]);
  });

  test('stopGradient holds a value constant, recorded or not', () => {
    const fn = (x: tf.Tensor): tf.Tensor => tf.grad((own) => tf.sum(tf.mul(own, stopGradient(own))))(x);
    expectClose(fn(tf.tensor([1, 2])).dataSync(), [1, 2]);
    expectLikeTfjs(fn, [random([3])]);
  });
});

describe('tf.layers', () => {
  const { layers } = tfl;
  const models: [string, number[], tfl.layers.Layer[]][] = [
    [
      'dense',
      [5],
      [
        layers.dense({ units: 4, activation: 'elu', biasInitializer: 'randomNormal' }),
        layers.dropout({ rate: 0.5 }),
        layers.batchNormalization(),
        layers.dense({ units: 4, activation: 'swish' }),
        layers.layerNormalization(),
        layers.dense({ units: 3, activation: 'softmax' }),
      ],
    ],
    [
      'sequence',
      [6, 2],
      [
        layers.dense({ units: 3, activation: 'relu', biasInitializer: 'randomNormal' }),
        layers.conv1d({ filters: 2, kernelSize: 3, padding: 'same', activation: 'gelu' }),
        layers.averagePooling1d({ poolSize: 2 }),
        layers.gru({ units: 2, recurrentInitializer: 'glorotNormal' }),
      ],
    ],
    [
      'convolutional',
      [6, 4, 2],
      [
        layers.conv2d({ filters: 3, kernelSize: 3, strides: 2, padding: 'same', activation: 'elu' }),
        layers.conv2dTranspose({ filters: 2, kernelSize: 4, strides: 2, padding: 'same', activation: 'tanh' }),
        layers.maxPooling2d({ poolSize: 2 }),
        layers.upSampling2d({}),
        layers.flatten(),
      ],
    ],
  ];

  test.each(models)('a %s model records, and keeps the rows of a batch apart', (_, shape, stack) => {
    const model = tfl.sequential({ layers: [layers.inputLayer({ inputShape: shape }), ...stack] });
    const fn: Fn = (x) => model.apply(x) as tf.Tensor;
    expectLikeTfjs(fn, [random([3, ...shape])]);
    expect(record(fn, input(3, ...shape)).captured.size).toBe(model.weights.length);
    expectRowsApart(fn, [3, ...shape]);
  });

  test('a dense layer is one plain product', () => {
    const model = tfl.sequential({ layers: [layers.dense({ units: 4, inputShape: [5] })] });
    const text = showGraph(record((x) => model.predict(x), input(3, 5)).outputs);
    expect(text).toMatch(/contract ab,bc->ac/);
    expect(text).not.toMatch(/reshape/);
  });
});

/** A loop refuses a body that mixes rows. */
function expectRowsApart(fn: Fn, shape: number[]): void {
  expect(() => repeat(fn, shape)).not.toThrow();
}

const repeat = (fn: Fn, shape: number[]): unknown =>
  graph.loop({ carry: input(...shape), limit: 1 }, (carry) => ({ carry, records: record(fn, carry).outputs }));

describe('the batch axis', () => {
  test.each<[string, Fn]>([
    ['unstack and stack', (x) => tf.stack(tf.unstack(x, 1).reverse(), 1)],
    ['a matrix for each row', (x) => tf.matMul(tf.reshape(x, [-1, 2, 2]), tf.reshape(x, [-1, 2, 2]))],
    ['a shared matrix', (x) => tf.matMul(tf.reshape(x, [-1, 2, 2]), tf.ones([1, 2, 5]))],
    ['einsum', (x) => tf.einsum('bi,bj->bij', x, x)],
    [
      'tile, pad and gather',
      (x) =>
        tf.gather(
          tf.pad(
            tf.tile(x, [1, 2]),
            [
              [0, 0],
              [1, 1],
            ],
            2,
          ),
          [3, 1],
          1,
        ),
    ],
    ['a table lookup', (x) => tf.gather(tf.range(0, 4), tf.argMax(x, 1))],
    ['scans and softmax', (x) => tf.prod(tf.cumsum(tf.softmax(x), 1), 1, true)],
  ])('survives %s', (_, fn) => expectRowsApart(fn, [3, 4]));

  test('is seen to be mixed by a mean over it', () => {
    expect(() => repeat((x) => tf.sub(x, tf.mean(x, 0)), [3, 4])).toThrow(MixedRowsError);
  });
});
