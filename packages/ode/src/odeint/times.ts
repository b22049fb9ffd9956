import { graph, range, type Node } from '@pnode/engine';
import { describeValue, refuse } from './options.js';

/** The times to report, from the initial one on: one list for the whole batch, or a list for each trajectory. */
export type Times = ArrayLike<number> | readonly ArrayLike<number>[];

/** Times as `start + fraction · span`, in float64, so that float32 only has to resolve fractions from 0 to 1. */
export interface Clock {
  /** Constants of shape [lists], [lists] and [times, lists]. */
  readonly nodes: readonly [start: Node, span: Node, fractions: Node];
  readonly timeAt: (row: number, fraction: number) => number;
  readonly requested: (row: number, index: number) => number;
}

function checkList(name: string, list: ArrayLike<number>, length: number): number[] {
  if (typeof list !== 'object' || !(list?.length >= 1))
    refuse(name, describeValue(list), 'an array of at least one number');
  if (list.length !== length) refuse(`the length of ${name}`, list.length, `${length}, as for the first trajectory`);
  const times = Array.from(list);
  const direction = Math.sign(times[length - 1] - times[0]) || 1;
  times.forEach((time, i) => {
    if (!Number.isFinite(time)) refuse(`${name}[${i}]`, time, 'a finite number');
    if (direction * (time - times[i - 1]) < 0) {
      refuse(`${name}[${i}]`, `${time}, after ${times[i - 1]}`, 'times that only rise or only fall');
    }
  });
  return times;
}

export function clockOf(times: Times, batch: number): Clock {
  const shared = typeof times?.[0] !== 'object';
  if (!shared && times.length !== batch)
    refuse('the number of lists of times', times.length, `${batch}, one for each row of y0`);
  const given = (shared ? [times] : times) as readonly ArrayLike<number>[];
  const lists = given.map((list, row) => checkList(shared ? 'times' : `times[${row}]`, list, given[0]?.length));
  const count = lists[0].length;
  const starts = lists.map((list) => list[0]);
  const spans = lists.map((list) => list[count - 1] - list[0]);
  const fractions = range(count).flatMap((i) => lists.map((list, row) => (list[i] - starts[row]) / (spans[row] || 1)));
  return {
    nodes: [graph.constant(starts), graph.constant(spans), graph.constant(fractions, [count, lists.length])],
    timeAt: (row, fraction) => starts[shared ? 0 : row] + fraction * spans[shared ? 0 : row],
    requested: (row, index) => lists[shared ? 0 : row][index],
  };
}
