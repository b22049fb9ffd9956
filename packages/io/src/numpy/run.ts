import { DataError, quoteAll } from '../error.js';
import { checkRun, type Run } from '../run.js';
import { showShape } from '../shape.js';
import { decodeNames, encodeNames } from './names.js';
import { decodeNpy, encodeNpy } from './npy.js';
import { arrayName, openNpz, storeNpz } from './npz.js';

/**
 * Reads and checks a run: an `.npz` with `t` [times] and `u` [times, (nz,) (ny,) nx, channels] or [times, states].
 * `channels` and `mu` come from the arrays that `encodeRun` adds; without them `mu` is empty. Other arrays are not
 * read. The result shares no memory with `bytes`, and carries `name`, the file's name in messages.
 */
export function decodeRun(bytes: Uint8Array, name = 'run'): Run & { readonly name: string } {
  const members = openNpz(bytes, name);
  const numbers = (key: string) => {
    const read = members.get(key);
    if (read) return decodeNpy(read(), arrayName(name, key));
    throw new DataError(
      name,
      `there is no array "${key}"; the file holds ${quoteAll([...members.keys()])}. ` +
        'Save a run with numpy.savez(path, t=times, u=snapshots).',
    );
  };
  const names = (key: string, count: number) => {
    const read = members.get(key);
    return read && decodeNames(read(), count, arrayName(name, key));
  };

  const t = numbers('t');
  if (t.shape.filter((length) => length > 1).length > 1) {
    throw new DataError(name, `t has shape ${showShape(t.shape)}, but it must be a vector with a time per snapshot.`);
  }
  const u = numbers('u');
  const shape = u.shape.length === 1 ? [u.shape[0], 1] : u.shape;
  const channels = names('channels', shape.at(-1) ?? 1);
  const values = members.has('mu_names') && members.has('mu') ? numbers('mu').data : undefined;
  const mu = values && names('mu_names', values.length)?.map((parameter, i) => [parameter, values[i]] as const);

  const letters = ['z', 'y', 'x'].slice(5 - shape.length);
  const geometry: Run['geometry'] = members.has('points')
    ? {
        kind: 'mesh',
        at: 'points',
        points: new Float64Array(numbers('points').data),
        dimension: numbers('points').shape[1] as 2,
      }
    : letters.length > 0 && letters.every((key) => members.has(key))
      ? { kind: 'grid', axes: letters.map((key) => ({ name: key, values: new Float64Array(numbers(key).data) })) }
      : undefined;
  const run = {
    ...(geometry && { geometry }),
    mu: Object.fromEntries(mu ?? []),
    t: new Float64Array(t.data),
    u: u.data,
    shape,
    name,
    ...(channels && { channels }),
  };
  checkRun(run, name);
  return run;
}

/**
 * Checks a run and writes it as an `.npz` with `t`, `u` in its own precision, and where the run has them, `channels`
 * and the parameters as `mu` and `mu_names`. `split` belongs to a set's table and is not stored.
 */
export function encodeRun(run: Run, name = run.name ?? 'run'): Uint8Array {
  const vector = (key: string, data: Float64Array) => encodeNpy({ data, shape: [data.length] }, arrayName(name, key));
  const files = new Map([
    ['t', vector('t', run.t)],
    ['u', encodeNpy({ data: run.u, shape: run.shape }, arrayName(name, 'u'))],
  ]);
  checkRun(run, name);
  if (run.channels) files.set('channels', encodeNames(run.channels));
  if (Object.keys(run.mu).length > 0) {
    files.set('mu', vector('mu', Float64Array.from(Object.values(run.mu))));
    files.set('mu_names', encodeNames(Object.keys(run.mu)));
  }
  return storeNpz(files, name);
}
