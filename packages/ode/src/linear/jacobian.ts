import { allFinite, DIFFERENCE, type System } from '../system.js';
import { unrollDifferences, type Differences } from '../unrolled/jacobian.js';
import { createMatrix, type Matrix } from './matrix.js';

/** A system's Jacobian: the user's, or forward differences that perturb columns which share no row together. */
export class Jacobian {
  readonly matrix: Matrix;
  /** The evaluations of the right-hand side that an update costs. */
  private readonly groups: number;
  private readonly point: Float64Array;
  private readonly shifted: Float64Array;
  private readonly unrolled: Differences | undefined;

  constructor(private readonly system: System) {
    this.matrix = createMatrix(system.size, system.band);
    this.groups = system.jacobian ? 0 : Math.min(system.size, this.matrix.lower + this.matrix.upper + 1);
    this.point = new Float64Array(system.size);
    this.shifted = new Float64Array(system.size);
    this.unrolled = system.band || system.jacobian ? undefined : unrollDifferences(system.size);
  }

  /** Sets `matrix` at `(t, y)`, where the right-hand side is `slope`. Components smaller than `floor` count as that size. */
  update(t: number, y: Float64Array, slope: Float64Array, floor: ArrayLike<number>): void {
    const { size, lower, upper, stride, offset, values } = this.matrix;
    const { point, shifted, groups } = this;
    const { system } = this;
    if (system.jacobian) return system.jacobian(t, y, values.fill(0));
    if (this.unrolled) return this.unrolled(system, t, y, slope, floor, point, shifted, values);

    for (let j = 0; j < size; j++) point[j] = y[j];
    for (let group = 0; group < groups; group++) {
      for (let j = group; j < size; j += groups) {
        // Away from zero, where many fields stop being defined.
        const value = y[j];
        const magnitude = Math.abs(value) > floor[j] ? Math.abs(value) : floor[j];
        point[j] = value + (value < 0 ? -DIFFERENCE : DIFFERENCE) * magnitude;
      }
      system.rhs(t, point, shifted);
      if (!allFinite(shifted)) {
        // The state is at the edge of the field's domain, so the difference is taken on the other side.
        for (let j = group; j < size; j += groups) point[j] = 2 * y[j] - point[j];
        system.rhs(t, point, shifted);
      }
      for (let j = group; j < size; j += groups) {
        const inverse = 1 / (point[j] - y[j]);
        const last = Math.min(size - 1, j + lower);
        for (let i = Math.max(0, j - upper), at = offset + i * stride + j; i <= last; i++, at += stride) {
          values[at] = (shifted[i] - slope[i]) * inverse;
        }
        point[j] = y[j];
      }
    }
  }
}
