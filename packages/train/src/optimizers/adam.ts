import { checkOptions, graph, type Node } from '@pnode/engine';
import type { Optimizer, Update } from './optimizer.js';

const { abs, add, div, maximum, mul, pow, sqrt, square, sub, variable } = graph;

export interface AdamOptions {
  /** The decay of the mean gradient. Default 0.9. */
  readonly beta1?: number;
  /** The decay of the gradient's size. Default 0.999. */
  readonly beta2?: number;
  /** Default 1e-8. */
  readonly epsilon?: number;
}

export function checkMoments(
  caller: string,
  { beta1 = 0.9, beta2 = 0.999, epsilon = 1e-8 }: AdamOptions,
): Required<AdamOptions> {
  if (![beta1, beta2].every((beta) => beta >= 0 && beta < 1) || !(epsilon > 0)) {
    throw new RangeError(
      `${caller}: received β = (${beta1}, ${beta2}) and ε = ${epsilon}; expected 0 ≤ β < 1 and ε > 0.`,
    );
  }
  return { beta1, beta2, epsilon };
}

/** Keeps the average of a dead unit's gradient from sinking into subnormal numbers, on which CPUs are slow. */
const FLOOR = 1e-30;

export const decayed = (average: Node, value: Node, beta: number): Node =>
  add(mul(beta, average), add(mul(1 - beta, value), FLOOR));

/** What makes up for an average that started at zero. */
const unbias = (beta: number, count: Node): Node => div(1, sub(1, pow(beta, count)));

/** Adam's arithmetic for one array, whose two moments are the variables `mean` and `power`. */
export interface Moments {
  readonly direction: Node;
  readonly mean: Node;
  readonly power: Node;
  readonly state: Update['state'];
}

export function adamMoments(
  { beta1, beta2, epsilon }: Required<AdamOptions>,
  count: Node,
): (gradient: Node) => Moments {
  const [first, second] = [unbias(beta1, count), unbias(beta2, count)];
  return (gradient) => {
    const [mean, power] = [variable(gradient.shape), variable(gradient.shape)];
    const [m, v] = [decayed(mean, gradient, beta1), decayed(power, square(gradient), beta2)];
    const direction = div(mul(m, first), add(sqrt(mul(v, second)), epsilon));
    return {
      direction,
      mean,
      power,
      state: [
        [mean, m],
        [power, v],
      ],
    };
  };
}

const together = (parts: readonly Pick<Moments, 'direction' | 'state'>[]): Update => ({
  directions: parts.map(({ direction }) => direction),
  state: parts.flatMap(({ state }) => state),
});

/** Adam (Kingma and Ba): `m̂ / (√v̂ + ε)`, with m and v the decaying means of the gradient and of its square. */
export function adam(options: AdamOptions = {}): Optimizer {
  checkOptions('adam', options, ['beta1', 'beta2', 'epsilon']);
  const settings = checkMoments('adam', options);
  return (gradients, count) => together(gradients.map(adamMoments(settings, count)));
}

/** Adamax (Kingma and Ba): `m̂ / u`, where `u ← max(β₂ · u, |g| + ε)`. */
export function adamax(options: AdamOptions = {}): Optimizer {
  checkOptions('adamax', options, ['beta1', 'beta2', 'epsilon']);
  const { beta1, beta2, epsilon } = checkMoments('adamax', options);
  return (gradients, count) => {
    const first = unbias(beta1, count);
    return together(
      gradients.map((gradient) => {
        const [mean, peak] = [variable(gradient.shape), variable(gradient.shape)];
        const [m, u] = [decayed(mean, gradient, beta1), maximum(mul(beta2, peak), add(abs(gradient), epsilon))];
        return {
          direction: div(mul(m, first), u),
          state: [
            [mean, m],
            [peak, u],
          ],
        };
      }),
    );
  };
}
