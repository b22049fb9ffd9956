import { fixedStepper, type NewtonError, type Rhs, type Stepper } from '@pnode/ode/float64';
import type { DiscreteSystem } from './equation.js';
import { watchingStability } from './instability.js';
import type { Setup } from './setup.js';
import { SimulationError } from './simulation-error.js';
import { SparseSolver } from './sparse/solver.js';

/** Beyond this, factoring one dense Jacobian takes minutes. */
const MOST_DENSE_UNKNOWNS = 5000;

/** The system's float64 right-hand side, which `user` cannot do without. */
export function rhsOf({ caller }: Setup, system: DiscreteSystem, user: string): Rhs {
  if (system.rhs) return system.rhs;
  throw new TypeError(
    `${caller}: ${user} needs a float64 right-hand side, and this equation has none. Give it as { rhs }.`,
  );
}

/**
 * A stepper of `dt` for a state of `size` values, which reports a failed step as a `SimulationError`; or undefined if
 * the problem's steps are adaptive.
 */
export function stepperFor(setup: Setup, system: DiscreteSystem, size: number, dt: number): Stepper | undefined {
  const { method, rtol, atol, tolerance } = setup.problem.time;
  if (rtol !== undefined || atol !== undefined || (method && 'start' in method)) return undefined;
  if (!method) return system.stepper?.(dt);
  const rhs = rhsOf(setup, system, `time.method ${method.name}`);
  if (!('stepper' in method)) return watchingStability(setup, rhs, size, dt, fixedStepper(method, { rhs, size }, dt));

  const { band, order, stencil } = system;
  if (!band && !stencil && size > MOST_DENSE_UNKNOWNS) {
    throw new RangeError(
      `${setup.caller}: ${method.name} would need a dense Jacobian of ${size} unknowns, over the limit of ` +
        `${MOST_DENSE_UNKNOWNS}. Give the equation its "reach", or choose an explicit method such as rk4.`,
    );
  }
  const componentAt = (i: number) => order?.[i] ?? i;
  const [scale, maxUpdate] = [setup.problem.time.scale, setup.problem.time.maxUpdate].map(
    (values) => values && Float64Array.from({ length: size }, (_, i) => values[componentAt(i) % values.length]),
  );
  const linearSolver = stencil && !band ? new SparseSolver(rhs, size, stencil) : undefined;
  const stepperOf = (slopes: Rhs) =>
    fixedStepper(method, { rhs: slopes, size, band, tolerance, scale, maxUpdate, linearSolver }, dt);
  const step = order ? inOrder(order, rhs, stepperOf) : stepperOf(rhs);

  return (t, u) => {
    try {
      step(t, u);
    } catch (cause) {
      if (!isNewtonError(cause)) throw cause;
      const wording = Number.isNaN(cause.update)
        ? { problem: 'the equation is not finite', remedy: 'Check it for these values, or take a smaller dt.' }
        : { problem: `a step of ${method.name} did not converge`, remedy: 'Take a smaller dt.' };
      const breakdown = { t: cause.t, component: componentAt(cause.component), ...wording };
      throw new SimulationError(setup, breakdown, { cause });
    }
  };
}

/** By name, because a problem loaded from a user's file may bring its own copy of the method. */
function isNewtonError(error: unknown): error is NewtonError {
  return error instanceof Error && error.name === 'NewtonError';
}

/** Makes the stepper see the components in `order`, while `rhs` and the caller keep their own. */
function inOrder(order: Int32Array, rhs: Rhs, stepperOf: (rhs: Rhs) => Stepper): Stepper {
  const [ordered, state, slope] = [0, 1, 2].map(() => new Float64Array(order.length));
  const gather = (from: Float64Array, to: Float64Array) => {
    for (let i = 0; i < order.length; i++) to[i] = from[order[i]];
  };
  const scatter = (from: Float64Array, to: Float64Array) => {
    for (let i = 0; i < order.length; i++) to[order[i]] = from[i];
  };
  const step = stepperOf((t, y, dy) => {
    scatter(y, state);
    rhs(t, state, slope);
    gather(slope, dy);
  });
  return (t, u) => {
    gather(u, ordered);
    step(t, ordered);
    scatter(ordered, u);
  };
}
