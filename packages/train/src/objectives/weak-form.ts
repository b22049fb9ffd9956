import { adamsMoulton, type Multistep } from '@pnode/ode/float64';

/** The steps of the Adams–Moulton formula that integrates the field over each interval. */
const QUADRATURE_STEPS = 3;

/**
 * The weak form `∫ φ·(ẋ − f(x)) dt = 0` as a multistep formula over `steps` intervals, with the test function
 * φ = (1 − s²)² for s from −1 to 1. It is a sum of Adams–Moulton residuals weighted by φ, so it has order 4 on uneven
 * times too, while the states enter only through differences of φ: noise in a slope falls as steps^(−3/2). Unlike the
 * other formulas it is scaled so that Σα² = 1, which leaves the noise of one sample in the residual.
 */
export function weakForm(steps: number): Multistep {
  if (!Number.isInteger(steps) || steps < QUADRATURE_STEPS) {
    throw new RangeError(`weakForm: received ${steps}; expected a whole number from ${QUADRATURE_STEPS}.`);
  }
  const quadrature = adamsMoulton(QUADRATURE_STEPS);
  return {
    name: `weakForm(${steps})`,
    steps,
    order: quadrature.order,
    weights(given) {
      const times = Array.from(given);
      const [alpha, beta] = [times.map(() => 0), times.map(() => 0)];
      const [from, to] = [times[QUADRATURE_STEPS - 1], times[steps]];
      for (let end = QUADRATURE_STEPS; end <= steps; end++) {
        const first = end - QUADRATURE_STEPS;
        const s = (times[end - 1] - from + (times[end] - to)) / (to - from);
        const [test, own] = [(1 - s * s) ** 2, quadrature.weights(times.slice(first, end + 1))];
        own.alpha.forEach((weight, i) => (alpha[first + i] += test * weight));
        own.beta.forEach((weight, i) => (beta[first + i] += test * weight));
      }
      const size = Math.hypot(...alpha);
      return { alpha: alpha.map((own) => own / size), beta: beta.map((own) => own / size) };
    },
  };
}
