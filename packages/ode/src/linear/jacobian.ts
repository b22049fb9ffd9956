import type { System } from '../system.js';
import { createMatrix, type Matrix } from './matrix.js';

/** The relative increment at which a forward difference's truncation and rounding errors balance. */
export const DIFFERENCE = Math.sqrt(Number.EPSILON);

/** A system's Jacobian: the user's, or forward differences that perturb columns which share no row together. */
export class Jacobian {
  readonly matrix: Matrix;
  /** The evaluations of the right-hand side that an update costs. */
  readonly evaluations: number;
  private readonly point: Float64Array;
  private readonly shifted: Float64Array;

  constructor(private readonly system: System) {
    this.matrix = createMatrix(system.size, system.band);
    this.evaluations = system.jacobian ? 0 : Math.min(system.size, this.matrix.lower + this.matrix.upper + 1);
    this.point = new Float64Array(system.size);
    this.shifted = new Float64Array(system.size);
  }

  /** Sets `matrix` at `(t, y)`, where the right-hand side is `slope`. Components smaller than `floor` count as that size. */
  update(t: number, y: Float64Array, slope: Float64Array, floor: ArrayLike<number>): void {
    const { size, lower, upper, stride, offset, values } = this.matrix;
    const { point, shifted, evaluations: groups } = this;
    const { system } = this;
    if (system.jacobian) return system.jacobian(t, y, values.fill(0));

    for (let j = 0; j < size; j++) point[j] = y[j];
    for (let group = 0; group < groups; group++) {
      for (let j = group; j < size; j += groups) {
        // Away from zero, where many fields stop being defined.
        point[j] += (y[j] < 0 ? -DIFFERENCE : DIFFERENCE) * Math.max(Math.abs(y[j]), floor[j]);
      }
      system.rhs(t, point, shifted);
      for (let j = group; j < size; j += groups) {
        const inverse = 1 / (point[j] - y[j]);
        const last = Math.min(size - 1, j + lower);
        for (let i = Math.max(0, j - upper); i <= last; i++) {
          values[offset + i * stride + j] = (shifted[i] - slope[i]) * inverse;
        }
        point[j] = y[j];
      }
    }
  }
}
