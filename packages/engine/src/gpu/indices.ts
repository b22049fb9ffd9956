import type { Shape } from '../graph/shape.js';
import type { Local } from '../kernel/expression.js';

/** A whole number from 0 to `most` that is known only when the kernel runs. Equal keys mean equal values. */
export interface Unknown {
  readonly key: string;
  readonly most: number;
  /** Whether a thread sees one value from the start of its job to the end. */
  readonly steady: boolean;
  readonly source: Local | { readonly kind: 'quotient' | 'remainder'; readonly of: Index; readonly by: number };
}

/**
 * `constant + Σ unknown · factor`. Knowing the ranges takes most divisions and bounds checks out of a kernel, and
 * shows when a thread meets the same address again.
 */
export interface Index {
  readonly constant: number;
  readonly terms: readonly (readonly [Unknown, number])[];
}

/** Conditions `0 ≤ index < extent` that must all hold. */
export type Guard = readonly { readonly index: Index; readonly extent: number }[];

export const fixed = (constant: number): Index => ({ constant, terms: [] });

const single = (unknown: Unknown): Index => ({ constant: 0, terms: unknown.most > 0 ? [[unknown, 1]] : [] });

/** A local that lies in [0, count). */
export const counted = (source: Local, count: number, steady = false): Index =>
  single({ key: source.name, most: count - 1, steady, source });

/** Adds up numbers, indices, and indices times factors. */
export function total(...parts: readonly (number | Index | readonly [Index, number])[]): Index {
  let constant = 0;
  const terms = new Map<string, readonly [Unknown, number]>();
  for (const part of parts) {
    const [index, factor] = typeof part === 'number' ? [fixed(part), 1] : 'terms' in part ? [part, 1] : part;
    constant += index.constant * factor;
    for (const [unknown, own] of index.terms) {
      terms.set(unknown.key, [unknown, own * factor + (terms.get(unknown.key)?.[1] ?? 0)]);
    }
  }
  const kept = [...terms.values()].filter(([, factor]) => factor !== 0);
  return { constant, terms: kept.sort(([a], [b]) => (a.key < b.key ? -1 : 1)) };
}

export const keyOf = ({ constant, terms }: Index): string =>
  [constant, ...terms.map(([{ key }, factor]) => `${factor}*${key}`)].join('+');

export const isSteady = ({ terms }: Index): boolean => terms.every(([unknown]) => unknown.steady);

const reach = ({ constant, terms }: Index, pick: (a: number, b: number) => number): number =>
  terms.reduce((end, [{ most }, factor]) => end + pick(0, most * factor), constant);

/** The guard for `0 ≤ index < extent`, which is empty if that always holds. */
export const inside = (index: Index, extent: number): Guard =>
  reach(index, Math.min) >= 0 && reach(index, Math.max) < extent ? [] : [{ index, extent }];

export const neverHolds = (guard: Guard): boolean =>
  guard.some(({ index, extent }) => reach(index, Math.max) < 0 || reach(index, Math.min) >= extent);

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

/** `x = whole · by + rest`, where `whole` takes the terms that `by` divides. */
function separate({ constant, terms }: Index, by: number): [whole: Index, rest: Index] {
  const whole = Math.floor(constant / by);
  return [
    { constant: whole, terms: terms.filter(([, own]) => own % by === 0).map(([unknown, own]) => [unknown, own / by]) },
    { constant: constant - whole * by, terms: terms.filter(([, own]) => own % by !== 0) },
  ];
}

/** The quotient, rounded down, and the remainder, of an index whose factors are positive. */
export function divide(x: Index, by: number): [quotient: Index, remainder: Index] {
  const [whole, rest] = separate(x, by);
  const most = reach(rest, Math.max);
  if (most < by) return [whole, rest];
  for (const step of rest.terms.map(([, factor]) => gcd(by, factor)).sort((a, b) => b - a)) {
    const [steps, small] = separate(rest, step);
    if (step === 1 || reach(small, Math.max) >= step) continue;
    const [quotient, remainder] = divide(steps, by / step);
    return [total(whole, quotient), total([remainder, step], small)];
  }
  const part = (kind: 'quotient' | 'remainder', top: number): Index =>
    single({
      key: `${kind[0]}${by}(${keyOf(rest)})`,
      most: top,
      steady: isSteady(rest),
      source: { kind, of: rest, by },
    });
  return [total(whole, part('quotient', Math.floor(most / by))), part('remainder', by - 1)];
}

/** `Σ i · strides`, where `i` is element number `flat` of `shape` in row-major order. */
export function offsetAt(flat: Index, shape: Shape, strides: readonly number[]): Index {
  const runs: { extent: number; stride: number }[] = [];
  shape.forEach((extent, axis) => {
    if (extent === 1) return;
    const outer = runs.at(-1)?.stride === strides[axis] * extent ? runs.pop() : undefined;
    runs.push({ extent: extent * (outer?.extent ?? 1), stride: strides[axis] });
  });
  let rest = flat;
  const digits = runs.reverse().map(({ extent, stride }, i): [Index, number] => {
    const [quotient, digit] = i === runs.length - 1 ? [rest, rest] : divide(rest, extent);
    rest = quotient;
    return [digit, stride];
  });
  return total(...digits);
}
