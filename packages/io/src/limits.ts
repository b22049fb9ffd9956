import { DataError } from './error.js';
import { showShape, sizeOf } from './shape.js';

/** The largest input that is read or written. Anything larger is refused before memory is set aside for it. */
export const LIMITS = {
  /** Values that are held as one array, be it a snapshot or a whole run: 2 GB as float64. */
  arrayValues: 250_000_000,
  /** Bytes in a file that is read or written in one piece. Node reads no more at once. */
  archiveBytes: 2 ** 31 - 1,
  /** A file's values may take `unpackedBytes`, plus `unpackedRatio` times the file's own size. */
  unpackedBytes: 64 * 2 ** 20,
  unpackedRatio: 500,
  /** Arrays and groups in a file, and names in a list. */
  arrays: 10_000,
  /** Bytes in a parameter table. */
  tableBytes: 16 * 2 ** 20,
  /** Lines in a parameter table. */
  tableLines: 100_000,
  /** Bytes and lines in a table of time series. */
  seriesBytes: 128 * 2 ** 20,
  seriesLines: 1_048_576,
  /** Bytes and elements of XML in a VTK file, not counting its appended data. */
  xmlBytes: 256 * 2 ** 20,
  xmlElements: 100_000,
  /** Seconds that the HDF5 library may take over one request in Node, plus one for each megabyte of the file. */
  hdf5Seconds: 5,
} as const;

export function checkSize(shape: readonly number[], name: string): void {
  if (sizeOf(shape) > LIMITS.arrayValues) {
    throw new DataError(
      name,
      `shape ${showShape(shape)} has ${sizeOf(shape)} values, over the limit of ${LIMITS.arrayValues}. ` +
        'Keep fewer times or a coarser grid.',
    );
  }
}

export const unpackedLimit = (fileSize: number): number => LIMITS.unpackedBytes + LIMITS.unpackedRatio * fileSize;

/** Refuses to make `bytes` out of a file that is too small to hold that much real data. */
export function checkUnpacked(bytes: number, { name, size }: { readonly name: string; readonly size: number }): void {
  const limit = unpackedLimit(size);
  if (bytes <= limit) return;
  throw new DataError(
    name,
    `it unpacks to ${bytes} bytes, over the limit of ${limit} for a file of ${size}. ` +
      'If it is not damaged, save it in full and without compression.',
  );
}

export function checkCount(count: number, name: string): void {
  if (count > LIMITS.arrays) {
    throw new DataError(name, `it has over the limit of ${LIMITS.arrays} entries. Save all snapshots as one array.`);
  }
}
