import type { Range } from '@pnode/phase';
import type { Context } from './context.js';

/** The box in which to look for equilibria, if the options give one. */
export function searchBox(context: Context): Range[] | undefined {
  const { box } = context.options;
  if (!box) return undefined;
  const given = new Map(box.map(({ name, from, to }) => [context.stateIndex(name), [from, to] as const]));
  return context.system.states.map((name, i) => {
    const range = given.get(i);
    if (range) return range;
    throw new RangeError(`the box has no range for ${name}. Give one for every state, as in ${name}=-1:1.`);
  });
}
