import { graph, type Node } from '@pnode/engine';
import type { Draw } from './objective.js';

const { add, div, floor, iota, less, max, mean, mul, slice, spread, square, sub, sum, take } = graph;

/**
 * A preference for surrogates in which, once runs are shifted in time to line up, a snapshot depends on the parameters
 * almost linearly. A few runs can be fitted in many ways; this picks one that moves a front between them rather than
 * fading one front into another.
 *
 * The penalty is `weight · mean((D(z + v) − 2·D(z) + D(z − v))²)` for the decoder D. Here v is half the way from z to
 * another run's latent state at the same time, less its part along the path.
 */
export interface Straightness {
  readonly weight: number;
  /** How many latent states it is measured at in a step. Each costs three snapshots. */
  readonly points: number;
}

export interface StraightnessProbe {
  /** [count, runs]: where the latent states are needed. */
  readonly times: Node;
  /** From those states, [count, runs, latent]. */
  readonly penalty: (states: Node, decode: (z: Node) => Node) => Node;
}

/** The direction of a path is a difference over this much of the time. */
const MOMENT = 0.005;

/** `sampled` [times, runs] holds times at which each run has data. */
export function straightnessProbe({ weight, points }: Straightness, sampled: Node, draw: Draw): StraightnessProbe {
  const runs = sampled.shape[1];
  const count = Math.ceil(points / runs);
  const fractions = spread(div(add(iota(count), draw(count)), count), [count, runs]);
  const now = mul(mul(fractions, 1 - MOMENT), max(sampled));
  return {
    times: graph.concat([now, add(now, MOMENT)], 0),
    penalty(states, decode) {
      const [z, later] = [0, count].map((from) => slice(states, [from, 0, 0], states.shape.with(0, count)));
      // Each run is paired with one of the others, at random.
      const ahead = add(iota(runs), add(1, floor(mul(draw(runs), runs - 1))));
      const across = sub(take(z, sub(ahead, mul(runs, less(runs - 0.5, ahead))), 1), z);
      const along = sub(later, z);
      const share = div(sum(mul(across, along), [2]), add(sum(square(along), [2]), 1e-12));
      const v = mul(0.5, sub(across, mul(spread(share, z.shape), along)));
      return mul(weight, mean(square(sub(add(decode(add(z, v)), decode(sub(z, v))), mul(2, decode(z))))));
    },
  };
}
