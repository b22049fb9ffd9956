/** Writes every component of the slope at `(t, y)` into `dy`. It must neither change `y` nor keep either array. */
export type Rhs = (t: number, y: Float64Array, dy: Float64Array) => void;

/** Slope i depends only on the components from `i − lower` to `i + upper`. */
export interface Band {
  readonly lower: number;
  readonly upper: number;
}

/**
 * Writes ∂fᵢ/∂yⱼ into `out`, which arrives zeroed, row by row: at `out[i·size + j]`, or with a band at
 * `out[i·(lower + upper + 1) + lower + j − i]`.
 */
export type JacobianFunction = (t: number, y: Float64Array, out: Float64Array) => void;

/** The relative increment at which a forward difference's truncation and rounding errors balance. */
export const DIFFERENCE = Math.sqrt(Number.EPSILON);

/** The equations dy/dt = rhs(t, y), and what implicit methods may know about them. */
export interface System {
  readonly rhs: Rhs;
  readonly size: number;
  /** Default: every slope may depend on every component. */
  readonly band?: Band;
  /** Default: forward differences, for `min(size, lower + upper + 1)` evaluations. */
  readonly jacobian?: JacobianFunction;
}

/** One value for all components, or one for each. */
export type PerComponent = number | ArrayLike<number>;

/** Spreads an option over the components, having checked that it is positive. */
export function perComponent(caller: string, name: string, value: PerComponent, size: number): number[] {
  if (typeof value !== 'number' && value.length !== size) {
    throw new RangeError(`${caller}: ${name} has ${value.length} values; expected one number, or ${size}.`);
  }
  const values: number[] = [];
  for (let i = 0; i < size; i++) {
    values.push(typeof value === 'number' ? value : value[i]);
    if (!(values[i] > 0))
      throw new RangeError(`${caller}: ${name} has the value ${values[i]}; expected a positive one.`);
  }
  return values;
}

export function checkBand(caller: string, band: Band | undefined): void {
  if (band && ![band.lower, band.upper].every((width) => Number.isInteger(width) && width >= 0)) {
    throw new RangeError(
      `${caller}: band is ${JSON.stringify(band)}; expected { lower, upper }, whole numbers from 0.`,
    );
  }
}

/** The first component that is NaN or infinite, or −1. */
export function firstNotFinite(values: ArrayLike<number>): number {
  for (let i = 0; i < values.length; i++) if (!Number.isFinite(values[i])) return i;
  return -1;
}

/** Quicker than `firstNotFinite`, having no branches: x − x is zero unless x is NaN or infinite. */
export function allFinite(values: Float64Array): boolean {
  let sum = 0;
  for (let i = 0; i < values.length; i++) sum += values[i] - values[i];
  return sum === 0;
}
