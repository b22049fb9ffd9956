import { CASES } from './cases.js';
import { inputsIn } from './inputs.js';
import { launch, type Bench, type Cost } from './launch.js';

/** A case at its small size and at ten times that, or once if it has no size. */
export interface Result {
  readonly case: string;
  readonly grows?: string;
  readonly sizes: readonly number[];
  readonly costs: readonly Cost[];
}

const GROWTH = 10;

/** The cases with these names, or with them before a slash. No names mean all. */
export function casesNamed(names: readonly string[]): string[] {
  const all = Object.keys(CASES);
  if (names.length === 0) return all;
  return names.flatMap((name) => {
    const found = all.filter((own) => [own, own.split('/')[0]].includes(name));
    if (found.length === 0) throw new RangeError(`There is no case "${name}". The cases are ${all.join(', ')}.`);
    return found;
  });
}

/** Makes a case's inputs, which is not timed, and runs it. `scale` multiplies both sizes. */
export async function measureCase(bench: Bench, name: string, scale = 1): Promise<Result> {
  const { grows, command } = CASES[name];
  const sizes = grows ? [1, GROWTH].map((times) => times * Math.ceil(scale * grows[1])) : [];
  const costs: Cost[] = [];
  for (const size of grows ? sizes : [1]) costs.push(launch(bench, await command(size, inputsIn(bench))));
  return { case: name, grows: grows?.[0], sizes, costs };
}

export const HEADING = '| Case | Job | Wall time, s | CPU time, s | Peak memory, MB |\n|---|---|---|---|---|';

function growthOf(values: readonly number[], digits: number): string {
  const shown = values.map((value) =>
    value.toLocaleString('en', { minimumFractionDigits: digits, maximumFractionDigits: digits }),
  );
  return shown.join(' → ') + (values.length > 1 ? ` (${Number((values[1] / values[0]).toFixed(1))}×)` : '');
}

/** A result as a row of a Markdown table under `HEADING`. */
export function rowOf({ case: name, grows, sizes, costs }: Result): string {
  const column = (key: keyof Cost, digits: number): string =>
    growthOf(
      costs.map((cost) => cost[key]),
      digits,
    );
  const job = grows ? `${grows} ${growthOf(sizes, 0)}` : '';
  return `| \`${name}\` | ${job} | ${column('wall_s', 2)} | ${column('cpu_s', 2)} | ${column('peak_mb', 0)} |`;
}
