import { DEFAULT_FILL, withConventions, type Attribute } from '../arrays/conventions.js';
import { decodeItems, widthOf } from '../arrays/items.js';
import { packedStream, type Archive, type Variable } from '../arrays/variable.js';
import { bounded, inOrder, readerOf, textOf, viewOf, type Source } from '../bytes/source.js';
import { arrayName, parsing } from '../error.js';
import { checkCount } from '../limits.js';
import { sizeOf } from '../shape.js';

// The layout is that of the NetCDF Users Guide's file format specification: big-endian, and padded to four bytes.

/** The types by number, under NumPy's names. */
const TYPES = ['', 'i1', 'S1', 'i2', 'i4', 'f4', 'f8', 'u1', 'u2', 'u4', 'i8', 'u8'];

const padded = (length: number): number => 4 * Math.ceil(length / 4);

function readHeader(source: Source) {
  const next = inOrder(source.read);
  const version = next(4)[3];
  const word = () => viewOf(next(4)).getUint32(0);
  const long = () => 2 ** 32 * word() + word();
  const [count, offset] = [version === 5 ? long : word, version === 1 ? word : long];
  const bytes = (length: number) => next(padded(length)).subarray(0, length);
  const name = () => textOf(bytes(count()));
  const type = () => {
    const own = TYPES[word()];
    if (own) return own;
    throw new RangeError('a type is unknown');
  };
  const items = <T>(item: () => T): T[] => {
    const length = count();
    checkCount(length, source.name);
    return Array.from({ length }, item);
  };
  const list = <T>(item: () => T): T[] => {
    word(); // A tag, which the position of the list implies.
    return items(item);
  };
  const attribute = (): [string, Attribute] => {
    const [key, own] = [name(), type()];
    const value = bytes(count() * widthOf(own));
    return [key, own === 'S1' ? textOf(value).replaceAll('\0', '') : decodeItems(value, own, true)];
  };

  const records = count();
  const dimensions = list(() => ({ name: name(), length: count() }));
  list(attribute);
  const entries = list(() => ({
    key: name(),
    axes: items(() => dimensions[count()]),
    attributes: new Map(list(attribute)),
    type: type(),
    clippedSize: count(),
    start: offset(),
  }));
  return { records, entries };
}

/** The numeric variables of a classic NetCDF file: CDF-1, CDF-2 or CDF-5. */
export function openNetcdf(source: Source): Archive {
  const { name, size } = source;
  const variables = parsing(name, () => {
    const { records, entries } = readHeader(source);
    // An axis of length 0 grows. The variables that have it take turns in the file, a slab of each to a record.
    const laid = entries.map((entry) => ({
      ...entry,
      grows: entry.axes[0]?.length === 0,
      slab: sizeOf(entry.axes.map(({ length }) => length || 1)) * widthOf(entry.type),
    }));
    const growing = laid.filter(({ grows }) => grows);
    const stride = growing.length === 1 ? growing[0].slab : growing.reduce((sum, { slab }) => sum + padded(slab), 0);

    return laid.flatMap(({ key, axes, attributes, type, start, grows, slab }): Variable[] => {
      if (type === 'S1') return [];
      const shape = axes.map(({ length }, axis) => (grows && axis === 0 ? records : length));
      const total = sizeOf(shape) * widthOf(type);
      if (total > 0 && !(start + (grows ? (records - 1) * stride : 0) + slab <= size)) {
        throw new RangeError('a variable runs past the end');
      }
      const { read } = bounded(name, total, (from, length) =>
        readerOf((wanted) => {
          const at = from + length - wanted;
          return source.read(
            start + Math.floor(at / slab) * stride + (at % slab),
            Math.min(wanted, slab - (at % slab)),
          );
        })(length),
      );
      const stream = packedStream({ size: total, read, open: () => inOrder(read) }, type, true, arrayName(name, key));
      if (type[0] === 'f' && !attributes.has('_FillValue')) attributes.set('_FillValue', [DEFAULT_FILL]);
      const dimensions = axes.map((axis) => axis.name);
      return [{ key, shape, dimensions, ...withConventions(stream, (own) => attributes.get(own)) }];
    });
  });
  return { name, size, format: 'netcdf', variables };
}
