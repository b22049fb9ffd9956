import type { Shape } from './shape.js';
import type { View } from './view.js';

/** The elementwise functions and their operand counts. Truth values are 0 and 1. */
export const ARITY = {
  abs: 1,
  atan: 1,
  cos: 1,
  elu: 1,
  erf: 1,
  exp: 1,
  expm1: 1,
  floor: 1,
  log: 1,
  log1p: 1,
  neg: 1,
  sigmoid: 1,
  sin: 1,
  softplus: 1,
  sqrt: 1,
  /** The identity, with no gradient. */
  stop: 1,
  tanh: 1,
  add: 2,
  sub: 2,
  mul: 2,
  div: 2,
  /** `a > b ? a : b`, so a NaN passes through only as the second operand; `min` likewise. */
  max: 2,
  min: 2,
  pow: 2,
  less: 2,
  lessEqual: 2,
  equal: 2,
  /** A uniform number in [0, 1) that depends only on two whole numbers below 2²⁴. */
  noise: 2,
  select: 3,
} as const;

export type ScalarFunction = keyof typeof ARITY;

/**
 * A convolution ties together three arrays: `fine` [batch, ...space, f], `coarse` [batch, ...space, c] and `filter`
 * [...taps, f, c], by the sum of `coarse[p] · filter[k] · fine[p · stride + k − padding]`. A form computes the array
 * that it names from the other two, taken in this order; so each form's gradients are the other two forms.
 */
export const CONV_FORMS = ['fine', 'coarse', 'filter'] as const;

export type ConvForm = (typeof CONV_FORMS)[number];

/** A closed graph that a `loop` node repeats; `loop` gives the meaning of each part. */
export interface LoopBody {
  /** Placeholders for the state, then for the captured values: one for each input of the loop node. */
  readonly state: readonly Node[];
  readonly captured: readonly Node[];
  /** How many of the states, from the first, are carried values. The rest steer. */
  readonly carried: number;
  readonly next: readonly Node[];
  readonly records: readonly Node[];
  readonly sums: readonly Node[];
  readonly keep: Node;
  readonly more: Node;
  readonly limit: number;
}

export type LoopResultKind = 'final' | 'history' | 'record' | 'sum' | 'count';

export type Operation =
  | { readonly op: 'variable'; readonly name: string }
  | { readonly op: 'constant'; readonly values: Float64Array }
  /** Counts 0, 1, 2, … along its only axis. */
  | { readonly op: 'iota' }
  | { readonly op: 'map'; readonly fn: ScalarFunction }
  | { readonly op: 'view'; readonly view: View }
  | { readonly op: 'reshape' }
  /** Zeros, with each input written where its view of the result lies. The views do not overlap. */
  | { readonly op: 'place'; readonly views: readonly View[] }
  | { readonly op: 'reduce'; readonly fn: 'sum' | 'max'; readonly axes: readonly number[] }
  /** A sum of products in index notation: labels for the axes of both inputs and of the result. */
  | { readonly op: 'contract'; readonly labels: readonly [Shape, Shape, Shape] }
  | { readonly op: 'conv'; readonly form: ConvForm; readonly strides: Shape; readonly padding: Shape }
  /** Inputs are values and positions along `axis`. Positions are clamped to that axis. */
  | { readonly op: 'gather'; readonly axis: number }
  | { readonly op: 'scatter'; readonly axis: number }
  | { readonly op: 'loop'; readonly body: LoopBody }
  | { readonly op: 'result'; readonly kind: LoopResultKind; readonly index: number };

/** An immutable array-valued expression. Inputs always have lower ids, so id order is evaluation order. */
export type Node = Operation & { readonly id: number; readonly shape: Shape; readonly inputs: readonly Node[] };

export type NodeOf<Op extends Operation['op']> = Extract<Node, { readonly op: Op }>;

/** A node, or a number that is broadcast to fit. */
export type Operand = Node | number;
