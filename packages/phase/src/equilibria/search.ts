import { refuse, rising, whole, type Range } from '../checks.js';
import { PhaseError } from '../error.js';
import { newton, type Equations } from '../numeric/newton.js';
import { scatter } from '../numeric/scatter.js';
import { distance, norm, type Vector } from '../numeric/vectors.js';
import { dependsOnTime, jacobianAt, slopeAt, type Field } from '../system/field.js';
import { checkState, type Values } from '../system/system.js';

export interface SearchOptions {
  /** Parameters that differ from the system's defaults. */
  readonly mu?: Values;
  /**
   * The range of each state in which to look. Default: a learned system's support, half as wide again. For other
   * systems, guesses lie within three times the size of the start, and whatever they lead to is kept.
   */
  readonly box?: readonly Range[];
  /** How many guesses to spread through the box. Default 100. */
  readonly tries?: number;
  /** Further states to start from. */
  readonly guesses?: readonly ArrayLike<number>[];
}

export const SEARCH_OPTIONS = ['mu', 'box', 'tries', 'guesses'] as const;

export interface Search {
  readonly box: readonly Range[];
  /** Whether roots outside the box are dropped. */
  readonly confined: boolean;
  readonly guesses: readonly Vector[];
}

export const widen = (box: readonly Range[], factor: number): Range[] =>
  box.map(([low, high]) => [high - ((1 + factor) * (high - low)) / 2, low + ((1 + factor) * (high - low)) / 2]);

export const contains = (box: readonly Range[], x: Vector): boolean =>
  box.every(([low, high], i) => x[i] >= low && x[i] <= high);

export function planSearch({ caller, system, scale }: Field, options: SearchOptions): Search {
  if (options.box && options.box.length !== scale.length) {
    refuse(caller, 'the length of box', options.box.length, `a range for each of ${system.states.join(', ')}`);
  }
  const reach = 3 * Math.max(1, ...(system.start ?? []).map((value, i) => Math.abs(value) / scale[i]));
  const learned = system.support?.states.map(([low, high], i): Range => [
    (low + high) / 2 - scale[i],
    (low + high) / 2 + scale[i],
  ]);
  const given =
    options.box?.map((range) => rising(caller, 'a range of box', range)) ?? (learned && widen(learned, 1.5));
  const box = given ?? scale.map((size): Range => [-reach * size, reach * size]);
  const spread = scatter(whole(caller, 'tries', options.tries ?? 100, 0, 1e5), scale.length);
  const guesses = [
    ...(options.guesses ?? []).map((guess) => checkState(caller, 'a guess', system, guess)),
    ...(system.start ? [system.start] : []),
    box.map(([low, high]) => (low + high) / 2),
    ...spread.map((point) => box.map(([low, high], i) => low + point[i] * (high - low))),
  ];
  return { box, confined: given !== undefined, guesses };
}

/** Throws unless the field is finite somewhere, and the same there at several times. */
export function checkAutonomous(field: Field, { guesses }: Search): void {
  const x = guesses.find((guess) => slopeAt(field, guess).every(Number.isFinite));
  if (!x) {
    throw new PhaseError(
      'notFinite',
      field.caller,
      'the field is not finite at any guess. Its rhs must write every element of dx; give a box in which it is defined.',
    );
  }
  if (dependsOnTime(field, x)) {
    throw new PhaseError(
      'invalid',
      field.caller,
      'the field depends on time, so it has no equilibria. Set the forcing to zero, or look for periodic orbits.',
    );
  }
}

/** The distinct zeros of the field that Newton's method reaches from the guesses. */
export function findRoots(field: Field, { box, confined, guesses }: Search): number[][] {
  const { scale } = field;
  const physical = (u: Vector): number[] => u.map((value, i) => value * scale[i]);
  const equations: Equations = (u) => ({
    residual: slopeAt(field, physical(u)),
    jacobian: () => jacobianAt(field, physical(u)).map(physical),
  });
  const roots: number[][] = [];
  for (const guess of guesses) {
    const root = newton(
      equations,
      guess.map((value, i) => value / scale[i]),
      { iterations: 80 },
    );
    if (root && roots.every((known) => distance(known, root) > 1e-5 * (1 + norm(root)))) roots.push(root);
  }
  return roots.map(physical).filter((x) => contains(widen(box, confined ? 1 + 1e-9 : 1e3), x));
}
