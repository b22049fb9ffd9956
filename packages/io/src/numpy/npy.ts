import { isReal, widthOf } from '../arrays/items.js';
import { packedStream, readWhole, type Archive, type NumericArray, type Variable } from '../arrays/variable.js';
import { sourceOf, stretchOf, type Source } from '../bytes/source.js';
import { DataError, quote } from '../error.js';
import { checkSize } from '../limits.js';
import { showShape, sizeOf } from '../shape.js';
import { decodeHeader, itemBytes, withHeader, type Header } from './header.js';

const OTHER_KINDS: Readonly<Record<string, string>> = {
  b: 'booleans',
  c: 'complex numbers of another width',
  f: 'floats of another width',
  m: 'durations',
  M: 'dates',
  O: 'pickled Python objects',
  S: 'text',
  U: 'text',
};

/** Dates as floats would count nanoseconds or days since 1970. */
const REMEDIES: Readonly<Record<string, string>> = {
  m: 'Save t / numpy.timedelta64(1, "s").',
  M: 'Save (t - t[0]) / numpy.timedelta64(1, "s").',
  O: 'Convert it with .astype(float) before saving, or save the entries of a dict with numpy.savez(file, **entries).',
};

export function npyVariable(key: string, header: Header, name: string): Variable {
  const { type, shape, bigEndian, fortranOrder } = header;
  if (!isReal(type) && type !== 'c8' && type !== 'c16') {
    throw new DataError(
      name,
      `the array holds ${OTHER_KINDS[type[0]] ?? 'unknown items'} (dtype ${quote(type)}), ` +
        `but floats or integers are expected. ${REMEDIES[type[0]] ?? 'Convert it with .astype(float) before saving.'}`,
    );
  }
  const stream = packedStream(itemBytes(header, widthOf(type), name), type, bigEndian, name);
  return { key, shape, columnMajor: fortranOrder, ...stream };
}

/** An `.npy` file as an archive of one array, `x`. */
export function openNpy(source: Source): Archive {
  const { name, size } = source;
  const header = decodeHeader(stretchOf(source, 0, size), name);
  return { name, size, format: 'npy', variables: [npyVariable('x', header, name)] };
}

/**
 * Reads an `.npy` file of either byte order, in C or Fortran order. float16 and float32 give float32; float64 and
 * integers give float64. An imaginary part that is mere round-off is dropped. The result is row-major and shares no
 * memory with `bytes`. `name` is the file's name in messages.
 */
export function decodeNpy(bytes: Uint8Array, name = 'array'): NumericArray {
  const archive = openNpy(sourceOf(bytes, name));
  return readWhole(archive.variables[0], archive);
}

/** Writes an `.npy` file, byte for byte as `numpy.save` would. `name` is the file's name in messages. */
export function encodeNpy({ data, shape }: NumericArray, name = 'array'): Uint8Array {
  if (!(data instanceof Float32Array || data instanceof Float64Array)) {
    throw new DataError(name, 'the values must be a Float32Array or a Float64Array. Use Float64Array.from(values).');
  }
  if (!shape.every((length) => Number.isInteger(length) && length >= 0) || sizeOf(shape) !== data.length) {
    throw new DataError(name, `${data.length} values do not fill shape ${showShape(shape)}.`);
  }
  checkSize(shape, name);
  return withHeader(`f${data.BYTES_PER_ELEMENT}`, shape, data);
}
