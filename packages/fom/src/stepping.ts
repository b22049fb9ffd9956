import { fixedStepper, type NewtonError, type Stepper } from '@pnode/ode/float64';
import type { DiscreteSystem } from './equation.js';
import type { Setup } from './setup.js';
import { SimulationError } from './simulation-error.js';
import type { TimeDefinition } from './time.js';

/** Beyond this, factoring one dense Jacobian takes minutes. */
const MOST_DENSE_UNKNOWNS = 5000;

/** A stepper for one run's state of `size` values, which reports a failed implicit step as a `SimulationError`. */
export function stepperFor(
  caller: string,
  setup: Setup,
  time: TimeDefinition,
  system: DiscreteSystem,
  size: number,
): Stepper {
  const { method, tolerance, scale } = time;
  const { band, order } = system;
  const { dt } = setup.schedule;
  if (!('stepper' in method)) return fixedStepper(method, { rhs: system.rhs, size }, dt);
  if (!band && size > MOST_DENSE_UNKNOWNS) {
    throw new RangeError(
      `${caller}: ${method.name} would need a dense Jacobian of ${size} unknowns, over the limit of ` +
        `${MOST_DENSE_UNKNOWNS}. Give the equation its "reach", or choose an explicit method such as rk4.`,
    );
  }

  const componentAt = (i: number) => order?.[i] ?? i;
  const scales = scale && Float64Array.from({ length: size }, (_, i) => scale[componentAt(i) % scale.length]);
  const stepperOf = (rhs: DiscreteSystem['rhs']) =>
    fixedStepper(method, { rhs, size, band, tolerance, scale: scales }, dt);
  const step = order ? inOrder(order, system.rhs, stepperOf) : stepperOf(system.rhs);

  return (t, u) => {
    try {
      step(t, u);
    } catch (cause) {
      if (!isNewtonError(cause)) throw cause;
      const wording = Number.isNaN(cause.update)
        ? { problem: 'the equation is not finite', remedy: 'Check it for these values, or take a smaller dt.' }
        : { problem: `a step of ${method.name} did not converge`, remedy: 'Take a smaller dt.' };
      const breakdown = { t: cause.t, component: componentAt(cause.component), ...wording };
      throw new SimulationError(caller, setup, breakdown, { cause });
    }
  };
}

/** By name, because a problem loaded from a user's file may bring its own copy of the method. */
function isNewtonError(error: unknown): error is NewtonError {
  return error instanceof Error && error.name === 'NewtonError';
}

/** Makes the stepper see the components in `order`, while `rhs` and the caller keep their own. */
function inOrder(
  order: Int32Array,
  rhs: DiscreteSystem['rhs'],
  stepperOf: (rhs: DiscreteSystem['rhs']) => Stepper,
): Stepper {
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
