import { abs, add, equal, maximum, mul, sub } from '../graph/elementwise.js';
import { spread, stack } from '../graph/layout.js';
import { iota } from '../graph/leaves.js';
import type { Node } from '../graph/node.js';
import { vjp } from '../graph/reverse.js';
import { range } from '../graph/shape.js';
import { invert } from './inverse.js';
import { combine, type Field, type Step } from './step.js';
import type { RosenbrockTableau } from './tableau.js';

/** Where in the step the interpolant is checked. At ½ an error that is odd about the middle would go unseen. */
const CHECKED_AT = 0.4;
/** The interpolant's weights magnify rounding some fifty times, so it is held to a looser tolerance than the step. */
const CHECK_WEIGHT = 0.25;

/** The field, its Jacobian [rows, states, states] and its rate of change in time, by a reverse pass for each state. */
function linearise(field: Field, t: Node, y: Node): Node[] {
  const slope = field(t, y);
  const lines = range(y.shape[1]).map((i) => vjp([slope], [equal(iota(y.shape[1]), i)], [y, t]));
  const [jacobian, rate] = [0, 1].map((side) => lines.map((line) => line[side]));
  return [slope, stack(jacobian, 1), stack(rate, 1)];
}

/** One linearly implicit step of size `h` [rows] from `y` at `t`. Nothing is divided by `h`, so it may be 0. */
export function rosenbrockStep(field: Field, tableau: RosenbrockTableau, t: Node, h: Node, y: Node): Step {
  const { gamma, c, a, coupling, drift, bulge } = tableau;
  const [slope, jacobian, rate] = linearise(field, t, y);
  const { shape } = jacobian;
  const identity = equal(spread(iota(shape[1]), shape, [1]), iota(shape[1]));
  const divide = invert(sub(identity, mul(spread(mul(gamma, h), shape), jacobian)));
  const timesStep = (x: Node): Node => mul(spread(h, y.shape), x);
  const stageAt = (fraction: number, point: Node): Node => timesStep(field(add(t, mul(fraction, h)), point));

  const forcing = timesStep(timesStep(rate));
  const stages: Node[] = [];
  c.forEach((fraction, i) => {
    const rise = i === 0 ? timesStep(slope) : stageAt(fraction, add(y, combine(a[i], stages)));
    stages.push(divide(mul(gamma, combine([1, drift[i], ...coupling[i]], [rise, forcing, ...stages]))));
  });
  const chord = combine([...a[a.length - 1], 1], stages);
  const bends = bulge.map((weights) => combine(weights, stages));
  const rises = [add(chord, bends[0]), ...bends.map((bend, j) => sub(bends[j + 1] ?? 0, bend))];

  // A very stiff component lands on its slow path however long the step is, so the error at the end says nothing
  // about the points between. A Newton correction of the interpolant at one of them does.
  const powers = rises.map((_, j) => CHECKED_AT ** (j + 1));
  const derivatives = rises.map((_, j) => (j + 1) * CHECKED_AT ** j);
  const defect = sub(stageAt(CHECKED_AT, add(y, combine(powers, rises))), combine(derivatives, rises));
  const between = divide(mul(gamma * CHECK_WEIGHT, defect));
  return { y: add(y, chord), polynomial: [y, ...rises], error: maximum(abs(stages[c.length - 1]), abs(between)) };
}
