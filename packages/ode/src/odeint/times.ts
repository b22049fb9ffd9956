import { finiteList, refuse } from './refuse.js';

/** The times to report, from the initial one on: one list for the whole batch, or a list for each trajectory. */
export type Times = ArrayLike<number> | readonly ArrayLike<number>[];

function checkList(name: string, list: ArrayLike<number>, length: number): number[] {
  const times = finiteList(name, list, 1);
  if (times.length !== length) refuse(`the length of ${name}`, times.length, `${length}, as for the first trajectory`);
  const direction = Math.sign(times[length - 1] - times[0]) || 1;
  const turn = times.findIndex((time, i) => i > 0 && direction * (time - times[i - 1]) < 0);
  if (turn > 0)
    refuse(`${name}[${turn}]`, `${times[turn]}, after ${times[turn - 1]}`, 'times that only rise or only fall');
  return times;
}

/** Checked copies of the lists of times: one, or `batch` of them. */
export function listsOf(times: Times, batch: number): number[][] {
  if (typeof times?.[0] !== 'object') return [checkList('times', times as ArrayLike<number>, times?.length)];
  if (times.length !== batch) refuse('the number of lists of times', times.length, `${batch}, one for each row of y0`);
  const given = times as readonly ArrayLike<number>[];
  return given.map((list, row) => checkList(`times[${row}]`, list, given[0]?.length));
}
