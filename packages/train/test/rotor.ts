import { graph, range } from '@pnode/engine';
import type { Surrogate } from '@pnode/model';
import { rk4 } from '@pnode/ode';
import type { SplitRun } from '../src/surrogate/split.js';

const { add, broadcast, constant, map, matmul, mul, variable } = graph;

const TIMES = range(41).map((n) => n / 40);

/**
 * A surrogate of (cos θ, sin θ, 1) with θ = (rate + `bend` · rate⁴) · t, for rates from 1 to 3. Its latent state is the
 * angle, and its encoder knows only that the angle starts at 0.
 */
export function rotor(bend = 0): Surrogate {
  const [snapshot, angle, z, rate, mu] = [3, 1, 1, 1, 1].map((size) => variable([1, size]));
  const phases = add(broadcast(angle, [1, 3]), constant([Math.PI / 2, 0, 0], [1, 3]));
  const height = constant([0, 0, 1], [1, 3]);
  return {
    info: {
      parameters: [{ name: 'rate', range: [1, 3], offset: 0, scale: 1 }],
      channels: ['x', 'y', 'height'].map((name) => ({ name, offset: 0, scale: 1 })),
      shape: [3],
      time: { offset: 0, scale: 1 },
      solver: { method: rk4, stepping: { steps: 4 } },
      errors: [],
    },
    times: Float64Array.from(TIMES),
    graphs: {
      encoder: { inputs: [snapshot], output: matmul(snapshot, constant([0, 0, 0], [3, 1])) },
      field: { inputs: [z, rate], output: add(mul(z, 0), add(rate, mul(graph.square(graph.square(rate)), bend))) },
      decoder: { inputs: [angle], output: add(mul(map('sin', phases), constant([1, 1, 0], [1, 3])), height) },
      initial: { inputs: [mu], output: add(mul(broadcast(mu, [1, 3]), 0), constant([1, 0, 1], [1, 3])) },
    },
    weights: new Map(),
  };
}

/** A run of the rotor, which may differ from the surrogate in its radius and height, and turn faster by `lead`. */
export function turning(rate: number, split: SplitRun['split'], { radius = 1, lead = 0, height = 1 } = {}): SplitRun {
  const u = TIMES.flatMap((t) => [radius * Math.cos((rate + lead) * t), radius * Math.sin((rate + lead) * t), height]);
  return { name: `${split} ${rate}`, split, mu: { rate }, t: TIMES, u, shape: [TIMES.length, 3] };
}
