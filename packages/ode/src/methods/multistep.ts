/** A linear multistep formula, Σ alpha[i]·x(tᵢ) = Σ beta[i]·f(x(tᵢ)) over `steps + 1` points. */
export interface Multistep {
  readonly name: string;
  readonly steps: number;
  /** The formula is exact for polynomials of this degree. */
  readonly order: number;
  /** The weights for `steps + 1` times in order, evenly spaced or not. The last alpha is 1; beta includes the step size. */
  weights(times: ArrayLike<number>): { alpha: number[]; beta: number[] };
}

/** Coefficients, lowest power first, of the polynomial that is 1 at `nodes[i]` and 0 at the other nodes. */
function lagrange(nodes: readonly number[], i: number): number[] {
  return nodes.reduce(
    (product, node, j) =>
      j === i ? product : [...product, 0].map((own, k) => ((product[k - 1] ?? 0) - node * own) / (nodes[i] - node)),
    [1],
  );
}

/** `derive` works in a time in which the last step runs from −1 to 0, so that large clock readings lose no digits. */
function defineMultistep(
  family: string,
  steps: number,
  limit: number,
  order: number,
  derive: (nodes: readonly number[]) => { alpha: number[]; beta: number[] },
): Multistep {
  const name = `${family}(${steps})`;
  if (!Number.isInteger(steps) || steps < 1 || steps > limit) {
    throw new RangeError(`${family}: received ${steps}; expected a whole number from 1 to ${limit}.`);
  }
  return {
    name,
    steps,
    order,
    weights(given) {
      const times = Array.from(given);
      const h = times[steps] - times[steps - 1];
      const nodes = times.map((time) => (time - times[steps]) / h);
      if (times.length !== steps + 1 || !nodes.every((node, i) => Number.isFinite(node) && !(node <= nodes[i - 1]))) {
        throw new RangeError(
          `${name}: times are [${times.join(', ')}]; expected ${steps + 1} distinct times in order.`,
        );
      }
      const { alpha, beta } = derive(nodes);
      return { alpha, beta: beta.map((weight) => weight * h) };
    },
  };
}

/** The backward differentiation formula of order 1 to 6: the slope, at the last time, of the polynomial through the states. */
export const bdf = (order: number): Multistep =>
  defineMultistep('bdf', order, 6, order, (nodes) => {
    const slopes = nodes.map((_, i) => lagrange(nodes, i)[1]);
    return {
      alpha: slopes.map((slope) => slope / slopes[order]),
      beta: slopes.map((_, i) => (i === order ? 1 / slopes[order] : 0)),
    };
  });

/** Integrates, over the last step, the polynomial through the first `count` slopes. */
const adams = (family: string, steps: number, count: number): Multistep =>
  defineMultistep(family, steps, 12, count, (nodes) => ({
    alpha: nodes.map((_, i) => (i === steps ? 1 : i === steps - 1 ? -1 : 0)),
    beta: nodes.map((_, i) =>
      i < count
        ? lagrange(nodes.slice(0, count), i).reduce((sum, term, k) => sum + (term * (-1) ** k) / (k + 1), 0)
        : 0,
    ),
  }));

/** The implicit Adams formula of 1 to 12 steps, of order `steps + 1`. One step is the trapezoidal rule. */
export const adamsMoulton = (steps: number): Multistep => adams('adamsMoulton', steps, steps + 1);

/** The explicit Adams formula of 1 to 12 steps, of order `steps`. One step is Euler's method. */
export const adamsBashforth = (steps: number): Multistep => adams('adamsBashforth', steps, steps);
