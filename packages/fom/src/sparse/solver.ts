import type { LinearSolver, Rhs } from '@pnode/ode/float64';
import { bicgstab } from './bicgstab.js';
import { IncompleteLU } from './incomplete-lu.js';
import { colour, patternOf, type Pattern } from './pattern.js';

const DIFFERENCE = Math.sqrt(Number.EPSILON);
/** Incomplete factors that leave less than this part of an error serve Newton's method by themselves. */
const GOOD_ENOUGH = 0.1;

/**
 * Newton's linear systems for a stencil in two or three dimensions, in time and memory that grow with its entries. The
 * Jacobian comes from one forward difference for each colour of columns. Its incomplete factors are used alone where
 * the step is short enough to make them nearly exact, and otherwise to precondition BiCGSTAB.
 */
export class SparseSolver implements LinearSolver {
  readonly patience = 6;
  private readonly pattern: Pattern;
  private readonly colours: Int32Array;
  /** The right-hand side with the columns of each colour moved. */
  private readonly shifted: Float64Array[];
  private readonly values: Float64Array;
  private readonly lu: IncompleteLU;
  private readonly scale: Float64Array;
  private readonly point: Float64Array;
  private readonly work: Float64Array;
  private readonly iterate: (x: Float64Array) => void;
  private nearlyExact = false;

  constructor(
    private readonly rhs: Rhs,
    size: number,
    stencil: (component: number) => readonly number[],
  ) {
    this.pattern = patternOf(size, stencil);
    this.colours = colour(this.pattern);
    const length = 1 + this.colours.reduce((most, value) => Math.max(most, value));
    this.shifted = Array.from({ length }, () => new Float64Array(size));
    this.values = new Float64Array(this.pattern.columns.length);
    this.lu = new IncompleteLU(this.pattern);
    [this.scale, this.point, this.work] = [0, 1, 2].map(() => new Float64Array(size));
    this.iterate = bicgstab((x, out) => this.preconditioned(x, out), this.scale);
  }

  prepare(t: number, y: Float64Array, slope: Float64Array, scale: Float64Array, shift: number): void {
    const { size, starts, columns, diagonals } = this.pattern;
    const { colours, shifted, values, point, work: increments } = this;
    this.scale.set(scale);
    // Away from zero, where many fields stop being defined.
    for (let j = 0; j < size; j++) increments[j] = y[j] + (y[j] < 0 ? -DIFFERENCE : DIFFERENCE) * scale[j] - y[j];
    for (let group = 0; group < shifted.length; group++) {
      for (let j = 0; j < size; j++) point[j] = colours[j] === group ? y[j] + increments[j] : y[j];
      this.rhs(t, point, shifted[group]);
    }
    for (let row = 0; row < size; row++) {
      for (let entry = starts[row]; entry < starts[row + 1]; entry++) {
        const column = columns[entry];
        values[entry] = (slope[row] - shifted[colours[column]][row]) / increments[column];
      }
      values[diagonals[row]] += shift;
    }
    this.lu.factor(values);

    // A smooth error is the one that incomplete factors reduce least.
    const { work: recovered } = this;
    this.preconditioned(scale, recovered);
    this.nearlyExact = true;
    for (let i = 0; i < size; i++) this.nearlyExact &&= Math.abs(recovered[i] - scale[i]) < GOOD_ENOUGH * scale[i];
  }

  solve(x: Float64Array): void {
    this.lu.solve(x);
    if (!this.nearlyExact) this.iterate(x);
  }

  /** out = (LU)⁻¹·(shift·I − J)·x. */
  private preconditioned(x: Float64Array, out: Float64Array): void {
    const { size, starts, columns } = this.pattern;
    const { values } = this;
    for (let row = 0; row < size; row++) {
      let sum = 0;
      for (let entry = starts[row]; entry < starts[row + 1]; entry++) sum += values[entry] * x[columns[entry]];
      out[row] = sum;
    }
    this.lu.solve(out);
  }
}
