import { expect } from '@jest/globals';
import { graph, range, sizeOf, wasmDevice, type Device, type Executable, type Node, type Shape } from '@pnode/engine';
import type { Objective, Run, Trainer } from '../src/index.js';

export const device = wasmDevice({ threads: 1 });

export const expectClose = (actual: ArrayLike<number>, expected: readonly number[], digits = 5): void =>
  expect(Array.from(actual)).toEqual(expected.map((value) => expect.closeTo(value, digits)));

/** The wasm device, with a way to reach the variables of what it last compiled. */
export function openedUp(): { device: Device; executable: () => Executable } {
  let last: Executable;
  return { device: { ...device, compile: (programs) => (last = device.compile(programs)) }, executable: () => last };
}

/** An objective of one weight, named "w". */
export function objectiveOf(shape: Shape, start: readonly number[], loss: (w: Node) => Node): Objective {
  const variable = graph.variable(shape);
  return {
    weights: [{ name: 'w', variable, frozen: false, initial: () => start }],
    upload() {},
    loss: () => loss(variable),
    score: () => loss(variable),
  };
}

export const weightOf = async (trainer: Trainer, which: 'current' | 'best' = 'current'): Promise<number[]> => [
  ...(await trainer.weights(which)).get('w')!.values,
];

/** A pattern that decays at `rate`, about a level of 2, from t = 0 to 1. */
export function decay(rate: number, snapshot: Shape = [2], split?: Run['split']): Run {
  const t = range(9).map((n) => n / 8);
  const u = t.flatMap((time) => range(sizeOf(snapshot)).map((i) => 2 + Math.exp(-rate * time) * Math.cos(i / 2)));
  return { mu: { rate }, t, u, shape: [t.length, ...snapshot], split };
}
