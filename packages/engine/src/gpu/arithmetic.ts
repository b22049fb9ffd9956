import { add, affine, and, div, int, mul, sub, type Expression, type Value } from '../kernel/expression.js';
import type { Code } from '../kernel/routine.js';
import { below } from '../kernel/workgroup.js';
import { counted, fixed, keyOf, neverHolds, type Guard, type Index, type Unknown } from './indices.js';

/** Writes indices and guards as code, working each out once in a block, and opens the blocks. */
export interface Arithmetic {
  value(index: Index): Value;
  /** Whether `guard` holds; undefined if it is known to here. */
  mask(guard: Guard): Expression | undefined;
  /** Calls `write` for the body of a block, whose locals nothing after it can use. */
  block<T>(write: () => T): T;
  when(guard: Guard, body: () => void): void;
  count(passes: number, body: (pass: Index) => void): void;
  /** Adds statements to the start of the job, where only steady indices have values. */
  atStart<T>(write: () => T): T;
}

const conditionKey = ({ index, extent }: Guard[number]): string => `${keyOf(index)}<${extent}`;

export const guardKey = (guard: Guard): string => guard.map(conditionKey).join();

/** `beforeEdge` is called just before a block opens or closes. */
export function arithmetic(code: Code, beforeEdge: () => void): Arithmetic {
  const start = code.bookmark();
  let scopes = [0, 1].map(() => ({ held: new Map<string, Expression>(), assumed: new Set<string>() }));

  function once(key: string, make: () => Expression): Expression {
    const known = scopes.find(({ held }) => held.has(key))?.held.get(key) ?? code.hold(make());
    scopes[scopes.length - 1].held.set(key, known);
    return known;
  }

  function unknownValue({ key, source }: Unknown): Expression {
    if (source.kind === 'local') return source;
    const { kind, of, by } = source;
    return once(key, () => {
      const x = code.hold(int(value(of)));
      if (kind === 'quotient') return div(x, by);
      return (by & (by - 1)) === 0 ? and(x, by - 1) : sub(x, mul(div(x, by), by));
    });
  }

  function sumOf(terms: Index['terms']): Expression {
    // The steady terms are added up apart, so that a loop has only the others to work out.
    const steady = terms.filter(([unknown]) => unknown.steady);
    return once(keyOf({ constant: 0, terms }), () =>
      steady.length > 0 && steady.length < terms.length
        ? add(sumOf(steady), sumOf(terms.filter(([unknown]) => !unknown.steady)))
        : int(
            affine(
              0,
              terms.map(([unknown, factor]) => [unknownValue(unknown), factor]),
            ),
          ),
    );
  }

  const value = ({ constant, terms }: Index): Value =>
    terms.length === 0 ? constant : affine(constant, [[sumOf(terms), 1]]);

  function mask(guard: Guard): Expression | undefined {
    const open = guard.filter((own) => !scopes.some(({ assumed }) => assumed.has(conditionKey(own))));
    if (open.length === 0) return undefined;
    return once(guardKey(open), () =>
      open.map(({ index, extent }) => below(value(index), extent)).reduce((all, own) => and(all, own)),
    );
  }

  function block<T>(write: () => T, guard: Guard = []): T {
    scopes.push({ held: new Map(), assumed: new Set(guard.map(conditionKey)) });
    const result = write();
    beforeEdge();
    scopes.pop();
    return result;
  }

  return {
    value,
    mask,
    block,
    when(guard, body) {
      if (neverHolds(guard)) return;
      const condition = mask(guard);
      if (!condition) return body();
      beforeEdge();
      code.when(condition, () => block(body, guard));
    },
    count(passes, body) {
      if (passes === 1) return body(fixed(0));
      beforeEdge();
      code.loop(0, passes, (pass) => block(() => body(counted(pass as Extract<Value, { kind: 'local' }>, passes))));
    },
    atStart(write) {
      const inner = scopes;
      scopes = scopes.slice(0, 1);
      const result = start(write);
      scopes = inner;
      return result;
    },
  };
}
