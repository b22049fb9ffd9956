import type { Metadata } from 'h5wasm';
import type { Attribute } from '../arrays/conventions.js';
import { decodeItems, isReal } from '../arrays/items.js';
import { readerOf, textOf, viewOf, type Bytes, type Source } from '../bytes/source.js';
import { arrayName, DataError } from '../error.js';
import { checkUnpacked, LIMITS } from '../limits.js';
import { indexAt, sizeOf } from '../shape.js';
import { withBytes, type Library, type WithFile } from './library.js';

/** HDF5's classes of types. */
const [INTEGER, FLOAT, STRING, COMPOUND, COMPLEX] = [0, 1, 3, 6, 11];
export const REFERENCE = 7;
/** The most that one request reads, unless a single chunk is larger. */
const SLAB_BYTES = 16 * 2 ** 20;
/** The library keeps kilobytes of records for each chunk of a request. */
const SLAB_CHUNKS = 4096;

/** NumPy's name for a numeric type. h5py and MATLAB store a complex number as a compound of two floats. */
export function typeOf({ type, size, signed, compound_type }: Metadata): string | undefined {
  const [real, imaginary, more] = compound_type?.members ?? [];
  const isPair =
    type === COMPOUND &&
    !more &&
    /^r(eal|e)?,i(mag|m)?$/.test(`${real?.name},${imaginary?.name}`) &&
    [real, imaginary].every(
      (part, i) => part.type === FLOAT && part.size === size / 2 && part.offset === (i * size) / 2,
    );
  if (isPair || type === COMPLEX) return size === 8 || size === 16 ? `c${size}` : undefined;
  const name = `${type === FLOAT ? 'f' : signed ? 'i' : 'u'}${size}`;
  return (type === INTEGER || type === FLOAT) && isReal(name) ? name : undefined;
}

/** The strings or numbers of a small dataset or attribute, which `fill` reads. */
export function readSmall(library: Library, metadata: Metadata, fill: (to: bigint) => void): string[] | Attribute {
  const [{ size, vlen, total_size: count }, type] = [metadata, typeOf(metadata)];
  if (!metadata.shape || !(count > 0 && count <= LIMITS.arrays && count * size <= LIMITS.tableBytes)) return undefined;
  if (type && isReal(type))
    return withBytes(library, count * size, fill, (bytes) => decodeItems(bytes.slice(), type, false));
  if (metadata.type !== STRING) return undefined;
  return withBytes(library, count * size, fill, (bytes) =>
    Array.from({ length: count }, (_, i) =>
      vlen
        ? library.UTF8ToString(viewOf(bytes).getUint32(i * size, true))
        : textOf(bytes.subarray(i * size, (i + 1) * size)).split('\0', 1)[0],
    ),
  );
}

/** The items of a dataset, which the library gives little-endian and row-major. */
export function datasetBytes(
  library: Library,
  withFile: WithFile,
  source: Source,
  key: string,
  metadata: Metadata,
): Bytes {
  const { size: width, chunks } = metadata;
  const shape = metadata.shape!;
  const strides = shape.map((_, axis) => sizeOf(shape.slice(axis + 1)));
  const chunkBytes = width * sizeOf(chunks ?? []);
  const chunkCount = sizeOf(chunks?.map((own, axis) => Math.ceil(shape[axis] / own)) ?? []);

  /** The largest box of at most `most` bytes that starts at byte `at`, in whole chunks where it can be. */
  const slab = (at: number, most: number): Uint8Array => {
    // The library unpacks a whole chunk to read any part of it.
    checkUnpacked(chunkBytes, source);
    if (chunkCount > SLAB_CHUNKS + source.size / 8) {
      throw new DataError(
        arrayName(source.name, key),
        `it has ${chunkCount} chunks, more than the file can hold. Write all of its values.`,
      );
    }
    const [start, values] = [
      at / width,
      Math.floor(Math.min(most, Math.max(SLAB_BYTES, chunkBytes), chunks ? SLAB_CHUNKS * chunkBytes : most) / width),
    ];
    const [offset, cut] = [indexAt(start, shape), strides.findIndex((own) => own <= values && start % own === 0)];
    const counts = shape.map((length, axis) => {
      if (axis !== cut) return axis < cut ? 1 : length;
      const [fit, chunk] = [Math.floor(values / strides[axis]), chunks?.[axis] ?? 1];
      return Math.min(fit > chunk ? fit - (fit % chunk) : fit, length - offset[axis]);
    });
    const box = (own: readonly number[]) => (shape.length > 0 ? own.map(BigInt) : null);
    const steps = box(shape.map(() => 1));
    return withFile((file) => {
      const fill = (to: bigint) => library.get_dataset_data(file, key, box(counts), box(offset), steps, to);
      return withBytes(library, sizeOf(counts) * width, fill, (bytes) => bytes.slice());
    });
  };
  const open = () => {
    let at = 0;
    return readerOf(() => {
      const bytes = slab(at, Infinity);
      at += bytes.length;
      return bytes;
    });
  };
  const read: Source['read'] = (at, length) => readerOf((wanted) => slab(at + length - wanted, wanted))(length);
  // A chunk that spans several times would be unpacked for each of them.
  return { size: sizeOf(shape) * width, open, read: !chunks || chunks[0] === 1 ? read : undefined };
}
