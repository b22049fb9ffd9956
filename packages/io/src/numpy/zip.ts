import crc32 from 'crc-32';
import { inflateSync, zipSync } from 'fflate';
import { DataError, quote } from '../error.js';
import { LIMITS } from '../limits.js';

// fflate's unzipSync neither checks nor reveals checksums, so a flipped bit would pass as data. That is why the
// directory is read here, by the offsets in PKWARE's APPNOTE.

const END_RECORD = 0x06054b50;
const ZIP64_LOCATOR = 0x07064b50;
const DIRECTORY_ENTRY = 0x02014b50;
/** A 32-bit field with this value has its real one in the entry's zip64 extension. */
const IN_ZIP64 = 0xffffffff;
const STORED = 0;
const DEFLATED = 8;
/** Deflate cannot shrink anything further. */
export const BEST_RATIO = 1032;

interface Member {
  readonly path: string;
  readonly encrypted: boolean;
  readonly method: number;
  readonly checksum: number;
  readonly size: number;
  readonly packed: Uint8Array;
}

/** Opens a zip archive. A member is unpacked and checked only when called, and may be a view of `bytes`. */
export function openZip(bytes: Uint8Array, name: string): Map<string, () => Uint8Array> {
  if (bytes[0] !== 0x50 || bytes[1] !== 0x4b) {
    const found = bytes.length === 0 ? 'empty' : bytes[0] === 0x93 ? 'a single .npy array' : 'not a zip archive';
    throw new DataError(name, `the file is ${found}, but an .npz is expected. Save it with numpy.savez.`);
  }
  try {
    return new Map(readDirectory(bytes).map((member) => [member.path, () => unpack(member, name)]));
  } catch (cause) {
    throw new DataError(name, 'the archive is truncated or damaged. Copy or save it again.', { cause });
  }
}

/** An uncompressed archive, with a fixed date so that the same members always give the same bytes. */
export function storeZip(members: Readonly<Record<string, Uint8Array>>, name: string): Uint8Array {
  const bytes = zipSync(members, { level: 0, mtime: new Date(2000, 0, 1) });
  if (bytes.length > LIMITS.archiveBytes) {
    throw new DataError(name, `the arrays take ${bytes.length} bytes, over the limit of ${LIMITS.archiveBytes}.`);
  }
  return bytes;
}

/** Throws a RangeError when a record is missing or, through the DataView, lies outside the file. */
function readDirectory(bytes: Uint8Array): Member[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const u16 = (at: number) => view.getUint16(at, true);
  const u32 = (at: number) => view.getUint32(at, true);
  const u64 = (at: number) => Number(view.getBigUint64(at, true));

  // Only a comment of up to 64 kB may follow the end record.
  let end = bytes.length - 22;
  while (u32(end) !== END_RECORD) if (--end < bytes.length - 22 - 0xffff) throw new RangeError('no end record');
  const zip64 = end >= 20 && u32(end - 20) === ZIP64_LOCATOR;
  const count = zip64 ? u64(u64(end - 12) + 32) : u16(end + 10);
  let entry = zip64 ? u64(u64(end - 12) + 48) : u32(end + 16);

  const decoder = new TextDecoder();
  const members: Member[] = [];
  while (members.length < count) {
    if (u32(entry) !== DIRECTORY_ENTRY) throw new RangeError('no directory entry');
    const pathEnd = entry + 46 + u16(entry + 28);
    const extensionsEnd = pathEnd + u16(entry + 30);
    let extension = pathEnd;
    while (extension < extensionsEnd && u16(extension) !== 1) extension += 4 + u16(extension + 2);
    let wideFields = 0;
    const [size, packedSize, local] = [24, 20, 42].map((field) =>
      u32(entry + field) === IN_ZIP64 ? u64(extension + 4 + 8 * wideFields++) : u32(entry + field),
    );
    const start = local + 30 + u16(local + 26) + u16(local + 28);
    members.push({
      path: decoder.decode(bytes.subarray(entry + 46, pathEnd)),
      encrypted: (u16(entry + 8) & 1) === 1,
      method: u16(entry + 10),
      checksum: view.getInt32(entry + 16, true),
      size,
      packed: bytes.subarray(start, start + packedSize),
    });
    entry = extensionsEnd + u16(entry + 32);
  }
  return members;
}

function unpack({ path, encrypted, method, checksum, size, packed }: Member, name: string): Uint8Array {
  const refuse = (problem: string, options?: ErrorOptions) => new DataError(name, `${quote(path)} ${problem}`, options);
  if (encrypted || (method !== STORED && method !== DEFLATED)) {
    const how = encrypted ? 'encrypted' : `compressed by zip method ${method}`;
    throw refuse(`is ${how}. Save it with numpy.savez or numpy.savez_compressed.`);
  }
  if (size > packed.length * (method === STORED ? 1 : BEST_RATIO)) {
    throw refuse(`claims ${size} bytes, more than the file holds. The archive is damaged; copy or save it again.`);
  }
  if (size > LIMITS.archiveBytes) throw refuse(`unpacks to ${size} bytes, over the limit of ${LIMITS.archiveBytes}.`);
  let bytes: Uint8Array;
  try {
    bytes = method === STORED ? packed : inflateSync(packed, { out: new Uint8Array(size) });
  } catch (cause) {
    throw refuse('cannot be unpacked. The archive is damaged; copy or save it again.', { cause });
  }
  if (crc32.buf(bytes) !== checksum) throw refuse('fails its checksum. The archive is damaged; copy or save it again.');
  return bytes;
}
