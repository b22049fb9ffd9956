import { graph, type Executable, type Node } from '@pnode/engine';
import type { Run } from '../run.js';

/** A table that stays on the device, with a row for each of some items. */
export interface Column {
  readonly node: Node;
  upload(write: Executable['write']): void;
}

export function columnOf<T>(items: readonly T[], row: (item: T) => ArrayLike<number>): Column {
  const width = row(items[0]).length;
  const node = graph.variable([items.length, width]);
  return {
    node,
    upload(write) {
      const values = new Float32Array(items.length * width);
      items.forEach((item, i) => values.set(row(item), i * width));
      write(node, values);
    },
  };
}

/** The parameters of each item's run, in the first run's order; or no column if there are none. */
export function parameterColumns(items: readonly { readonly run: Run }[]): Column[] {
  const names = Object.keys(items[0].run.mu);
  return names.length > 0 ? [columnOf(items, ({ run }) => names.map((name) => run.mu[name]))] : [];
}
