import { graph, type Node, type Operand, type ScalarFunction } from '@pnode/engine';
import * as tf from '@tensorflow/tfjs-core';
import { kernel, type Kernel, type Kernels } from './kernel.js';

const { abs, add, div, equal, exp, floor, less, lessEqual, map, mul, neg, not, select, sqrt, square, sub } = graph;

const unary = (fn: (x: Node) => Node, dtype?: tf.DataType): Kernel => kernel(['x'], ([x]) => fn(x), dtype);

const real = (fn: (x: Node) => Node): Kernel => unary(fn, 'float32');

const builtIn = (fn: ScalarFunction): Kernel => real((x) => map(fn, x));

const binary = (fn: (a: Node, b: Node) => Node, dtype?: tf.DataType): Kernel =>
  kernel(['a', 'b'], ([a, b]) => fn(a, b), dtype);

const ceil = (x: Node): Node => neg(floor(neg(x)));

const mod = (a: Node, b: Operand): Node => sub(a, mul(b, floor(div(a, b))));

/** Like `sign`, but never 0, so that multiplying by it keeps the gradient at 0. */
const side = (x: Node): Node => select(less(x, 0), -1, 1);

/** Halves go to the even neighbour. */
function round(x: Node): Node {
  const below = floor(x);
  const rest = sub(x, below);
  return add(below, select(equal(rest, 0.5), mod(below, 2), less(0.5, rest)));
}

function asinh(x: Node): Node {
  const size = mul(side(x), x);
  return mul(side(x), map('log1p', add(size, mul(size, div(size, add(1, sqrt(add(1, square(x)))))))));
}

/** The quotient is taken the way round that keeps it within ±1, so the gradient is finite on both axes. */
function atan2(y: Node, x: Node): Node {
  const steep = less(abs(x), abs(y));
  const angle = map('atan', div(select(steep, x, y), select(steep, y, select(equal(x, 0), 1, x))));
  return select(steep, sub(mul(side(y), Math.PI / 2), angle), add(angle, mul(less(x, 0), mul(side(y), Math.PI))));
}

/** tfjs passes on a NaN from either operand, and the graph only from the second. */
export function extreme(fn: 'max' | 'min', a: Node, b: Node): Node {
  const isNumber = (x: Node): boolean => !Number.isNaN(graph.uniformValue(x) ?? NaN);
  if (isNumber(a)) return map(fn, a, b);
  return isNumber(b) ? map(fn, b, a) : select(equal(a, a), map(fn, a, b), a);
}

function cast(x: Node, dtype: tf.DataType): Node {
  if (dtype === 'bool') return not(not(x));
  return dtype === 'int32' ? select(less(x, 0), ceil(x), floor(x)) : x;
}

const leaky = (x: Node, slope: Operand): Node => select(less(0, x), x, mul(slope, x));

/** The activations that the fused ops can apply. `slope` is that of the negative side, where there is one. */
export const ACTIVATIONS: Readonly<Record<tf.fused.Activation, (x: Node, slope: Operand) => Node>> = {
  linear: (x) => x,
  elu: (x) => map('elu', x),
  relu: (x) => graph.maximum(0, x),
  relu6: (x) => graph.minimum(6, graph.maximum(0, x)),
  sigmoid: (x) => map('sigmoid', x),
  leakyrelu: leaky,
  prelu: leaky,
};

const { SELU_SCALE, SELU_SCALEALPHA } = tf.backend_util;

export const ELEMENTWISE: Kernels = {
  Identity: unary((x) => x),
  Cast: kernel<tf.CastAttrs>(['x'], ([x], { dtype }) => cast(x, dtype)),

  Add: binary(add),
  AddN: kernel('list', (terms) => terms.reduce((total, term) => add(total, term))),
  Sub: binary(sub),
  Multiply: binary(mul),
  RealDiv: binary(div, 'float32'),
  FloorDiv: binary((a, b) => floor(div(a, b)), 'int32'),
  Mod: binary(mod),
  Pow: binary(graph.pow),
  Maximum: binary((a, b) => extreme('max', a, b)),
  Minimum: binary((a, b) => extreme('min', a, b)),
  SquaredDifference: binary((a, b) => square(sub(a, b))),
  Neg: unary(neg),
  Abs: unary(abs),
  Sign: unary(graph.sign),
  Square: unary(square),
  Reciprocal: real((x) => div(1, x)),
  Sqrt: real(sqrt),
  Rsqrt: real((x) => div(1, sqrt(x))),
  Floor: unary(floor),
  Ceil: unary(ceil),
  Round: unary(round),

  Exp: builtIn('exp'),
  Expm1: builtIn('expm1'),
  Log: builtIn('log'),
  Log1p: builtIn('log1p'),
  Erf: builtIn('erf'),
  Sin: builtIn('sin'),
  Cos: builtIn('cos'),
  Tan: real((x) => div(map('sin', x), map('cos', x))),
  Asin: real((x) => map('atan', div(x, sqrt(mul(sub(1, x), add(1, x)))))),
  Acos: real((x) => mul(2, map('atan', sqrt(div(sub(1, x), add(1, x)))))),
  Atan: builtIn('atan'),
  Atan2: binary(atan2, 'float32'),
  Sinh: real((x) => mul(0.5, sub(map('expm1', x), map('expm1', neg(x))))),
  Cosh: real((x) => mul(0.5, add(exp(x), exp(neg(x))))),
  Tanh: builtIn('tanh'),
  Asinh: real(asinh),
  Acosh: real((x) => map('log', add(x, mul(sqrt(sub(x, 1)), sqrt(add(x, 1)))))),
  Atanh: real((x) => mul(0.5, sub(map('log1p', x), map('log1p', neg(x))))),

  Elu: builtIn('elu'),
  Sigmoid: builtIn('sigmoid'),
  Softplus: builtIn('softplus'),
  Relu: unary((x) => ACTIVATIONS.relu(x, 0)),
  Relu6: unary((x) => ACTIVATIONS.relu6(x, 0)),
  LeakyRelu: kernel<tf.LeakyReluAttrs>(['x'], ([x], { alpha }) => leaky(x, alpha), 'float32'),
  Prelu: kernel(['x', 'alpha'], ([x, alpha]) => leaky(x, alpha), 'float32'),
  Selu: real((x) => mul(select(less(0, x), SELU_SCALE, SELU_SCALEALPHA), map('elu', x))),
  Step: kernel<tf.StepAttrs>(['x'], ([x], { alpha }) => select(less(0, x), 1, select(equal(x, x), alpha, NaN))),
  // Not `max` and `min`, which would give no gradient to a value that lies on a bound.
  ClipByValue: kernel<tf.ClipByValueAttrs>(['x'], ([x], { clipValueMin: low, clipValueMax: high }) =>
    select(less(x, low), low, select(less(high, x), high, x)),
  ),
  FusedBatchNorm: kernel<tf.FusedBatchNormAttrs>(
    ['x', 'mean', 'variance', 'scale', 'offset'],
    ([x, mean, variance, scale, offset], { varianceEpsilon }) =>
      add(mul(sub(x, mean), div(scale ?? 1, sqrt(add(variance, varianceEpsilon)))), offset ?? 0),
  ),

  Equal: binary(equal, 'bool'),
  NotEqual: binary((a, b) => not(equal(a, b)), 'bool'),
  Less: binary(less, 'bool'),
  LessEqual: binary(lessEqual, 'bool'),
  Greater: binary((a, b) => less(b, a), 'bool'),
  GreaterEqual: binary((a, b) => lessEqual(b, a), 'bool'),
  LogicalAnd: binary(graph.minimum, 'bool'),
  LogicalOr: binary(graph.maximum, 'bool'),
  LogicalNot: unary(not, 'bool'),
  IsNan: unary((x) => not(equal(x, x)), 'bool'),
  IsInf: unary((x) => equal(abs(x), Infinity), 'bool'),
  IsFinite: unary(graph.finite, 'bool'),
  Select: kernel(['condition', 't', 'e'], ([condition, yes, no]) => select(condition, yes, no)),
};
