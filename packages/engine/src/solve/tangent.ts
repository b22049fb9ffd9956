import { concat, slice } from '../graph/layout.js';
import { variable } from '../graph/leaves.js';
import type { Node } from '../graph/node.js';
import { changeOf } from '../graph/tangent.js';
import { substitute } from '../graph/walk.js';
import type { Tolerances } from './control.js';
import type { Course } from './segment.js';

const doubled = (tolerance: Tolerances['rtol']): Tolerances['rtol'] =>
  typeof tolerance === 'number' ? tolerance : [...tolerance, ...tolerance];

/**
 * The course whose state [rows, 2 · states] is y followed by its sensitivity s, which obeys s′ = ∂f/∂y · s + ∂f/∂θ · δθ
 * as the `inputs` θ move along the `directions` δθ. The tolerances hold for both.
 */
export function withSensitivity(course: Course, inputs: readonly Node[], directions: readonly Node[]): Course {
  const { pacing } = course;
  return {
    ...course,
    pacing: 'steps' in pacing ? pacing : { ...pacing, rtol: doubled(pacing.rtol), atol: doubled(pacing.atol) },
    field(t, both, piece) {
      const shape = both.shape.with(1, both.shape[1] / 2);
      // A slice of a slice reads their common source, which would hide y from the reverse pass; hence the stand-in.
      const y = variable(shape);
      const slope = course.field(t, y, piece);
      const change = changeOf(slope, [y, ...inputs], [slice(both, [0, shape[1]], shape), ...directions]);
      return substitute([concat([slope, change], 1)], new Map([[y, slice(both, [0, 0], shape)]]))[0];
    },
  };
}
