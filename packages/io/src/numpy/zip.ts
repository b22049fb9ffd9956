import crc32 from 'crc-32';
import { zipSync } from 'fflate';
import { BEST_RATIO, inflater } from '../bytes/inflate.js';
import { bounded, headOf, inOrder, stretchOf, textOf, viewOf, type Bytes, type Source } from '../bytes/source.js';
import { DataError, quote } from '../error.js';
import { checkCount, LIMITS } from '../limits.js';

// fflate's unzipSync needs the whole archive in memory, and neither checks nor reveals checksums, so a flipped bit
// would pass as data. That is why the directory is read here, by the offsets in PKWARE's APPNOTE.

const END_RECORD = 0x06054b50;
const ZIP64_LOCATOR = 0x07064b50;
const DIRECTORY_ENTRY = 0x02014b50;
/** A 32-bit field with this value has its real one in the entry's zip64 extension. */
const IN_ZIP64 = 0xffffffff;
const STORED = 0;
const DEFLATED = 8;

interface Member {
  readonly path: string;
  readonly encrypted: boolean;
  readonly method: number;
  readonly checksum: number;
  readonly size: number;
  readonly packed: Required<Bytes>;
}

/** Opens a zip archive. A member's checksum is verified by the read that completes a pass from its first byte. */
export function openZip(source: Source): Map<string, () => Bytes> {
  const [{ name }, [first, second]] = [source, headOf(source, 2)];
  if (first !== 0x50 || second !== 0x4b) {
    const found = source.size === 0 ? 'empty' : first === 0x93 ? 'a single .npy array' : 'not a zip archive';
    throw new DataError(name, `the file is ${found}, but an .npz is expected. Save it with numpy.savez.`);
  }
  let members: Member[];
  try {
    members = readDirectory(source);
  } catch (cause) {
    throw new DataError(name, 'the archive is truncated or damaged. Copy or save it again.', { cause });
  }
  checkCount(members.length, name);
  return new Map(members.map((member) => [member.path, () => unpack(member, name)]));
}

/** An uncompressed archive, with a fixed date so that the same members always give the same bytes. */
export function storeZip(members: Readonly<Record<string, Uint8Array>>, name: string): Uint8Array {
  const bytes = zipSync(members, { level: 0, mtime: new Date(2000, 0, 1) });
  if (bytes.length > LIMITS.archiveBytes) {
    throw new DataError(name, `the arrays take ${bytes.length} bytes, over the limit of ${LIMITS.archiveBytes}.`);
  }
  return bytes;
}

const u64 = (view: DataView, at: number): number => Number(view.getBigUint64(at, true));

/** How many entries there are, and where the first is. */
function findDirectory({ read, size }: Source): [count: number, start: number] {
  // Only a comment of up to 64 kB may follow the end record, and a locator of 20 bytes precede it.
  const length = Math.min(size, 20 + 22 + 0xffff);
  const tail = viewOf(read(size - length, length));
  let end = length - 22;
  while (tail.getUint32(end, true) !== END_RECORD) end--;
  if (end < 20 || tail.getUint32(end - 20, true) !== ZIP64_LOCATOR) {
    return [tail.getUint16(end + 10, true), tail.getUint32(end + 16, true)];
  }
  const record = viewOf(read(u64(tail, end - 12), 56));
  return [u64(record, 32), u64(record, 48)];
}

/** Throws when a record is missing or lies outside the file. Stops once there are too many. */
function readDirectory(source: Source): Member[] {
  const [count, start] = findDirectory(source);
  const next = inOrder(source.read, start);
  return Array.from({ length: Math.min(count, LIMITS.arrays + 1) }, () => {
    const entry = viewOf(next(46));
    const u16 = (at: number) => entry.getUint16(at, true);
    if (entry.getUint32(0, true) !== DIRECTORY_ENTRY) throw new RangeError('no directory entry');
    const [path, extensions] = [textOf(next(u16(28))), viewOf(next(u16(30) + u16(32)))];
    let wide = 0;
    while (wide < u16(30) && extensions.getUint16(wide, true) !== 1) wide += 4 + extensions.getUint16(wide + 2, true);
    const [size, packedSize, at] = [24, 20, 42].map((field) =>
      entry.getUint32(field, true) === IN_ZIP64 ? u64(extensions, (wide += 8) - 4) : entry.getUint32(field, true),
    );
    const local = source.read(at, 30 + u16(28));
    // No checksum covers a name, but it is stored twice.
    if (textOf(local.subarray(30)) !== path) throw new RangeError('the two names of a member differ');
    return {
      path,
      encrypted: (u16(8) & 1) === 1,
      method: u16(10),
      checksum: entry.getInt32(16, true),
      size,
      packed: stretchOf(source, at + local.length + viewOf(local).getUint16(28, true), packedSize),
    };
  });
}

function unpack({ path, encrypted, method, checksum, size, packed }: Member, name: string): Bytes {
  const refuse = (problem: string, options?: ErrorOptions) => new DataError(name, `${quote(path)} ${problem}`, options);
  if (encrypted || (method !== STORED && method !== DEFLATED)) {
    const how = encrypted ? 'encrypted' : `compressed by zip method ${method}`;
    throw refuse(`is ${how}. Save it with numpy.savez or numpy.savez_compressed.`);
  }
  if (size > packed.size * (method === STORED ? 1 : BEST_RATIO)) {
    throw refuse(`claims ${size} bytes, more than the file holds. The archive is damaged; copy or save it again.`);
  }
  const checked = (read: Source['read']): Source['read'] => {
    let [covered, sum] = [0, 0];
    return bounded(name, size, (at, length, spare) => {
      const bytes = read(at, length, spare);
      if (at > covered || at + length <= covered) return bytes;
      const extended = crc32.buf(bytes.subarray(covered - at), sum);
      if (at + length === size && extended !== checksum) {
        throw refuse('fails its checksum. The archive is damaged; copy or save it again.');
      }
      [covered, sum] = [at + length, extended];
      return bytes;
    }).read;
  };
  if (method === DEFLATED) {
    const open = () => {
      const reader = inflater(packed);
      return inOrder(checked((_, length) => reader(length)));
    };
    return { size, open };
  }
  const read = checked(packed.read);
  return { size, read, open: () => inOrder(read) };
}
