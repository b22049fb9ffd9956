import { showShape } from '@pnode/engine';
import * as tf from '@tensorflow/tfjs-core';

export function refuse(name: string, received: unknown, expected: string): never {
  throw new RangeError(`odeint: ${name} is ${String(received)}; expected ${expected}.`);
}

export const describeValue = (value: unknown): string =>
  value instanceof tf.Tensor ? `a ${value.dtype} tensor of shape ${showShape(value.shape)}` : `of type ${typeof value}`;

/** A copy of `list`, which must hold at least `least` numbers, all finite. */
export function finiteList(name: string, list: ArrayLike<number>, least: number): number[] {
  if (typeof list !== 'object' || !(list?.length >= least)) {
    refuse(name, describeValue(list), least > 0 ? 'an array of at least one number' : 'an array of numbers');
  }
  return Array.from(list, (value, i) =>
    Number.isFinite(value) ? value : refuse(`${name}[${i}]`, value, 'a finite number'),
  );
}
