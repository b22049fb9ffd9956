import { range, type Shape } from '@pnode/engine';
import * as tf from '@tensorflow/tfjs-core';
import { random, type Fn } from './support.js';

/** Draws a whole number between two bounds, both included. */
export type Draw = (low: number, high: number) => number;

/** A function, and arguments for it, of random shapes and settings. */
export type Case = (draw: Draw) => [Fn, ...tf.Tensor[]];

const oneOf = <T>(draw: Draw, choices: readonly T[]): T => choices[draw(0, choices.length - 1)];
const flag = (draw: Draw): boolean => draw(0, 1) === 1;
const shapeOf = (draw: Draw, rank = draw(1, 3), least = 1): number[] => range(rank).map(() => draw(least, 4));
const axisOf = (draw: Draw, shape: Shape): number => draw(-shape.length, shape.length - 1);
const broadcastable = (draw: Draw, shape: Shape): number[] =>
  shape.slice(draw(0, shape.length)).map((extent) => (draw(0, 2) === 0 ? 1 : extent));

const unary =
  (fn: Fn, low?: number, high?: number): Case =>
  (draw) => [fn, random(shapeOf(draw, draw(0, 3)), low, high)];

const binary =
  (fn: Fn, low?: number, high?: number): Case =>
  (draw) => {
    const shape = shapeOf(draw);
    return [fn, random(broadcastable(draw, shape), low, high), random(broadcastable(draw, shape), low, high)];
  };

/** A case of one argument, whose settings depend on its shape. */
const shaped =
  (make: (draw: Draw, shape: number[]) => Fn, least = 1): Case =>
  (draw) => {
    const shape = shapeOf(draw, draw(1, 3), least);
    return [make(draw, shape), random(shape)];
  };

const reduction = (fn: (x: tf.Tensor, axis?: number | number[], keepDims?: boolean) => tf.Tensor): Case =>
  shaped((draw, shape) => {
    const axis = oneOf(draw, [undefined, axisOf(draw, shape), range(shape.length).filter((i) => i !== 1)]);
    const keepDims = flag(draw);
    return (x) => fn(x, axis, keepDims);
  });

const alongAxis = (
  fn: (x: tf.Tensor, axis: number, first: boolean, second: boolean) => tf.Tensor | tf.Tensor[],
): Case =>
  shaped((draw, shape) => {
    const settings = [draw(0, shape.length - 1), flag(draw), flag(draw)] as const;
    return (x) => fn(x, ...settings);
  });

const pair = (draw: Draw, low: number, high: number): [number, number] => [draw(low, high), draw(low, high)];
const triple = (draw: Draw, low: number, high: number): [number, number, number] => [
  ...pair(draw, low, high),
  draw(low, high),
];
const image = (draw: Draw, channels: number): tf.Tensor => random([draw(1, 2), ...pair(draw, 5, 7), channels]);
const mode = (draw: Draw): 'same' | 'valid' => oneOf(draw, ['same', 'valid']);
const explicit = (draw: Draw): tf.backend_util.ExplicitPadding => [[0, 0], pair(draw, 0, 2), pair(draw, 0, 2), [0, 0]];
const activation = (draw: Draw): tf.fused.Activation =>
  oneOf(draw, ['linear', 'relu', 'relu6', 'elu', 'sigmoid', 'leakyrelu'] as const);
const positive = (x: tf.Tensor): tf.Tensor => tf.greater(x, 0);

const named = (names: readonly (keyof typeof tf)[], make: (fn: Fn) => Case): Record<string, Case> =>
  Object.fromEntries(names.map((name) => [name, make(Reflect.get(tf, name) as Fn)]));

const ELEMENTWISE: Record<string, Case> = {
  ...named(['abs', 'neg', 'sign', 'square', 'floor', 'ceil', 'round', 'clone', 'zerosLike', 'onesLike'], unary),
  ...named(['exp', 'expm1', 'erf', 'sin', 'cos', 'atan', 'sinh', 'cosh', 'tanh', 'asinh'], unary),
  ...named(['elu', 'selu', 'relu', 'sigmoid', 'softplus', 'logSigmoid', 'leakyRelu', 'step'], unary),
  ...named(['sqrt', 'rsqrt', 'reciprocal', 'log', 'log1p', 'acosh'], (fn) => unary(fn, 1.1, 5)),
  ...named(['tan', 'asin', 'acos', 'atanh'], (fn) => unary(fn, -0.95, 0.95)),
  ...named(['add', 'sub', 'mul', 'maximum', 'minimum', 'squaredDifference', 'atan2', 'prelu'], binary),
  ...named(['equal', 'notEqual', 'less', 'lessEqual', 'greater', 'greaterEqual'], (fn) =>
    binary((a, b) => fn(tf.round(a), tf.round(b))),
  ),
  ...named(['logicalAnd', 'logicalOr', 'logicalXor'], (fn) => binary((a, b) => fn(positive(a), positive(b)))),
  ...named(['div', 'divNoNan', 'pow', 'floorDiv'], (fn) => binary(fn, 0.3, 3)),
  mod: binary((a, b) => [tf.mod(a, tf.add(b, 2.5)), tf.mod(a, tf.sub(b, 2.5))]),
  'whole powers': unary((x) => [0, 1, 3, -2].map((n) => tf.pow(tf.sub(x, 3), n))),
  relu6: unary(tf.relu6, -3, 9),
  clipByValue: unary((x) => tf.clipByValue(x, -0.5, 1)),
  logicalNot: unary((x) => tf.logicalNot(positive(x))),
  where: binary((a, b) => tf.where(positive(a), tf.sin(a), b)),
  cast: unary((x) => [tf.cast(x, 'int32'), tf.cast(tf.round(x), 'bool'), tf.cast(positive(x), 'float32')]),
  addN: unary((x) => tf.addN([x, tf.sin(x), tf.square(x)])),
  batchNorm: (draw) => [
    (x, mean, variance, offset, scale) => tf.batchNorm(x, mean, variance, offset, scale, 0.01),
    random([...shapeOf(draw, draw(1, 3)), 3]),
    ...range(4).map(() => random([3], 0.5, 2)),
  ],
  literals: (draw) => [
    (x) => [
      tf.mul(x, tf.tensor1d([1, -2, 3])),
      tf.add(x, tf.fill([2, 3], 0.5)),
      tf.add(x, tf.range(4, 1)),
      tf.add(x, tf.range(0, 1, 0.4)),
      tf.add(x, tf.linspace(-1, 2, 3)),
      tf.matMul(x, tf.add(tf.eye(3), tf.ones([3, 3]))),
      tf.oneHot(tf.argMax(x, 1), 4),
    ],
    random([draw(1, 2), 3]),
  ],
};

const REDUCTIONS: Record<string, Case> = {
  ...named(['sum', 'mean', 'max', 'min', 'prod', 'logSumExp'], (fn) => reduction(fn as typeof tf.sum)),
  any: reduction((x, ...rest) => tf.any(positive(x), ...rest)),
  all: reduction((x, ...rest) => tf.all(positive(x), ...rest)),
  norm: reduction((x, ...rest) => tf.euclideanNorm(x, ...rest)),
  moments: reduction((x, ...rest) => tf.moments(x, ...rest).variance),
  argMax: alongAxis((x, axis) => [tf.argMax(tf.round(x), axis), tf.argMin(tf.round(x), axis)]),
  cumsum: alongAxis(tf.cumsum),
  cumprod: alongAxis(tf.cumprod),
  softmax: shaped(() => (x) => [tf.softmax(x), tf.logSoftmax(x)]),
  ...Object.fromEntries(
    (['meanSquaredError', 'absoluteDifference', 'huberLoss', 'softmaxCrossEntropy'] as const).map((name) => {
      const make: Case = (draw) => {
        const shape = shapeOf(draw, 2);
        return [(a, b) => tf.losses[name](a, b), random(shape), random(shape)];
      };
      return [name, make];
    }),
  ),
};

const LAYOUT: Record<string, Case> = {
  reshape: shaped((_, shape) => (x) => [tf.reshape(x, [-1]), tf.reshape(x, shape.toReversed()), tf.squeeze(x)]),
  expandDims: shaped((draw, shape) => {
    const axis = draw(-shape.length - 1, shape.length);
    return (x) => tf.expandDims(x, axis);
  }),
  transpose: shaped((draw, shape) => {
    const turn = draw(0, 2);
    return (x) => [
      tf.transpose(x),
      tf.transpose(
        x,
        range(shape.length).map((i) => (i + turn) % shape.length),
      ),
    ];
  }),
  reverse: alongAxis((x, axis) => [tf.reverse(x, axis), tf.reverse(x)]),
  slice: shaped((draw, shape) => {
    const begin = shape.map((extent) => draw(0, extent - 1));
    const size = shape.map((extent, i) => (flag(draw) ? -1 : draw(1, extent - begin[i])));
    return (x) => [tf.slice(x, begin, size), tf.slice(x, begin[0])];
  }),
  stridedSlice: (draw) => {
    const strides = range(3).map(() => oneOf(draw, [1, 2, -1, -3]));
    return [
      (x) => [
        tf.stridedSlice(x, [0, 0, 0], [0, 0, 0], strides, 7, 7),
        tf.stridedSlice(x, [1, -1], [3, 0], [1, -1]),
        tf.stridedSlice(x, [0, 1], [0, 2], [1, 1], 0, 0, 1, 0, 2),
        tf.stridedSlice(x, [0, 0, 1], [2, 0, 3], [1, 1, 1], 0, 0, 0, 2),
      ],
      random(shapeOf(draw, 3, 3)),
    ];
  },
  concat: alongAxis((x, axis) => tf.concat([x, tf.sin(x), tf.sum(x, axis, true)], axis - x.rank)),
  stack: alongAxis((x, axis, last) => tf.stack([x, tf.sin(x)], last ? x.rank : axis)),
  unstack: alongAxis(tf.unstack),
  split: shaped((draw, shape) => {
    const axis = axisOf(draw, shape);
    return (x) => [...tf.split(x, [1, -1], axis), ...tf.split(x, shape.at(axis) ?? 1, axis)];
  }, 2),
  pad: shaped((draw, shape) => {
    const margins = shape.map(() => pair(draw, 0, 2));
    return (x) => [
      tf.pad(x, margins),
      tf.pad(x, margins, -1.5),
      tf.mirrorPad(x, margins, 'reflect'),
      tf.mirrorPad(x, margins, 'symmetric'),
    ];
  }, 3),
  tile: shaped((draw, shape) => {
    const reps = shape.map(() => draw(1, 3));
    return (x) => [tf.tile(x, reps), tf.broadcastTo(x, [2, ...shape])];
  }),
  gather: shaped((draw, shape) => {
    const axis = draw(0, shape.length - 1);
    const batchDims = draw(0, axis);
    const listShape = [...shape.slice(0, batchDims), ...shapeOf(draw, draw(batchDims > 0 ? 1 : 0, 2))];
    const indices = tf.cast(random(listShape, 0, shape[axis] - 0.01), 'int32');
    return (x) => [tf.gather(x, indices, axis, batchDims), tf.gather(x, [shape[axis] - 1, 0], axis)];
  }),
};

function matrices(draw: Draw, transposeA: boolean, transposeB: boolean, stacks: Shape[]): tf.Tensor[] {
  const [m, k, n] = triple(draw, 1, 4);
  return [
    random([...stacks[0], ...(transposeA ? [k, m] : [m, k])]),
    random([...stacks[1], ...(transposeB ? [n, k] : [k, n])]),
    random([n]),
  ];
}

const PRODUCTS: Record<string, Case> = {
  matMul: (draw) => {
    const [transposeA, transposeB, stack] = [flag(draw), flag(draw), shapeOf(draw, draw(0, 2))];
    // The cpu backend broadcasts a stack rightly only if it is a single matrix.
    const stacks = oneOf(draw, [
      [stack, stack],
      [stack, []],
      [[1], stack],
    ]);
    return [
      (a, b) => tf.matMul(a, b, transposeA, transposeB),
      ...matrices(draw, transposeA, transposeB, stacks).slice(0, 2),
    ];
  },
  'fused.matMul': (draw) => {
    const settings = { transposeA: flag(draw), transposeB: flag(draw), activation: activation(draw) };
    const stack = shapeOf(draw, draw(0, 2));
    const stacks = oneOf(draw, [
      [stack, stack],
      [stack, []],
      [[], stack],
    ]);
    const operands = matrices(draw, settings.transposeA, settings.transposeB, stacks);
    const perRow = random([operands[0].shape.at(settings.transposeA ? -1 : -2) ?? 1, 1]);
    return [
      (a, b, bias) => [
        tf.fused.matMul({ a, b, ...settings }),
        tf.fused.matMul({ a, b, bias, ...settings }),
        tf.fused.matMul({ a, b, bias, ...settings, activation: 'prelu', preluActivationWeights: tf.sin(bias) }),
        tf.fused.matMul({ a, b, ...settings, bias: perRow }),
      ],
      ...operands,
    ];
  },
  einsum: (draw) => {
    const [b, i, j, k] = shapeOf(draw, 4);
    return [
      (x, y) => [
        ...['bij,bjk->bik', 'bij,bjk->ki', 'bij,bjk->jkib'].map((rule) => tf.einsum(rule, x, y)),
        ...['bij->ijb'].map((rule) => tf.einsum(rule, x)),
      ],
      random([b, i, j]),
      random([b, j, k]),
    ];
  },
  dot: (draw) => {
    const n = draw(1, 4);
    return [(a, b) => [tf.dot(a, b), tf.outerProduct(a as tf.Tensor1D, b as tf.Tensor1D)], random([n]), random([n])];
  },
};

type T3 = tf.Tensor3D;
type T4 = tf.Tensor4D;
type T5 = tf.Tensor5D;

const CONVOLUTIONS: Record<string, Case> = {
  conv1d: (draw) => {
    const [pad, stride] = [mode(draw), draw(1, 3)];
    const dilation = stride === 1 ? draw(1, 2) : 1;
    return [
      (x, filter) => tf.conv1d(x as T3, filter as T3, stride, pad, 'NWC', dilation),
      random([draw(1, 2), draw(7, 9), 2]),
      random([draw(1, 4), 2, draw(1, 3)]),
    ];
  },
  conv2d: (draw) => {
    const pad = oneOf(draw, [mode(draw), draw(0, 2), explicit(draw)]);
    const [strides, dilations] = oneOf<[number, number][]>(draw, [
      [pair(draw, 1, 3), [1, 1]],
      [[1, 1], pair(draw, 1, 2)],
    ]);
    return [
      (x, filter) => tf.conv2d(x as T4, filter as T4, strides, pad, 'NHWC', dilations),
      image(draw, 2),
      random([...pair(draw, 1, 3), 2, draw(1, 3)]),
    ];
  },
  'fused.conv2d': (draw) => {
    const dataFormat = oneOf(draw, ['NHWC', 'NCHW'] as const);
    const settings = { strides: pair(draw, 1, 2), pad: mode(draw), activation: activation(draw), dataFormat };
    return [
      (x, filter, bias) =>
        tf.fused.conv2d({ x: x as T4, filter: filter as T4, bias, leakyreluAlpha: 0.1, ...settings }),
      tf.transpose(image(draw, 2), dataFormat === 'NHWC' ? [0, 1, 2, 3] : [0, 3, 1, 2]),
      random([...pair(draw, 1, 3), 2, 3]),
      random([3]),
    ];
  },
  conv2dTranspose: (draw) => {
    const [height, taps] = oneOf(draw, [
      [1, 1],
      [draw(4, 6), draw(1, 4)],
    ]);
    const pad = height === 1 ? mode(draw) : oneOf(draw, [mode(draw), explicit(draw)]);
    const [strides, filter] = [pair(draw, 1, 3), random([taps, draw(1, 4), 2, 3])];
    const shape: [number, number, number, number] = [draw(1, 2), height, draw(4, 8), 2];
    const coarse = tf.conv2d(tf.zeros(shape) as T4, filter as T4, strides, pad).shape;
    return [(x, own) => tf.conv2dTranspose(x as T4, own as T4, shape, strides, pad), random(coarse), filter];
  },
  conv3d: (draw) => {
    const [strides, pad] = [triple(draw, 1, 3), mode(draw)];
    return [
      (x, filter) => tf.conv3d(x as T5, filter as T5, strides, pad),
      random([draw(1, 2), ...triple(draw, 3, 4), 2]),
      random([...triple(draw, 1, 3), 2, 2]),
    ];
  },
  conv3dTranspose: (draw) => {
    const [strides, pad, filter] = [triple(draw, 1, 3), mode(draw), random([...triple(draw, 1, 3), 2, 2])];
    const shape: [number, number, number, number, number] = [draw(1, 2), ...triple(draw, 3, 4), 2];
    const coarse = tf.conv3d(tf.zeros(shape) as T5, filter as T5, strides, pad).shape;
    return [(x, own) => tf.conv3dTranspose(x as T5, own as T5, shape, strides, pad), random(coarse), filter];
  },
  depthwiseConv2d: (draw) => {
    const [strides, pad] = [draw(1, 2), mode(draw)];
    return [
      (x, filter) => [
        tf.depthwiseConv2d(x as T4, filter as T4, strides, pad, 'NHWC', 3 - strides),
        tf.fused.depthwiseConv2d({ x: x as T4, filter: filter as T4, strides, pad, activation: 'elu' }),
      ],
      image(draw, 2),
      random([...pair(draw, 1, 3), 2, draw(1, 2)]),
    ];
  },
  pooling: (draw) => {
    const settings = [pair(draw, 1, 3), pair(draw, 1, 3), mode(draw)] as const;
    return [(x) => [tf.maxPool(x as T4, ...settings), tf.avgPool(x as T4, ...settings)], image(draw, 2)];
  },
  resize: (draw) => {
    const [corners, centres] = oneOf(draw, [
      [false, false],
      [true, false],
      [false, true],
    ]);
    const settings = [pair(draw, 1, 9), corners, centres] as const;
    return [
      (x) => [tf.image.resizeBilinear(x as T4, ...settings), tf.image.resizeNearestNeighbor(x as T4, ...settings)],
      image(draw, 1),
    ];
  },
};

export const CASES = Object.entries({ ...ELEMENTWISE, ...REDUCTIONS, ...LAYOUT, ...PRODUCTS, ...CONVOLUTIONS });
