import { sizeOf } from '@pnode/engine';
import type { Predictor } from './predictor.js';
import type { Course } from './runner.js';

/** The members' mean prediction along one path, in scaled units. */
export interface Mean {
  /** [times, ...snapshot]. */
  readonly u: Float64Array;
  /** The members' variance at each value, if it was asked for and there are several. */
  readonly variance?: Float32Array;
  /** The first member's latent states, [times, latent]. */
  readonly z: Float32Array;
}

/** Takes the members in turn, by Welford's recurrence, so that memory does not grow with their number. */
export async function meanOf(predictor: Predictor, course: Course, withVariance = false): Promise<Mean> {
  const { runners, surrogate } = predictor;
  const paths = await Promise.all(runners.map((runner) => runner.solve(course)));
  const u = new Float64Array(course.times.length * sizeOf(surrogate.info.shape));
  const variance = withVariance && runners.length > 1 ? new Float32Array(u.length) : undefined;
  for (const [index, runner] of runners.entries()) {
    await runner.decode(paths[index], (snapshots, at) => {
      if (index === 0) return u.set(snapshots, at);
      for (let i = 0; i < snapshots.length; i++) {
        const gap = snapshots[i] - u[at + i];
        u[at + i] += gap / (index + 1);
        if (variance) variance[at + i] += (gap * gap * index) / (index + 1) / (runners.length - 1);
      }
    });
  }
  return { u, variance, z: paths[0] };
}
