import { add, mul } from '../graph/elementwise.js';
import { broadcast, spread } from '../graph/layout.js';
import type { Node } from '../graph/node.js';
import type { ClosedTableau } from './tableau.js';

/** The slope at times `t` [rows] and states `y` [rows, states]. It must treat each row alone. */
export type Field = (t: Node, y: Node) => Node;

export interface Step {
  readonly y: Node;
  /** The slope at the new point, if the method finds it. */
  readonly slope?: Node;
  /** The interpolant's coefficients of θ⁰, θ¹, … */
  readonly polynomial: readonly Node[];
  /** The difference from the embedded solution; zeros if the method has none. */
  readonly error: Node;
}

/** `Σ weights[i] · terms[i]`. A term whose weight is 0 is never computed. */
export const combine = (weights: readonly number[], terms: readonly Node[]): Node =>
  weights.reduce((total, w, i) => (w === 0 ? total : add(total, mul(w, terms[i]))), broadcast(0, terms[0].shape));

/** One Runge–Kutta step of size `h` [rows] from `y` at `t`, where the field is `slope`. */
export function rungeKuttaStep(field: Field, tableau: ClosedTableau, t: Node, h: Node, y: Node, slope: Node): Step {
  const stages = [slope];
  const increment = (weights: readonly number[]): Node => mul(spread(h, y.shape), combine(weights, stages));
  let point = y;
  for (let i = 1; i < tableau.c.length; i++) {
    point = add(y, increment(tableau.a[i]));
    stages.push(field(add(t, mul(tableau.c[i], h)), point));
  }
  return {
    y: point,
    slope: stages[stages.length - 1],
    polynomial: [y, ...tableau.dense.map(increment)],
    error: increment(tableau.error?.weights ?? []),
  };
}
