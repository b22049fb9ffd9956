import { checkOptions } from '@pnode/engine';
import { SolveError } from '@pnode/ode/float64';
import { finite, whole } from '../checks.js';
import { trajectory, type Samples, type TrajectoryOptions } from '../motion/trajectory.js';
import { addScaled } from '../numeric/vectors.js';
import { FLOW_OPTIONS, openFlow } from '../system/flow.js';
import { checkState, type System } from '../system/system.js';
import { spans } from '../system/time-scale.js';
import type { PrincipalComponents } from './principal-components.js';

export interface WalkOptions extends Omit<TrajectoryOptions, 'transient'> {
  /** The position of the principal axis to move along. Default 0. */
  readonly axis?: number;
  /** In standard deviations. Default −1, −0.5, −0.25, 0, 0.25, 0.5 and 1. */
  readonly shifts?: readonly number[];
}

export interface Walk extends Samples {
  readonly shift: number;
  /** Why the states stop early, if the trajectory could not be followed. */
  readonly failure?: string;
}

/**
 * The trajectories from `start` moved along a principal axis, all at the same times. Decoded, those of a latent system
 * are solutions that its training data did not hold.
 */
export function principalWalks(system: System, components: PrincipalComponents, options: WalkOptions = {}): Walk[] {
  const caller = 'principalWalks';
  checkOptions(caller, options, ['axis', 'shifts', 'duration', 'samples', ...FLOW_OPTIONS]);
  const { axis = 0, shifts = [-1, -0.5, -0.25, 0, 0.25, 0.5, 1], ...rest } = options;
  const flow = openFlow(caller, system, rest, ['duration', 'samples']);
  const direction = checkState(
    caller,
    'the axis',
    system,
    components.axes[whole(caller, 'axis', axis, 0, components.axes.length - 1)],
  );
  const { duration } = spans(flow, rest, 0, 500);
  return shifts.map((shift) => {
    const start = addScaled(flow.start, finite(caller, 'a shift', shift) * components.deviations[axis], direction);
    try {
      return { shift, ...trajectory(system, { ...rest, start, duration }) };
    } catch (error) {
      if (!(error instanceof SolveError)) throw error;
      return {
        shift,
        t: error.partial.t,
        states: error.partial.y,
        extrapolated: system.support !== undefined,
        failure: error.message,
      };
    }
  });
}
