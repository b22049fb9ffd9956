import { solve, SolveError, type FailureReason } from '@pnode/ode/float64';
import type { DiscreteSystem } from './equation.js';
import type { Setup } from './setup.js';
import { SimulationError } from './simulation-error.js';
import { largestComponent } from './state.js';
import { rhsOf } from './stepping.js';

/** The solver's default limit on steps, which a long run gets for each so many snapshots. */
const STEPS = 1e6;
const SNAPSHOTS = 1000;

const WORDING: Readonly<Record<FailureReason, readonly [problem: string, remedy: string]>> = {
  blowUp: ['the solution blows up', 'Check the equation for these values, or end the run earlier.'],
  notFinite: ['the equation is not finite', 'Check it for these values.'],
  stiff: ['the equation is too stiff for an explicit method', 'Leave out time.method, or choose an implicit one.'],
  tooManySteps: ['the adaptive steps ran out', 'Loosen time.rtol and time.atol, or end the run earlier.'],
  stepTooSmall: ['no step meets the tolerance', 'Check the equation for a singularity there.'],
  noConvergence: ['a step did not converge', 'Take a smaller dt.'],
};

/** The states at `times`, from `initial` at the first, by steps that are sized to meet the problem's tolerances. */
export function adaptiveSnapshots(
  setup: Setup,
  system: DiscreteSystem,
  initial: Float64Array,
  times: ArrayLike<number>,
): number[][] {
  const { method, rtol = 1e-9, atol = 1e-12 } = setup.problem.time;
  const rhs = rhsOf(setup, system, 'adaptive stepping');
  const band = system.order ? undefined : system.band;
  const maxSteps = STEPS * Math.ceil(times.length / SNAPSHOTS);
  try {
    return solve(rhs, initial, times, { method, rtol, atol, band, maxSteps }).y;
  } catch (cause) {
    if (!(cause instanceof SolveError)) throw cause;
    const [problem, remedy] = WORDING[cause.reason];
    const { t, y } = cause;
    const component = cause.component ?? largestComponent(y);
    throw new SimulationError(setup, { t, component, problem, remedy }, { cause });
  }
}
