import type { JacobianFunction, Rhs } from '@pnode/ode/float64';
import { positive } from '../checks.js';
import { scatter } from '../numeric/scatter.js';
import { columnMeans, distance, norm, type Vector } from '../numeric/vectors.js';
import { resolveParameters } from './support.js';
import { checkSystem, type System, type Values } from './system.js';

/** The relative increment at which a central difference's truncation and rounding errors balance. */
export const INCREMENT = Math.cbrt(Number.EPSILON);

/** A system at one value of its parameters, with its defaults filled in. */
export interface Field {
  /** The public function to name in errors. */
  readonly caller: string;
  readonly system: System;
  readonly mu: Values;
  readonly size: number;
  readonly scale: readonly number[];
  readonly period: number | undefined;
  readonly rhs: Rhs;
  /** Overwrites all of `out`. */
  readonly jacobian: JacobianFunction;
}

function differences(rhs: Rhs, scale: readonly number[]): JacobianFunction {
  const size = scale.length;
  const [point, ahead, behind] = [0, 1, 2].map(() => new Float64Array(size));
  return (t, x, out) => {
    for (let j = 0; j < size; j++) point[j] = x[j];
    for (let j = 0; j < size; j++) {
      const h = INCREMENT * Math.max(Math.abs(x[j]), scale[j]);
      point[j] = x[j] + h;
      rhs(t, point, ahead);
      point[j] = x[j] - h;
      rhs(t, point, behind);
      point[j] = x[j];
      for (let i = 0; i < size; i++) out[i * size + j] = (ahead[i] - behind[i]) / (2 * h);
    }
  };
}

function fieldAt(caller: string, system: System, mu: Values, scale: readonly number[]): Field {
  const { rhs: slope, jacobian: exact } = system;
  const rhs: Rhs = (t, x, dx) => slope(t, x, dx, mu);
  const jacobian: JacobianFunction = exact
    ? (t, x, out) => {
        for (let i = 0; i < out.length; i++) out[i] = 0;
        exact(t, x, out, mu);
      }
    : differences(rhs, scale);
  const period = typeof system.period === 'function' ? system.period(mu) : system.period;
  if (period !== undefined) positive(caller, 'the period of the forcing', period);
  return { caller, system, mu, size: scale.length, scale, period, rhs, jacobian };
}

export function bind(caller: string, system: System, changes?: Values): Field {
  checkSystem(caller, system);
  const scale =
    system.scale ?? system.support?.states.map(([low, high]) => (high - low) / 2 || 1) ?? system.states.map(() => 1);
  return fieldAt(caller, system, resolveParameters(caller, system, changes), scale);
}

/** The same field at another value of one parameter. */
export function rebind({ caller, system, mu, scale }: Field, name: string, value: number): Field {
  return fieldAt(caller, system, { ...mu, [name]: value }, scale);
}

export function slopeAt(field: Field, x: ArrayLike<number>, t = 0): number[] {
  const dx = new Float64Array(field.size).fill(NaN);
  field.rhs(t, Float64Array.from(x), dx);
  return Array.from(dx);
}

/** Whether the slope at `x` differs among a few times. */
export function dependsOnTime(field: Field, x: ArrayLike<number>): boolean {
  const first = slopeAt(field, x);
  return scatter(5, 1).some(([phase]) => distance(first, slopeAt(field, x, phase * (field.period ?? 10))) > 0);
}

/** The Jacobian, as rows. */
export function jacobianAt(field: Field, x: ArrayLike<number>, t = 0): number[][] {
  const { size } = field;
  const out = new Float64Array(size * size);
  field.jacobian(t, Float64Array.from(x), out);
  return Array.from({ length: size }, (_, i) => Array.from(out.subarray(i * size, (i + 1) * size)));
}

/** The root mean square distance of states from their mean, in units of the scale. */
export function scaledSpread(field: Field, states: readonly Vector[]): number {
  const centre = columnMeans(states);
  return norm(states.map((x) => scaledDistance(field, x, centre))) / Math.sqrt(states.length);
}

/** The distance between two states, with each component in units of its scale. */
export function scaledDistance({ scale }: Pick<Field, 'scale'>, a: ArrayLike<number>, b: ArrayLike<number>): number {
  let sum = 0;
  for (let i = 0; i < scale.length; i++) sum += ((a[i] - b[i]) / scale[i]) ** 2;
  return Math.sqrt(sum);
}
