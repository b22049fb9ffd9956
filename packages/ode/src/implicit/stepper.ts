import type { Tableau } from '@pnode/engine';
import { checkOptions } from '@pnode/engine/options';
import { Stages } from '../explicit/runge-kutta.js';
import { checkBand, type PerComponent, type System } from '../system.js';
import type { LinearSolver } from './linear-solver.js';

/** A system, and how closely an implicit scheme solves each step's equations. Explicit methods use only `rhs` and `size`. */
export interface FixedStepSystem extends System {
  /** Newton's method ends when no update exceeds `tolerance · max(scaleᵢ, |yᵢ|)`. Default 1e-10. */
  readonly tolerance?: number;
  /** The typical magnitude of the components. Default: the largest magnitude in the state. */
  readonly scale?: PerComponent;
  /** Newton updates are shortened so that no component moves further than this. Default: no limit. */
  readonly maxUpdate?: PerComponent;
  /** Takes the place of `band` and `jacobian`, as for a sparse system. Default: dense or banded elimination. */
  readonly linearSolver?: LinearSolver;
}

/**
 * Advances `y` in place from `t` to `t + dt`. It may remember earlier steps, so it serves one run, in order.
 * If it throws, `y` is as it was.
 */
export type Stepper = (t: number, y: Float64Array) => void;

/** A scheme that takes equal steps. */
export interface FixedStepMethod {
  readonly name: string;
  stepper(system: FixedStepSystem, dt: number): Stepper;
}

function explicitStepper(tableau: Tableau, system: System, dt: number): Stepper {
  const method = new Stages(tableau, system);
  return (t, y) => {
    method.y.set(y);
    system.rhs(t, method.y, method.slope);
    method.advance(t, dt);
    y.set(method.next);
  };
}

/** A stepper for any fixed-step scheme or explicit tableau, with the arguments checked. */
export function fixedStepper(method: FixedStepMethod | Tableau, system: FixedStepSystem, dt: number): Stepper {
  checkOptions('fixedStepper', system, [
    'rhs',
    'size',
    'band',
    'jacobian',
    'tolerance',
    'scale',
    'maxUpdate',
    'linearSolver',
  ]);
  checkBand('fixedStepper', system.band);
  if (!Number.isInteger(system.size) || system.size < 1) {
    throw new RangeError(`fixedStepper: size is ${system.size}; expected the number of components.`);
  }
  if (!Number.isFinite(dt) || dt === 0)
    throw new RangeError(`fixedStepper: dt is ${dt}; expected a finite, non-zero step.`);
  const step = 'stepper' in method ? method.stepper(system, dt) : explicitStepper(method, system, dt);
  return (t, y) => {
    if (y.length !== system.size) {
      throw new RangeError(`${method.name}: the state has ${y.length} components; expected ${system.size}.`);
    }
    step(t, y);
  };
}
