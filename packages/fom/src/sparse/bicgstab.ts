/** Newton's method corrects what is left, so a few digits are enough. */
const REDUCTION = 1e-4;
const MOST_ITERATIONS = 1000;

/**
 * Makes van der Vorst's BiCGSTAB for the operator `apply`, with the components measured against `scale`. The function
 * returned overwrites b with the solution of apply(x) = b, or with as good a one as it reached.
 */
export function bicgstab(
  apply: (x: Float64Array, out: Float64Array) => void,
  scale: Float64Array,
): (x: Float64Array) => void {
  const size = scale.length;
  const [residual, shadow, direction, image, correction] = [0, 1, 2, 3, 4].map(() => new Float64Array(size));
  const dot = (a: Float64Array, b: Float64Array) => {
    let sum = 0;
    for (let i = 0; i < size; i++) sum += (a[i] / scale[i]) * (b[i] / scale[i]);
    return sum;
  };
  const advance = (x: Float64Array, length: number, along: Float64Array, change: Float64Array) => {
    for (let i = 0; i < size; i++) {
      x[i] += length * along[i];
      residual[i] -= length * change[i];
    }
    return dot(residual, residual);
  };

  return (x) => {
    let rho = dot(x, x);
    if (!(rho > 0 && rho < Infinity)) return;
    const goal = rho * REDUCTION ** 2;
    for (const vector of [residual, shadow, direction]) vector.set(x);
    x.fill(0);
    for (let iteration = 0; iteration < MOST_ITERATIONS; iteration++) {
      apply(direction, image);
      const alpha = rho / dot(shadow, image);
      if (!(advance(x, alpha, direction, image) > goal)) return;
      apply(residual, correction);
      const omega = dot(correction, residual) / dot(correction, correction);
      if (!(advance(x, omega, residual, correction) > goal)) return;
      const next = dot(shadow, residual);
      const beta = (next / rho) * (alpha / omega);
      if (!Number.isFinite(beta) || beta === 0) return;
      for (let i = 0; i < size; i++) direction[i] = residual[i] + beta * (direction[i] - omega * image[i]);
      rho = next;
    }
  };
}
