import type { ScalarFunction } from '../graph/node.js';
import { sizeOf, type Shape } from '../graph/shape.js';
import type { Strided } from '../graph/view.js';
import { isCostly } from '../kernel/functions.js';

/** Memory for `size` floats. A device gives it an address later. */
export interface Buffer {
  readonly size: number;
  /** Kept between runs, alive during part of one run, or private to the thread that works on a tile. */
  readonly life: 'resident' | 'temporary' | 'scratch';
  /** Set when the value can be computed straight into the variable that it is assigned to. */
  home?: Buffer;
}

export const homeOf = (buffer: Buffer): Buffer => buffer.home ?? buffer;

/** Where a kernel finds an array. In a tile it moves along with the tile's first row, and with the task. */
export interface Operand {
  readonly buffer: Buffer;
  readonly offset: number;
  readonly perRow?: number;
  readonly perTask?: number;
}

export type Place = Operand & Strided;

/** Moves an access along a table's axis by the value of a term, clamped to `extent`. */
export interface Lookup<T = number> {
  readonly position: T;
  readonly stride: number;
  readonly extent: number;
}

export interface Access {
  /** Which of the call's operands. */
  readonly operand: number;
  readonly strides: readonly number[];
  readonly lookup?: Lookup;
}

/** One step of a sweep's formula. Terms refer to earlier terms by position. */
export type Term =
  | { readonly kind: 'number'; readonly value: number }
  | ({ readonly kind: 'index' } & Strided)
  | ({ readonly kind: 'read' } & Access)
  | { readonly kind: 'apply'; readonly fn: ScalarFunction; readonly args: readonly number[] };

export interface Write extends Access {
  readonly value: number;
  /** Whether it adds to what is there. */
  readonly accumulate: boolean;
}

/**
 * The map and reduce families: at each index of `shape`, works out `terms` and then makes `writes`. With `reduce`
 * there is one write, and it combines the values along the axes where its stride is 0.
 */
export interface Sweep {
  readonly family: 'sweep';
  readonly shape: Shape;
  readonly terms: readonly Term[];
  readonly writes: readonly Write[];
  readonly reduce?: 'sum' | 'max';
  /** The axis that stops at the tile's count of real rows. */
  readonly rowAxis?: number;
}

export interface ProductAxis {
  readonly extent: number;
  /** In the two factors and in the result. The axis is summed over if the last is 0. */
  readonly strides: readonly [number, number, number];
  /** What one step along the axis adds to each of the product's bounds. */
  readonly moves: readonly number[];
}

/**
 * The contract family: `result[i] = Σ a[i] · b[i]` over a nest of axes, leaving out the indices at which any bound's
 * `start + Σ moves · i` is outside [0, extent). That covers matrix products and the three forms of convolution.
 */
export interface Product {
  readonly family: 'product';
  readonly axes: readonly ProductAxis[];
  readonly bounds: readonly { readonly start: number; readonly extent: number }[];
  readonly accumulate: boolean;
}

/** Plain data with no addresses in it, so that equal kernels share their code. */
export type Kernel = Sweep | Product;

export interface Call {
  readonly kind: 'call';
  /** For profiles. It never reaches generated source. */
  readonly name: string;
  readonly kernel: Kernel;
  readonly operands: readonly Operand[];
  /** Floating-point operations by the usual count, which includes a convolution's padding. */
  readonly flops: number;
  /** In a tile: whether it runs only when the tile has rows to spare. */
  readonly whenShort?: boolean;
}

/** The buffers that a step reads and writes. */
export interface Effects {
  readonly reads: readonly Buffer[];
  readonly writes: readonly Buffer[];
}

export function effectsOf({ kernel, operands }: Call): Effects {
  const buffers = (positions: readonly number[]): Buffer[] => positions.map((i) => operands[i].buffer);
  if (kernel.family === 'product') return { reads: buffers([0, 1]), writes: buffers([2]) };
  return {
    reads: buffers(kernel.terms.flatMap((term) => (term.kind === 'read' ? [term.operand] : []))),
    writes: buffers(kernel.writes.map((write) => write.operand)),
  };
}

const termWork = (term: Term): number =>
  term.kind === 'number' ? 0 : term.kind === 'apply' && isCostly(term.fn) ? 12 : 2;

/** Roughly how many vector-lane operations a kernel does. */
export const workOf = (kernel: Kernel): number =>
  kernel.family === 'product'
    ? sizeOf(kernel.axes.map((axis) => axis.extent))
    : sizeOf(kernel.shape) * kernel.terms.reduce((work, term) => work + termWork(term), 2 * kernel.writes.length);
