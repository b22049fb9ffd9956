import { expect } from '@jest/globals';
import { PhaseError, type PhaseFailure } from '../src/index.js';

export function expectNear(actual: readonly number[], expected: readonly number[], tolerance: number): void {
  expect(actual).toEqual(expected.map((value) => expect.closeTo(value, -Math.log10(2 * tolerance))));
}

export function expectFailure(run: () => unknown, reason: PhaseFailure, message: RegExp): void {
  expect(run).toThrow(PhaseError);
  expect(run).toThrow(expect.objectContaining({ reason, message: expect.stringMatching(message) }));
}
