import { sizeOf } from '@pnode/engine';
import type { Course, Predictor } from './predictor.js';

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
  const { members, surrogate } = predictor;
  const paths = await Promise.all(members.map((member) => predictor.solve(member, course)));
  const u = new Float64Array(course.times.length * sizeOf(surrogate.info.shape));
  const variance = withVariance && members.length > 1 ? new Float32Array(u.length) : undefined;
  for (const [index, member] of members.entries()) {
    await predictor.decode(member, paths[index], (snapshots, at) => {
      if (index === 0) return u.set(snapshots, at);
      for (let i = 0; i < snapshots.length; i++) {
        const gap = snapshots[i] - u[at + i];
        u[at + i] += gap / (index + 1);
        if (variance) variance[at + i] += (gap * gap * index) / (index + 1) / (members.length - 1);
      }
    });
  }
  return { u, variance, z: paths[0] };
}
