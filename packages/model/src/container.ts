import { range } from '@pnode/engine';
import crc32 from 'crc-32';
import { ModelFileError } from './error.js';
import { decodeSafetensors, encodeSafetensors, type Container } from './safetensors.js';

/** Raise it with any change that an older release would misread, and keep reading every earlier version. */
export const FORMAT_VERSION = 2;

const KINDS = ['surrogate', 'field'] as const;

/** A CRC-32 of all that a prediction depends on. It does not depend on the order in which a file lays that out. */
const checksumOf = ({ arrays, metadata: { info, graphs } }: Container): string =>
  [...arrays.keys()]
    .sort()
    .map((name) => arrays.get(name)!.values)
    .reduce(
      (sum, own) => crc32.buf(new Uint8Array(own.buffer, own.byteOffset, own.byteLength), sum),
      crc32.str(`${info}${graphs}`),
    )
    .toString();

/** The bytes of a model file of either kind. */
export function encodeContainer(
  kind: (typeof KINDS)[number],
  info: object,
  graphs: object,
  arrays: Container['arrays'],
): Uint8Array {
  const metadata = {
    format: 'pnode',
    version: `${FORMAT_VERSION}`,
    kind,
    info: JSON.stringify(info),
    graphs: JSON.stringify(graphs),
  };
  return encodeSafetensors({ arrays, metadata: { ...metadata, checksum: checksumOf({ arrays, metadata }) } });
}

/** Throws unless the bytes are an undamaged model file of a known kind and version. */
export function decodeContainer(bytes: Uint8Array): Container {
  const { arrays, metadata } = decodeSafetensors(bytes);
  if (metadata.format !== 'pnode') throw new ModelFileError('it is a safetensors file, but not one that pnode wrote');
  if (!metadata.version || !metadata.kind)
    throw new ModelFileError('it is damaged, as it has no format version or no kind');
  const isKnown = range(FORMAT_VERSION).some((i) => metadata.version === `${i + 1}`);
  if (!isKnown || !KINDS.some((kind) => kind === metadata.kind)) {
    throw new ModelFileError(
      `it is a ${metadata.kind} of format version ${metadata.version}, which needs a newer pnode`,
    );
  }
  // A program that edits a model may leave the checksum out.
  if (metadata.checksum !== undefined && metadata.checksum !== checksumOf({ arrays, metadata }))
    throw new ModelFileError('it is damaged, as its contents do not match their checksum');
  return { arrays, metadata };
}
