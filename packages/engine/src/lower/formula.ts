import type { ScalarFunction } from '../graph/node.js';
import { sameShape, type Shape } from '../graph/shape.js';
import type { Strided } from '../graph/view.js';
import type { Access, Call, Lookup, Place, Sweep, Term } from './kernel.js';

export interface Target {
  readonly place: Place;
  readonly lookup?: Lookup<Formula>;
}

/** The value at each index of a sweep, with every view already folded into strides. */
export type Formula =
  | { readonly kind: 'number'; readonly value: number }
  | ({ readonly kind: 'index' } & Strided)
  | ({ readonly kind: 'read' } & Target)
  | { readonly kind: 'apply'; readonly fn: ScalarFunction; readonly args: readonly Formula[] };

export interface Store extends Target {
  readonly value: Formula;
  readonly accumulate?: boolean;
}

/** A sweep that may still gain or lose stores. */
export interface Draft extends Pick<Sweep, 'shape' | 'reduce' | 'rowAxis'> {
  readonly kind: 'draft';
  stores: Store[];
  readonly whenShort?: boolean;
}

export const read = (place: Place): Formula => ({ kind: 'read', place });

/** Whether two places name the same element at every index of `shape`. */
export const samePlace = (a: Place, b: Place, shape: Shape): boolean =>
  a.buffer === b.buffer &&
  a.offset === b.offset &&
  shape.every((extent, axis) => extent === 1 || a.strides[axis] === b.strides[axis]);

/** All that some stores read. */
export function readsOf(stores: readonly Store[]): Target[] {
  const seen = new Set(stores.flatMap(({ value, lookup }) => (lookup ? [value, lookup.position] : [value])));
  for (const formula of seen) {
    if (formula.kind === 'apply') for (const arg of formula.args) seen.add(arg);
    if (formula.kind === 'read' && formula.lookup) seen.add(formula.lookup.position);
  }
  return [...seen].filter((formula) => formula.kind === 'read');
}

/** Whether `reads` touch the buffer of `place` only at the element that the same index writes there. */
export const readsInStep = (reads: readonly Target[], place: Place, shape: Shape): boolean =>
  reads.every((own) => own.place.buffer !== place.buffer || (!own.lookup && samePlace(own.place, place, shape)));

/** Past this many stores, joining more would only run a CPU out of registers. */
const MOST_STORES = 12;

/** Adds `store` to an elementwise sweep if the two can run index by index, and says whether it did. */
export function fuse(draft: Draft, shape: Shape, store: Store): boolean {
  const reads = readsOf([store]);
  const fits =
    draft.stores.length < MOST_STORES &&
    sameShape(draft.shape, shape) &&
    sameShape(draft.stores[0].place.strides, store.place.strides) &&
    draft.stores.every(({ place }) => readsInStep(reads, place, shape));
  if (!fits) return false;
  const forwarded = new Map<Formula, Formula>();
  const forward = (formula: Formula): Formula => {
    const result = forwarded.get(formula) ?? rewrite(formula);
    forwarded.set(formula, result);
    return result;
  };
  const rewrite = (formula: Formula): Formula => {
    if (formula.kind === 'apply') return { ...formula, args: formula.args.map(forward) };
    if (formula.kind !== 'read') return formula;
    const { place, lookup } = formula;
    if (lookup) return { ...formula, lookup: { ...lookup, position: forward(lookup.position) } };
    return draft.stores.find((earlier) => earlier.place.buffer === place.buffer)?.value ?? formula;
  };
  draft.stores.push({ ...store, value: forward(store.value) });
  return true;
}

/** Flattens a draft into a kernel, in which equal terms stand once. */
export function sweepCall({ shape, stores, reduce, rowAxis, whenShort }: Draft): Call {
  const operands: Place[] = [];
  const terms: Term[] = [];
  const byFormula = new Map<Formula, number>();
  const byText = new Map<string, number>();

  function accessOf({ place, lookup }: Target): Access {
    const known = operands.findIndex((own) => samePlace(own, place, shape));
    const operand = known >= 0 ? known : operands.push(place) - 1;
    return { operand, strides: place.strides, lookup: lookup && { ...lookup, position: termOf(lookup.position) } };
  }

  function termOf(formula: Formula): number {
    const done = byFormula.get(formula);
    if (done !== undefined) return done;
    let term: Term;
    if (formula.kind === 'read') term = { kind: 'read', ...accessOf(formula) };
    else term = formula.kind === 'apply' ? { ...formula, args: formula.args.map(termOf) } : formula;
    const text = kernelText(term);
    const position = byText.get(text) ?? terms.push(term) - 1;
    byText.set(text, position);
    byFormula.set(formula, position);
    return position;
  }

  const writes = stores.map((store) => ({
    value: termOf(store.value),
    ...accessOf(store),
    accumulate: store.accumulate ?? false,
  }));
  const functions = new Set(terms.flatMap((term) => (term.kind === 'apply' && term.fn !== 'stop' ? [term.fn] : [])));
  const what = reduce ?? (functions.size > 0 ? 'map' : 'copy');
  return {
    kind: 'call',
    name: [what, shape.join('×'), [...functions].join(',')].filter(Boolean).join(' '),
    kernel: { family: 'sweep', shape, terms, writes, reduce, rowAxis },
    operands,
    flops: 0,
    whenShort,
  };
}

/** JSON that tells infinities and NaN apart, as a key for kernels and their parts. */
export const kernelText = (value: object): string =>
  JSON.stringify(value, (_, own: unknown) => (typeof own === 'number' && !Number.isFinite(own) ? `${own}` : own));
