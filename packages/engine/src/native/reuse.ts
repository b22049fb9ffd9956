import { createHash } from 'node:crypto';
import type { CSource } from '../kernel/print-c.js';

/** An object file from an earlier build, and the kernels that it defines. */
export interface KeptObject {
  readonly symbols: readonly string[];
  readonly bytes: Uint8Array;
}

/** A library, divided by what can be reused. */
export interface Division {
  /** It renames each kernel for its content. */
  readonly header: string;
  /** The kept objects that hold some of its kernels. */
  readonly reused: readonly KeptObject[];
  /** The other kernels, which a later library may reuse. */
  readonly fresh: readonly string[];
  /** What calls the kernels, and those short enough to be inlined there. */
  readonly rest: readonly string[];
}

/** The characters in a routine that the compiler might inline. */
const SHORT = 600;

/** The names that a definition defines and then calls. */
const namesIn = (definition: string): string[] => definition.match(/\w+(?=\()/g)!;

/** A definition's symbol, which is the same whatever its place and name in a library. */
export const symbolOf = (definition: string): string =>
  `kernel_${createHash('sha256')
    .update(definition.slice(definition.indexOf('(')))
    .digest('hex')
    .slice(0, 32)}`;

/** The trials of a fit differ in few of their kernels, and compiling the others again would take seconds each time. */
export function divide({ header, definitions }: CSource, kept: readonly KeptObject[]): Division {
  const routines = new Set(definitions.map((definition) => namesIn(definition)[0]));
  const [renames, rest, needed] = [[] as string[], [] as string[], new Map<string, string>()];
  for (const [i, definition] of definitions.entries()) {
    const [name, ...called] = namesIn(definition);
    if (i === definitions.length - 1 || definition.length <= SHORT || called.some((own) => routines.has(own))) {
      rest.push(definition);
    } else {
      const symbol = symbolOf(definition);
      renames.push(`#define ${name} ${symbol}`);
      needed.set(symbol, definition);
    }
  }
  const reused = kept.filter(({ symbols }) => symbols.some((symbol) => needed.has(symbol)));
  for (const symbol of reused.flatMap(({ symbols }) => symbols)) needed.delete(symbol);
  return { header: [...renames, header].join('\n'), reused, fresh: [...needed.values()], rest };
}
