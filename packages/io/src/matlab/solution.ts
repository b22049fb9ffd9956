import type { Reading } from '../infer/reading.js';
import type { ReadOptions } from '../options.js';

/** The options that read the structure which `ode45` and its kin return, whose `x` is time, if the file has just one. */
export function optionsForSolution({ archive: { format, variables, name }, options, notes }: Reading): ReadOptions {
  const found = variables.flatMap(({ key }) => /^(.*)\/stats\/nsteps$/.exec(key)?.[1] ?? []);
  const [time, state] = [`${found[0]}/x`, `${found[0]}/y`];
  const isSolution = found.length === 1 && [time, state].every((key) => variables.some((own) => own.key === key));
  if (format !== 'mat' || !isSolution || options.columns || options.time) return options;
  notes.push(`The times and states of ${name} are taken from x and y of an ODE solver's structure.`);
  return { ...options, time, columns: [state], axes: options.axes ?? 'ct' };
}
