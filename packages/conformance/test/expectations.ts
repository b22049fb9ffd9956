import { expect } from '@jest/globals';
import { wasmDevice } from '@pnode/engine';
import { relativeError } from '@pnode/model';
import { shortFit, TINY } from './short-fit.js';

export const wasm = wasmDevice({ threads: 1 });

export function expectAgreement(actual: ArrayLike<number>, expected: ArrayLike<number>): void {
  expect(actual).toHaveLength(expected.length);
  expect(relativeError(actual, expected)).toBeLessThan(1e-4);
}

/** The score that a short fit ended with is under half of what it is after one step. */
export async function expectProgress(score: number, size = TINY): Promise<void> {
  const start = await shortFit(wasm, { ...size, steps: 1 });
  expect(score).toBeGreaterThan(0);
  expect(score).toBeLessThan(start.training.score / 2);
}
