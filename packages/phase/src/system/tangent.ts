import { solve, type Rhs } from '@pnode/ode/float64';
import { INCREMENT } from './field.js';
import type { Flow } from './flow.js';

/** Writes J·v for each vector that follows the state in `y`, after the slope in `dy`. Vectors are in units of the scale. */
type Products = (t: number, x: Float64Array, y: Float64Array, dy: Float64Array) => void;

/** A one-sided difference over this increment is good to about as much, which will do for tolerances above it. */
const ONE_SIDED = 1e-7;

function byJacobian({ size, scale, jacobian }: Flow): Products {
  const matrix = new Float64Array(size * size);
  const ratios = Float64Array.from(matrix, (_, at) => scale[at % size] / scale[Math.floor(at / size)]);
  return (t, x, y, dy) => {
    jacobian(t, x, matrix);
    for (let at = 0; at < matrix.length; at++) matrix[at] *= ratios[at];
    for (let first = size; first < y.length; first += size) {
      for (let i = 0, at = 0; i < size; i++) {
        let sum = 0;
        for (let j = 0; j < size; j++) sum += matrix[at++] * y[first + j];
        dy[first + i] = sum;
      }
    }
  };
}

/** One or two evaluations for each vector, where a whole Jacobian would take two for each state. */
function byDifferences({ size, scale, rhs, solver }: Flow): Products {
  const isCentral = solver.rtol <= ONE_SIDED;
  const [point, ahead, behind] = [0, 1, 2].map(() => new Float64Array(size));
  return (t, x, y, dy) => {
    let reach = 1;
    for (let i = 0; i < size; i++) reach = Math.max(reach, Math.abs(x[i]) / scale[i]);
    for (let first = size; first < y.length; first += size) {
      let largest = 1e-100;
      for (let i = 0; i < size; i++) largest = Math.max(largest, Math.abs(y[first + i]));
      const h = ((isCentral ? INCREMENT : ONE_SIDED) * reach) / largest;
      for (let i = 0; i < size; i++) point[i] = x[i] + h * y[first + i] * scale[i];
      rhs(t, point, ahead);
      if (isCentral) {
        for (let i = 0; i < size; i++) point[i] = x[i] - h * y[first + i] * scale[i];
        rhs(t, point, behind);
        for (let i = 0; i < size; i++) dy[first + i] = (ahead[i] - behind[i]) / (2 * h * scale[i]);
      } else {
        for (let i = 0; i < size; i++) dy[first + i] = (ahead[i] - dy[i]) / (h * scale[i]);
      }
    }
  };
}

/**
 * Returns the function that carries a state and `count` small displacements, v̇ = J·v, from one time to another.
 * They lie end to end in one array, the state first, and the displacements are in units of the scale.
 */
export function tangentFlow(flow: Flow, count: number): (y: ArrayLike<number>, from: number, to: number) => number[] {
  const { size, rhs, solver } = flow;
  const [x, dx] = [new Float64Array(size), new Float64Array(size)];
  const products = flow.system.jacobian ? byJacobian(flow) : byDifferences(flow);
  const both: Rhs = (t, y, dy) => {
    for (let i = 0; i < size; i++) x[i] = y[i];
    rhs(t, x, dx);
    for (let i = 0; i < size; i++) dy[i] = dx[i];
    products(t, x, y, dy);
  };
  const options = { ...solver, atol: [...solver.atol, ...Array<number>(count * size).fill(solver.rtol / 10)] };
  return (y, from, to) => solve(both, y, [from, to], options).y[1];
}
