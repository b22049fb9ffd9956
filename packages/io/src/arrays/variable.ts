import { sourceOf, stretchOf, type Bytes, type Source } from '../bytes/source.js';
import { DataError, parsing, quote, quoteAll } from '../error.js';
import { checkSize, checkUnpacked } from '../limits.js';
import { sizeOf } from '../shape.js';
import { bytesOf, checkReal, decodeItems, isSingle, largestOf, widthOf, type Values } from './items.js';
import { permute } from './permute.js';

/** An array of real numbers in row-major order. */
export interface NumericArray {
  readonly data: Values;
  readonly shape: readonly number[];
}

/** Values in the order in which they are stored. */
export interface Stream {
  /** Whether they come as float32. */
  readonly single: boolean;
  /** Starts at the first value. Each call of the result gives the next `count`. */
  readonly open: () => (count: number) => Values;
  /** Present where reading from anywhere costs no more than reading in order. */
  readonly read?: (start: number, count: number, spare?: Values) => Values;
}

/** A numeric array in a file. Nothing is read until it is asked for. */
export interface Variable extends Stream {
  readonly key: string;
  /** As the program that wrote it sees it. */
  readonly shape: readonly number[];
  readonly columnMajor?: boolean;
  /** The file's name for each axis, which is the key of its coordinates if it has any. */
  readonly dimensions?: readonly (string | undefined)[];
  /** The axis of time, if the file leaves no doubt. */
  readonly timeAxis?: number;
  readonly unit?: string;
}

/** What every format of named arrays comes down to. */
export interface Archive extends Pick<Source, 'name' | 'size'> {
  readonly format: 'npy' | 'npz' | 'mat' | 'hdf5' | 'netcdf';
  readonly variables: readonly Variable[];
  /** Why other entries are not variables. That matters only once one is asked for. */
  readonly unreadable?: ReadonlyMap<string, DataError>;
  /** The strings in an entry, if it exists and holds strings. */
  readonly texts?: (key: string) => string[] | undefined;
  /** The attribute that states the time of an array or group, in a format that has such. */
  readonly timeOf?: (key: string) => ArrayLike<number> | undefined;
}

/** A key without the groups that it is in. */
export const baseName = (key: string): string => key.slice(key.lastIndexOf('/') + 1);

export const isVector = ({ shape }: Variable): boolean => shape.filter((length) => length !== 1).length <= 1;

export const unpackedSize = ({ shape, single }: Variable): number => sizeOf(shape) * (single ? 4 : 8);

/** The key for a name that a user gave. A MATLAB structure is a group, whose members may be written `sol.u`. */
export const pathOf = ({ format }: Archive, given: string): string =>
  format === 'mat' ? given.replaceAll('.', '/') : given.replace(/^\//, '');

/** The variable with this key, or the only one with this name in any group. Throws if the entry cannot be read. */
export function findVariable(archive: Archive, key: string): Variable | undefined {
  const [{ variables, unreadable }, path] = [archive, pathOf(archive, key)];
  if (unreadable?.has(path)) throw unreadable.get(path)!;
  const namesakes = variables.filter((own) => baseName(own.key) === path);
  return variables.find((own) => own.key === path) ?? (namesakes.length === 1 ? namesakes[0] : undefined);
}

export function noSuchArray({ name, variables }: Archive, key: string): DataError {
  return new DataError(
    name,
    `there is no array ${quote(key)}; the file holds ${quoteAll(variables.map((own) => own.key))}.`,
  );
}

/** All of a variable of `file`, row-major. */
export function readWhole(variable: Variable, file: Pick<Source, 'name' | 'size'>): NumericArray {
  const { shape, columnMajor } = variable;
  checkSize(shape, file.name);
  checkUnpacked(unpackedSize(variable), file);
  const stored = variable.open()(sizeOf(shape));
  const data = columnMajor ? permute(stored, shape.toReversed(), [...shape.keys()].toReversed()) : stored;
  return { data, shape };
}

/** The numbers packed in `bytes`, of one of NumPy's real types, or `c8` or `c16` if their real parts are all there is. */
export function packedStream({ size, open, read }: Bytes, type: string, bigEndian: boolean, name: string): Stream {
  const [width, single] = [widthOf(type), isSingle(type)];
  const decode = (bytes: () => Uint8Array): Values =>
    parsing(name, () => decodeItems(bytes(), type[0] === 'c' ? `f${width / 2}` : type, bigEndian));
  const openItems = () => {
    const reader = parsing(name, open);
    return (count: number) => decode(() => reader(count * width));
  };
  if (type[0] !== 'c') {
    return {
      single,
      open: openItems,
      read: read && ((start, count, spare) => decode(() => read(start * width, count * width, spare))),
    };
  }
  return {
    single,
    open() {
      const next = openItems();
      let [left, real, imaginary] = [size / width, 0, 0];
      return (count) => {
        const pairs = next(count);
        [real, imaginary] = [largestOf(pairs, real, 0, 2), largestOf(pairs, imaginary, 1, 2)];
        if ((left -= count) === 0) checkReal(real, imaginary, single, name);
        const values = pairs.slice(0, count);
        for (let i = 1; i < count; i++) values[i] = pairs[2 * i];
        return values;
      };
    },
  };
}

export const streamOf = (values: Float64Array, name: string): Stream =>
  packedStream(stretchOf(sourceOf(bytesOf(values), name), 0, values.byteLength), 'f8', false, name);

/** Variables of one file, read whole, by key. */
export function readAll(variables: readonly Variable[], file: Archive): Record<string, NumericArray> {
  checkUnpacked(
    variables.reduce((sum, own) => sum + unpackedSize(own), 0),
    file,
  );
  return Object.fromEntries(variables.map((own) => [own.key, readWhole(own, file)]));
}
