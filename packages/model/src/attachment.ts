import { range } from '@pnode/engine';
import { decodeContainer, encodeContainer } from './container.js';

/** What a checkpoint holds beyond its model. `loadModel` passes over it, so a checkpoint is a model file too. */
export interface Attachment {
  /** Anything that JSON can hold. */
  readonly note: unknown;
  readonly arrays: readonly Float32Array[];
}

const nameOf = (index: number): string => `attachment.${index}`;

/** The file of a surrogate with an attachment added, under the same checksum. */
export function withAttachment(bytes: Uint8Array, { note, arrays }: Attachment): Uint8Array {
  const file = decodeContainer(bytes);
  const added = arrays.map((values, i) => [nameOf(i), { shape: [values.length], values }] as const);
  const info = { ...JSON.parse(file.metadata.info), attachment: note };
  return encodeContainer('surrogate', info, JSON.parse(file.metadata.graphs), new Map([...file.arrays, ...added]));
}

/** The attachment of a model file, whose `note` is undefined if it has none. The note has not been checked. */
export function attachmentOf(bytes: Uint8Array): Attachment {
  const { arrays, metadata } = decodeContainer(bytes);
  const found = range(arrays.size).map((i) => arrays.get(nameOf(i))?.values);
  return { note: JSON.parse(metadata.info).attachment, arrays: found.filter((own) => own instanceof Float32Array) };
}
