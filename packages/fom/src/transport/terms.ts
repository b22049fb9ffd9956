import type { CellValue } from '../cell-value.js';
import type { Values } from '../equation.js';

/** A number for all channels, or one for each, at a point and a time. In 1D, `y` is 0. */
export type FieldInTime<Mu = Values> = CellValue | ((x: number, y: number, t: number, mu: Mu) => CellValue);

/** The same, but constant in time. */
export type SteadyField<Mu = Values> = CellValue | ((x: number, y: number, mu: Mu) => CellValue);

/** A wall that sets the value (Dirichlet), or the derivative along the outward normal (Neumann). */
export type Wall<Mu = Values> = { readonly value: FieldInTime<Mu> } | { readonly gradient: FieldInTime<Mu> };

/** The terms and walls of w_t + velocity·∇w = ∇·(diffusion·∇w) + reaction(w) + source. */
export interface Transport<Mu = Values> {
  /** Default 0. */
  readonly diffusion?: SteadyField<Mu>;
  /** A component for each axis, shared by the channels. Default: none. */
  readonly velocity?: SteadyField<Mu>;
  /** First-order upwind differences for advection, which make no wiggles on a coarse grid. Default false: central. */
  readonly upwind?: boolean;
  /** Writes one cell's rates into `out`, which arrives zeroed, from its state `w`. */
  readonly reaction?: (w: Float64Array, out: Float64Array, mu: Mu, x: number, y: number, t: number) => void;
  /** A source that does not depend on the state, and so is sampled only once for each time. */
  readonly source?: FieldInTime<Mu>;
  /** The walls at the low and high ends of x, and then of y. Default: `{ gradient: 0 }`. */
  readonly left?: Wall<Mu>;
  readonly right?: Wall<Mu>;
  readonly bottom?: Wall<Mu>;
  readonly top?: Wall<Mu>;
  /** The axes whose ends are joined. Default: none. */
  readonly periodic?: readonly ('x' | 'y')[];
}

/** The two walls of each axis. */
export const SIDES = { x: ['left', 'right'], y: ['bottom', 'top'] } as const;
export type Side = (typeof SIDES)['x' | 'y'][number];

export const CALLER = 'advectionDiffusion';
