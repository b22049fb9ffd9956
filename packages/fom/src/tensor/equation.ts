import type { Tensor } from '@tensorflow/tfjs-core';
import { checkFunction } from '../checks.js';
import type { Discretisation, Values } from '../equation.js';
import type { Grid } from '../grid.js';
import { solveBatch, type Slopes } from './solve.js';

/**
 * Gives du/dt for a batch of states `u` [batch, (nz,) (ny,) nx, channels], in the same shape. `t` and each entry of `mu`
 * are [batch, 1, …, 1], so they broadcast against `u`. It must treat each run of the batch alone.
 */
export type TensorRhs<Mu = Values> = (
  t: Tensor,
  u: Tensor,
  mu: { readonly [Name in keyof Mu]: Tensor },
  grid: Grid,
) => Tensor;

/**
 * An equation in TensorFlow.js ops, which `odeint` compiles and solves in float32. `simulate` takes one run of it on
 * the default device, and `simulateBatch` many at once on any. Steps are explicit: equal ones if `time` names a method
 * and no tolerance, and otherwise adaptive, with the defaults of `odeint`.
 */
export function tensorEquation<Mu = Values>(rhs: TensorRhs<NoInfer<Mu>>): Discretisation<Mu>;
export function tensorEquation(rhs: Slopes): Discretisation {
  checkFunction('tensorEquation', 'rhs', rhs);
  return () => ({ solveBatch: (setups, initials, device) => solveBatch(rhs, setups, initials, device) });
}
