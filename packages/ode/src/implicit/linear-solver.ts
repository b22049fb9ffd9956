import { Jacobian } from '../linear/jacobian.js';
import { ShiftedLU } from '../linear/lu.js';
import type { System } from '../system.js';

/** Solves the linear systems of Newton's method, (shift·I − J)·x = b. Two correct digits are enough. */
export interface LinearSolver {
  /** How many more iterations an old Jacobian may seem to need before it is replaced. */
  readonly patience: number;
  /** Takes J at `(t, y)`, where the right-hand side is `slope` and the components' magnitudes are `scale`. */
  prepare(t: number, y: Float64Array, slope: Float64Array, scale: Float64Array, shift: number): void;
  /** Overwrites b with x. */
  solve(x: Float64Array): void;
}

/** Gaussian elimination on the system's dense or banded Jacobian. */
export function directSolver(system: System): LinearSolver {
  const jacobian = new Jacobian(system);
  const lu = new ShiftedLU(jacobian.matrix);
  return {
    patience: Math.min(2 + jacobian.matrix.lower, 8),
    prepare(t, y, slope, scale, shift) {
      jacobian.update(t, y, slope, scale);
      lu.factor(shift, scale);
    },
    solve: (x) => lu.solve(x),
  };
}
