import { PhaseError, SolveError } from '@pnode/phase';

/** One of the paper's claims, as a number of the learned system against the same number of the true one. */
export interface Claim {
  readonly name: string;
  /** Null if the learned system has no such number: it diverges, or lacks the feature. */
  readonly learned: number | null;
  readonly true: number;
  readonly holds: boolean;
  /** What `learned` must be for the claim to hold. */
  readonly test: string;
}

function claim(
  name: string,
  found: number | undefined,
  truth: number,
  test: string,
  holds: (own: number) => boolean,
): Claim {
  const learned = found !== undefined && Number.isFinite(found) ? found : null;
  return { name, learned, true: truth, holds: learned !== null && holds(learned), test };
}

export const withinPercent = (name: string, learned: number | undefined, truth: number, percent: number): Claim =>
  claim(
    name,
    learned,
    truth,
    `within ${percent}%`,
    (own) => Math.abs(own - truth) <= (percent / 100) * Math.abs(truth),
  );

export const within = (name: string, learned: number | undefined, truth: number, distance: number): Claim =>
  claim(name, learned, truth, `within ${distance}`, (own) => Math.abs(own - truth) <= distance);

/** For an error, `truth` is 0. */
export const below = (name: string, learned: number | undefined, limit: number, truth = 0): Claim =>
  claim(name, learned, truth, `below ${Number(limit.toPrecision(3))}`, (own) => own < limit);

export const above = (name: string, learned: number | undefined, limit: number, truth: number): Claim =>
  claim(name, learned, truth, `above ${Number(limit.toPrecision(3))}`, (own) => own > limit);

/** A measurement of a learned system, or undefined if that diverges or has nothing of the kind to measure. */
export function attempt<T>(measure: () => T): T | undefined {
  try {
    return measure();
  } catch (error) {
    if (error instanceof SolveError || error instanceof PhaseError) return undefined;
    throw error;
  }
}

/** The one of `values` that is furthest from `truth`, which is the one that a claim must hold for. */
export const furthest = (values: readonly number[], truth: number): number | undefined =>
  values.length > 0 ? values.reduce((a, b) => (Math.abs(b - truth) > Math.abs(a - truth) ? b : a)) : undefined;
