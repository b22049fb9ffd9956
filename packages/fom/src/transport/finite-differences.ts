import type { Rhs } from '@pnode/ode/float64';
import type { DiscreteSystem, RunContext } from '../equation.js';
import { axesOf } from '../grid.js';
import { alongLine } from '../stencil.js';
import { assemble, spread, type Operator } from './operator.js';
import { CALLER, SIDES, type FieldInTime, type Transport } from './terms.js';

/** The discrete system of an advection–diffusion–reaction equation for one run. */
export function finiteDifferences(terms: Transport, context: RunContext): DiscreteSystem {
  checkAxes(terms, context);
  const { grid } = context;
  const channels = context.channels.length;
  const operator = assemble(terms, context);
  const rhs = slopes(terms, operator, context);
  if (!grid.y) return { rhs, ...alongLine(grid, channels, terms.periodic?.includes('x')) };
  const stencil = (component: number) => {
    const coupled = [0, 1, 2, 3].map((slot) => operator.neighbours[4 * component + slot]);
    if (terms.reaction) for (let c = 0; c < channels; c++) coupled.push(component - (component % channels) + c);
    return coupled;
  };
  return { rhs, stencil };
}

function checkAxes(terms: Transport, { grid }: RunContext): void {
  const { length } = axesOf(grid);
  if (length !== 1 && length !== 2) {
    throw new RangeError(`${CALLER}: the grid has ${length} axes; expected x, or x and y. Use { rhs } for others.`);
  }
  if (!grid.y && (SIDES.y.some((side) => terms[side]) || terms.periodic?.includes('y'))) {
    throw new TypeError(`${CALLER}: the grid has no axis y, so it has no bottom or top and is not periodic in y.`);
  }
  for (const name of terms.periodic ?? []) {
    const [low, high] = grid[name]!.margins;
    if (low + high !== 1) {
      throw new RangeError(
        `${CALLER}: ${name} is periodic, so exactly one of its ends is a node. Set grid.${name}.nodes to "from".`,
      );
    }
  }
}

function slopes(terms: Transport, { own, weights, neighbours, walls }: Operator, context: RunContext): Rhs {
  const { reaction, source } = terms;
  const { grid, mu } = context;
  const channels = context.channels.length;
  const xs = grid.x!.centres;
  const ys = grid.y?.centres ?? new Float64Array(1);
  const [w, rates] = [0, 1].map(() => new Float64Array(channels));
  const forcing = new Float64Array(own.length);
  let forcingTime = NaN;

  /** The parts of the slopes that do not depend on the state: the source, and the walls' data. */
  const force = (t: number) => {
    const sample = (name: string, field: FieldInTime, x: number, y: number) =>
      spread(name, typeof field === 'function' ? field(x, y, t, mu) : field, rates);
    forcing.fill(0);
    if (source !== undefined) {
      let i = 0;
      for (const y of ys) {
        for (const x of xs) {
          sample('source', source, x, y);
          for (let c = 0; c < channels; c++) forcing[i++] = rates[c];
        }
      }
    }
    for (const wall of walls) {
      sample(wall.side, wall.datum, wall.x, wall.y);
      for (let c = 0; c < channels; c++) forcing[wall.cell * channels + c] += wall.weights[c] * rates[c];
    }
    forcingTime = t;
  };

  return (t, u, du) => {
    if (t !== forcingTime) force(t);
    multiply(own, weights, neighbours, forcing, u, du);
    if (reaction) react(reaction, xs, ys, w, rates, mu, t, u, du);
  };
}

function multiply(
  own: Float64Array,
  weights: Float64Array,
  neighbours: Int32Array,
  forcing: Float64Array,
  u: Float64Array,
  du: Float64Array,
): void {
  for (let i = 0, k = 0; i < own.length; i++, k += 4) {
    const alongX = weights[k] * u[neighbours[k]] + weights[k + 1] * u[neighbours[k + 1]];
    const alongY = weights[k + 2] * u[neighbours[k + 2]] + weights[k + 3] * u[neighbours[k + 3]];
    du[i] = own[i] * u[i] + forcing[i] + (alongX + alongY);
  }
}

function react(
  reaction: NonNullable<Transport['reaction']>,
  xs: Float64Array,
  ys: Float64Array,
  w: Float64Array,
  rates: Float64Array,
  mu: RunContext['mu'],
  t: number,
  u: Float64Array,
  du: Float64Array,
): void {
  const channels = w.length;
  for (let j = 0, at = 0; j < ys.length; j++) {
    for (let i = 0; i < xs.length; i++, at += channels) {
      for (let c = 0; c < channels; c++) {
        w[c] = u[at + c];
        rates[c] = 0;
      }
      reaction(w, rates, mu, xs[i], ys[j], t);
      for (let c = 0; c < channels; c++) du[at + c] += rates[c];
    }
  }
}
