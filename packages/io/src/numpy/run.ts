import { bytesOf, type Values } from '../arrays/items.js';
import { arrayName } from '../error.js';
import { lettersOf, type Geometry } from '../geometry.js';
import { checkRun, type Run } from '../run.js';
import { withHeader } from './header.js';
import { encodeNames } from './names.js';
import { encodeNpy } from './npy.js';
import { storeNpz } from './npz.js';

/** Names of axes that are kept as the names of their arrays. Any other might be taken by another array. */
const AXIS_NAME = /^(?!(t|u|mu|band|points|channels?)$)[a-z][a-z\d]*$/i;

/**
 * Checks a run and writes it as an `.npz` with `t`, `u` in its own precision, and whatever else it has: `channels`,
 * the parameters as `mu` and `mu_names`, `band`, coordinates and units. `split` belongs to a set's table and is not
 * stored.
 */
export function encodeRun(run: Run, name = run.name ?? 'run'): Uint8Array {
  const { t, u, band, shape, mu, channels, geometry, units } = run;
  const files = new Map<string, Uint8Array>();
  const texts = (key: string, names: readonly (string | undefined)[]) =>
    names.some(Boolean) && files.set(key, encodeNames(names.map((own) => own ?? '')));
  const numbers = (key: string, data: Values, lengths: readonly number[] = [data.length], unit?: string) => {
    files.set(key, encodeNpy({ data, shape: lengths }, arrayName(name, key)));
    texts(`${key}_unit`, [unit]);
  };
  const labels = (
    key: string,
    unitKey: string,
    names: readonly string[],
    own: Readonly<Record<string, string>> = {},
  ) => {
    files.set(key, encodeNames(names));
    texts(
      unitKey,
      names.map((label) => (Object.hasOwn(own, label) ? own[label] : undefined)),
    );
  };
  const place = (own: Geometry) => {
    if (own.kind === 'grid') {
      const names = own.axes.map((axis) => axis.name);
      const isUsable = names.every((key) => AXIS_NAME.test(key)) && new Set(names).size === names.length;
      const keys = isUsable ? names : lettersOf(names.length);
      own.axes.forEach(({ values, unit }, i) => numbers(keys[i], values, undefined, unit));
      texts('u_dimensions', ['t', ...keys, 'channel']);
      return;
    }
    numbers('points', own.points, [own.points.length / own.dimension, own.dimension], own.unit);
    texts('u_dimensions', ['t', own.at === 'cells' ? 'cell' : 'point', 'channel']);
    for (const [key, data] of Object.entries<Int32Array>({ ...own.cells })) {
      files.set(`cell_${key}`, withHeader('i4', [data.length], bytesOf(data)));
    }
  };

  numbers('t', t, undefined, units?.time);
  numbers('u', u, shape);
  checkRun(run, name);
  if (channels) labels('channels', 'channel_units', channels, units?.channels);
  if (Object.keys(mu).length > 0) {
    numbers('mu', Float64Array.from(Object.values(mu)));
    labels('mu_names', 'mu_units', Object.keys(mu), units?.parameters);
  }
  if (band) numbers('band', band, shape);
  if (geometry) place(geometry);
  return storeNpz(files, name);
}
