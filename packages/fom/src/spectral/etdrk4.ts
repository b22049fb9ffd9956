import type { Stepper } from '@pnode/ode/float64';
import type { RealFourier } from './fourier.js';
import { phis, type Complex } from './phi.js';

/** v_t = symbol·v + N for the modes v of a real field. Complex arrays hold real and imaginary parts in turn. */
export interface ModalEquation {
  readonly fourier: RealFourier;
  readonly symbol: readonly Complex[];
  /** Writes the modes of N for the field `u`. */
  readonly nonlinear: (t: number, u: Float64Array, out: Float64Array) => void;
}

/** out = a·x + b·y, mode by mode. `out` may be `x` or `y`. */
export function combine(out: Float64Array, a: Float64Array, x: Float64Array, b: Float64Array, y: Float64Array): void {
  for (let re = 0, im = 1; re < out.length; re += 2, im += 2) {
    const real = a[re] * x[re] - a[im] * x[im] + b[re] * y[re] - b[im] * y[im];
    out[im] = a[re] * x[im] + a[im] * x[re] + b[re] * y[im] + b[im] * y[re];
    out[re] = real;
  }
}

/**
 * Cox and Matthews' exponential Runge–Kutta method of order four, which is exact for the linear part. The weights are
 * complex, as dispersion needs. The stepper keeps the modes from one step to the next, so it serves one run, in order.
 */
export function etdrk4({ fourier, symbol, nonlinear }: ModalEquation, dt: number): Stepper {
  const [whole, half] = [dt, dt / 2].map((h) => symbol.map(([re, im]) => phis([h * re, h * im])));
  /** Σ factorⱼ·φⱼ for each mode. */
  const weights = (table: Complex[][], ...factors: number[]) =>
    Float64Array.from({ length: 2 * symbol.length }, (_, i) =>
      factors.reduce((sum, factor, j) => sum + factor * table[i >> 1][j][i & 1], 0),
    );
  const [decay, halfDecay, halfGain] = [weights(whole, 1), weights(half, 1), weights(half, 0, dt / 2)];
  const first = weights(whole, 0, dt, -3 * dt, 4 * dt);
  const middle = weights(whole, 0, 0, 2 * dt, -4 * dt);
  const last = weights(whole, 0, 0, -dt, 4 * dt);
  const [v, a, stage, nv, na, nb, nc] = Array.from({ length: 7 }, () => new Float64Array(decay.length));
  let started = false;

  return (t, u) => {
    if (!started) v.set(fourier.forward(u).subarray(0, v.length));
    started = true;
    nonlinear(t, u, nv);
    combine(a, halfDecay, v, halfGain, nv);
    fourier.inverse(a, u);
    nonlinear(t + dt / 2, u, na);
    combine(stage, halfDecay, v, halfGain, na);
    fourier.inverse(stage, u);
    nonlinear(t + dt / 2, u, nb);
    for (let i = 0; i < v.length; i++) {
      stage[i] = 2 * nb[i] - nv[i];
      na[i] += nb[i];
    }
    combine(stage, halfDecay, a, halfGain, stage);
    fourier.inverse(stage, u);
    nonlinear(t + dt, u, nc);
    combine(v, decay, v, first, nv);
    combine(stage, middle, na, last, nc);
    for (let i = 0; i < v.length; i++) v[i] += stage[i];
    fourier.inverse(v, u);
  };
}
