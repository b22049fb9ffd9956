import { checkOptions } from '@pnode/engine/options';
import { checkFunction, show } from '../checks.js';
import type { DiscreteSystem, Discretisation, RunContext, Values } from '../equation.js';
import { axesOf, type Axis } from '../grid.js';
import { combine, etdrk4, type ModalEquation } from './etdrk4.js';
import { RealFourier } from './fourier.js';
import type { Complex } from './phi.js';

/** The terms of u_t + flux(u)_x = L·u + reaction(u, x, t), for one channel on a ring. */
export interface PeriodicEquation<Mu = Values> {
  /** What L multiplies the mode exp(ikx) by: a number, or [re, im]. So u_xx is −k², and u_xxx is [0, −k³]. */
  readonly linear: (k: number, mu: Mu) => number | Complex;
  readonly flux?: (u: number, mu: Mu) => number;
  readonly reaction?: (u: number, x: number, t: number, mu: Mu) => number;
  /** Drops the top third of the modes of the nonlinear terms, which is where a quadratic one aliases. Default false. */
  readonly dealias?: boolean;
}

const CALLER = 'periodicEquation';

/**
 * The Fourier pseudo-spectral method in 1D for u_t + flux(u)_x = L·u + reaction(u, x, t), on a power of two of points.
 * Its steps are ETDRK4, unless `time` names a method. Odd derivatives of the highest mode are zero.
 */
export function periodicEquation<Mu = Values>(terms: PeriodicEquation<Mu>): Discretisation<Mu>;
export function periodicEquation(terms: PeriodicEquation): Discretisation {
  checkOptions(CALLER, terms, ['linear', 'flux', 'reaction', 'dealias']);
  checkFunction(CALLER, 'linear', terms.linear);
  for (const name of ['flux', 'reaction'] as const)
    if (terms[name] !== undefined) checkFunction(CALLER, name, terms[name]);
  return (context) => systemOf(inModes(terms, ringOf(context), context.mu));
}

function ringOf({ grid, channels }: RunContext): Axis {
  const axes = axesOf(grid);
  if (axes.length !== 1 || channels.length !== 1) {
    throw new RangeError(
      `${CALLER}: there are ${axes.length} axes and ${channels.length} channels; expected one of each. ` +
        'advectionDiffusion takes periodic systems, in 2D too.',
    );
  }
  const [{ cells, margins }] = axes;
  if (cells < 4 || !Number.isInteger(Math.log2(cells))) {
    throw new RangeError(`${CALLER}: the grid has ${cells} points; expected a power of two from 4, such as 256.`);
  }
  if (margins[0] + margins[1] !== 1) {
    throw new RangeError(`${CALLER}: exactly one end of a ring is a node. Set grid.x.nodes to "from".`);
  }
  return axes[0];
}

function inModes({ linear, flux, reaction, dealias }: PeriodicEquation, axis: Axis, mu: Values): ModalEquation {
  const { cells: n, centres } = axis;
  const fourier = new RealFourier(n);
  const fundamental = (2 * Math.PI) / (axis.to - axis.from);
  const symbol = Array.from({ length: n / 2 + 1 }, (_, m): Complex => {
    const value = linear(m * fundamental, mu);
    const parts = typeof value === 'number' ? [value, 0] : value;
    if (!(parts?.length === 2 && parts.every(Number.isFinite))) {
      throw new TypeError(
        `${CALLER}: linear(${m * fundamental}) returned ${show(value)}; expected a finite number or [re, im].`,
      );
    }
    // The mean and the highest mode of a real field are real.
    return [parts[0], m % (n / 2) === 0 ? 0 : parts[1]];
  });
  const kept = dealias ? Math.ceil(n / 3) : n / 2 + 1;
  const values = new Float64Array(n);

  const nonlinear: ModalEquation['nonlinear'] = (t, u, out) => {
    out.fill(0);
    if (flux) {
      for (let j = 0; j < n; j++) values[j] = flux(u[j], mu);
      const modes = fourier.forward(values);
      for (let m = Math.min(kept, n / 2) - 1; m > 0; m--) {
        out[2 * m] = m * fundamental * modes[2 * m + 1];
        out[2 * m + 1] = -m * fundamental * modes[2 * m];
      }
    }
    if (reaction) {
      for (let j = 0; j < n; j++) values[j] = reaction(u[j], centres[j], t, mu);
      const modes = fourier.forward(values);
      for (let i = 0; i < 2 * kept; i++) out[i] += modes[i];
    }
  };
  return { fourier, symbol, nonlinear };
}

function systemOf(equation: ModalEquation): DiscreteSystem {
  const { fourier, nonlinear } = equation;
  const symbol = Float64Array.from(equation.symbol.flat());
  const ones = symbol.map((_, i) => 1 - (i % 2));
  const slope = new Float64Array(symbol.length);
  return {
    rhs(t, u, du) {
      nonlinear(t, u, slope);
      combine(slope, symbol, fourier.forward(u), ones, slope);
      fourier.inverse(slope, du);
    },
    stepper: (dt) => etdrk4(equation, dt),
  };
}
