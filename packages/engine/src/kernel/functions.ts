import type { ScalarFunction } from '../graph/node.js';
import { NOISE_MULTIPLIERS } from '../graph/noise.js';
import {
  add,
  and,
  bits,
  div,
  equal,
  float,
  fma,
  fromBits,
  less,
  lessEqual,
  max,
  min,
  mul,
  select,
  shiftLeft,
  shiftRight,
  sqrt,
  sub,
  toFloat,
  toInt,
  xor,
  type Expression,
} from './expression.js';
import type { Code } from './routine.js';

/** A function of the kernel language. Its operands may be used many times, so they must be held already. */
type Implementation = (code: Code, a: Expression, b: Expression, c: Expression) => Expression;

const SIGN_BIT = -(2 ** 31);
/** Adding this to a float below 2²² rounds it to a whole number, which the low bits of the sum then hold. */
const ROUNDER = 1.5 * 2 ** 23;

const abs = (x: Expression): Expression => fromBits(and(bits(x), ~SIGN_BIT));
const negate = (x: Expression): Expression => fromBits(xor(bits(x), SIGN_BIT));
const withSignOf = (x: Expression, magnitude: Expression): Expression =>
  fromBits(xor(bits(magnitude), and(bits(x), SIGN_BIT)));
const truth = (mask: Expression): Expression => select(mask, 1, 0);

/** `Σ coefficients[i] · xⁱ` */
const polynomial = (x: Expression, coefficients: readonly number[]): Expression =>
  coefficients.map((own) => float(own)).reduceRight((higher, own) => fma(higher, x, own));

const series = (terms: number, coefficient: (n: number) => number): number[] =>
  Array.from({ length: terms }, (_, n) => coefficient(n));

const factorial = (n: number): number => (n < 2 ? 1 : n * factorial(n - 1));

/** A minimax fit of `(eʳ − 1 − r) / r²` for |r| ≤ ln 2 / 2, which gives eʳ to about a part in 10⁷. */
const EXP_TAIL = [0.499993314, 0.166671575, 0.0418801117, 0.00830726407];

/**
 * `eˣ = scale · (1 + excess)`, with `scale` a power of two, for x in [−88, 89]. Taking ln 2 in two parts keeps the
 * relative error small far from zero, which a result that tends to a constant there does not need.
 */
function splitExp(code: Code, x: Expression, precise = false): { scale: Expression; excess: Expression } {
  const shifted = code.hold(fma(x, Math.LOG2E, ROUNDER + 127));
  const n = code.hold(sub(shifted, ROUNDER + 127));
  const head = 355 / 512;
  const r = code.hold(precise ? fma(n, head - Math.LN2, fma(n, -head, x)) : fma(n, -Math.LN2, x));
  return { scale: code.hold(fromBits(shiftLeft(bits(shifted), 23))), excess: mul(r, polynomial(r, [1, ...EXP_TAIL])) };
}

function exp(code: Code, x: Expression, precise = true): Expression {
  const { scale, excess } = splitExp(code, code.hold(max(-88, min(89, x))), precise);
  return mul(scale, add(excess, 1));
}

/** `eˣ − 1` for x below 88. */
function boundedExpm1(code: Code, x: Expression): Expression {
  const { scale, excess } = splitExp(code, code.hold(max(-30, x)));
  return fma(scale, excess, sub(scale, 1));
}

/** With `x = m · 2ᵉ` and m within √2 of 1, `log m = 2 artanh((m − 1) / (m + 1))`. */
function log(code: Code, x: Expression): Expression {
  const [one, halfRoot2] = [0x3f800000, 0x3f3504f3];
  const shifted = code.hold(add(bits(x), one - halfRoot2));
  const m = code.hold(fromBits(add(and(shifted, 0x7fffff), halfRoot2)));
  const s = code.hold(div(sub(m, 1), add(m, 1)));
  const artanh = series(5, (n) => 2 / (2 * n + 1));
  const value = fma(
    toFloat(sub(shiftRight(shifted, 23), 127)),
    Math.LN2,
    mul(s, polynomial(code.hold(mul(s, s)), artanh)),
  );
  return select(less(0, x), select(less(x, Infinity), value, x), select(equal(x, 0), -Infinity, NaN));
}

/** The second term puts back what rounding `1 + x` lost. */
function log1p(code: Code, x: Expression): Expression {
  const u = code.hold(add(x, 1));
  return add(log(code, u), select(less(abs(x), 1), div(sub(x, sub(u, 1)), u), 0));
}

/** `sin(x + π · turn)`, by taking away the nearest multiple of π in parts that multiply exactly. */
function sine(code: Code, x: Expression, turn: number): Expression {
  const shifted = code.hold(add(fma(x, 1 / Math.PI, turn), ROUNDER));
  const k = code.hold(sub(sub(shifted, ROUNDER), turn));
  const parts = [201 / 64, 2029 / 2 ** 21];
  const r = code.hold([...parts, Math.PI - parts[0] - parts[1]].reduce((rest, part) => fma(k, -part, rest), x));
  const taylor = series(7, (n) => (-1) ** n / factorial(2 * n + 1));
  return fromBits(xor(bits(mul(r, polynomial(code.hold(mul(r, r)), taylor))), shiftLeft(bits(shifted), 31)));
}

/** Inverts what is above 1, halves the angle, and sums the series. */
function atan(code: Code, x: Expression): Expression {
  const size = code.hold(abs(x));
  const t = code.hold(min(div(1, size), size));
  const half = code.hold(div(t, add(1, sqrt(fma(t, t, 1)))));
  const taylor = series(8, (n) => (2 * (-1) ** n) / (2 * n + 1));
  const angle = code.hold(mul(half, polynomial(code.hold(mul(half, half)), taylor)));
  return withSignOf(x, select(less(1, size), sub(Math.PI / 2, angle), angle));
}

/** The series near zero, and formula 7.1.26 of Abramowitz and Stegun elsewhere. */
function erf(code: Code, x: Expression): Expression {
  const [size, square] = [code.hold(abs(x)), code.hold(mul(x, x))];
  const taylor = series(6, (n) => (2 * (-1) ** n) / (Math.sqrt(Math.PI) * factorial(n) * (2 * n + 1)));
  const t = code.hold(div(1, fma(size, 0.3275911, 1)));
  const tail = polynomial(t, [0, 0.254829592, -0.284496736, 1.421413741, -1.453152027, 1.061405429]);
  const far = withSignOf(x, sub(1, mul(tail, exp(code, negate(square)))));
  return select(less(size, 0.5), mul(x, polynomial(square, taylor)), far);
}

function floor(code: Code, x: Expression): Expression {
  const truncated = code.hold(toFloat(toInt(min(max(x, -(2 ** 23)), 2 ** 23))));
  return select(less(abs(x), 2 ** 23), sub(truncated, truth(less(x, truncated))), x);
}

function pow(code: Code, a: Expression, b: Expression): Expression {
  const magnitude = exp(code, mul(b, log(code, code.hold(abs(a)))));
  const half = code.hold(mul(b, 0.5));
  const signOfNegative = select(equal(floor(code, half), half), 1, select(equal(floor(code, b), b), -1, NaN));
  return select(equal(b, 0), 1, mul(magnitude, select(less(a, 0), signOfNegative, 1)));
}

function noise(code: Code, position: Expression, key: Expression): Expression {
  const fold = (x: Expression): Expression => {
    const held = code.hold(x);
    return xor(held, shiftRight(held, 15));
  };
  const mix = (x: Expression): Expression => NOISE_MULTIPLIERS.slice(1).reduce((own, by) => mul(fold(own), by), x);
  const stream = mix(mul(add(toInt(key), 1), NOISE_MULTIPLIERS[0]));
  return mul(toFloat(shiftRight(fold(mix(xor(stream, toInt(position)))), 8)), 2 ** -24);
}

const CHEAP = ['abs', 'neg', 'stop', 'add', 'sub', 'mul', 'max', 'min', 'less', 'lessEqual', 'equal', 'select'];

/** Whether a function takes more than a cycle or two. */
export const isCostly = (fn: ScalarFunction): boolean => !CHEAP.includes(fn);

/** The graph's elementwise functions, free of branches and library calls so that they run at any vector width. */
export const FUNCTIONS: Record<ScalarFunction, Implementation> = {
  abs: (_, x) => abs(x),
  atan,
  cos: (code, x) => sine(code, x, 0.5),
  elu: (code, x) => max(x, boundedExpm1(code, min(0, x))),
  erf,
  exp: (code, x) => exp(code, x),
  expm1: (code, x) => select(less(x, 20), boundedExpm1(code, x), exp(code, x)),
  floor,
  log,
  log1p,
  neg: (_, x) => negate(x),
  sigmoid: (code, x) => div(1, add(1, exp(code, negate(x), false))),
  sin: (code, x) => sine(code, x, 0),
  softplus: (code, x) => add(max(0, x), log1p(code, code.hold(exp(code, negate(abs(x)))))),
  sqrt: (_, x) => sqrt(x),
  stop: (_, x) => x,
  tanh: (code, x) => {
    const grown = code.hold(boundedExpm1(code, min(30, add(x, x))));
    return div(grown, add(grown, 2));
  },
  add: (_, a, b) => add(a, b),
  sub: (_, a, b) => sub(a, b),
  mul: (_, a, b) => mul(a, b),
  div: (_, a, b) => div(a, b),
  max: (_, a, b) => max(a, b),
  min: (_, a, b) => min(a, b),
  pow,
  less: (_, a, b) => truth(less(a, b)),
  lessEqual: (_, a, b) => truth(lessEqual(a, b)),
  equal: (_, a, b) => truth(equal(a, b)),
  noise,
  select: (_, condition, yes, no) => select(equal(condition, 0), no, yes),
};
