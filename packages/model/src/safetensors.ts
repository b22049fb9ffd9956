import { sizeOf, type Shape } from '@pnode/engine';
import * as v from 'valibot';
import { ModelFileError } from './error.js';
import { parseJson, wholeFrom } from './schema.js';

export interface StoredArray<Values = Float32Array | Float64Array> {
  readonly shape: Shape;
  readonly values: Values;
}

/** The cells of a mesh are whole numbers. */
export type FileArray = StoredArray<Float32Array | Float64Array | Int32Array>;

/** Named arrays, and named texts. */
export interface Container {
  readonly arrays: ReadonlyMap<string, FileArray>;
  readonly metadata: Readonly<Record<string, string>>;
}

const ARRAY_TYPES = { F32: Float32Array, F64: Float64Array, I32: Int32Array };
const MOST_HEADER_BYTES = 16 * 2 ** 20;

const count = wholeFrom(0);
const entrySchema = v.object({
  dtype: v.picklist(['F32', 'F64', 'I32']),
  shape: v.array(count),
  data_offsets: v.strictTuple([count, count]),
});
const headerSchema = v.objectWithRest({ __metadata__: v.optional(v.record(v.string(), v.string())) }, entrySchema);

/** The safetensors layout: the header's length in eight bytes, the header in JSON, and the arrays end to end. */
export function encodeSafetensors({ arrays, metadata }: Container): Uint8Array {
  // Wider elements go first, so that every array is aligned.
  const sorted = [...arrays].sort(([, a], [, b]) => b.values.BYTES_PER_ELEMENT - a.values.BYTES_PER_ELEMENT);
  let end = 0;
  const entries = sorted.map(([name, { shape, values }]) => {
    const dtype = values instanceof Float64Array ? 'F64' : values instanceof Int32Array ? 'I32' : 'F32';
    return [name, { dtype, shape, data_offsets: [end, (end += values.byteLength)] }] as const;
  });
  const header = new TextEncoder().encode(JSON.stringify({ __metadata__: metadata, ...Object.fromEntries(entries) }));
  const start = 8 + 8 * Math.ceil(header.length / 8);
  const bytes = new Uint8Array(start + end).fill(0x20, 8, start);
  new DataView(bytes.buffer).setBigUint64(0, BigInt(start - 8), true);
  bytes.set(header, 8);
  sorted.forEach(([, { values }], i) => {
    bytes.set(
      new Uint8Array(values.buffer, values.byteOffset, values.byteLength),
      start + entries[i][1].data_offsets[0],
    );
  });
  return bytes;
}

/** The arrays are copies, so `bytes` stays the caller's. */
export function decodeSafetensors(bytes: Uint8Array): Container {
  const length = bytes.length > 8 ? Number(new DataView(bytes.buffer, bytes.byteOffset).getBigUint64(0, true)) : 0;
  if (bytes.length <= 8) throw new ModelFileError(`it is cut short: it has only ${bytes.length} bytes`);
  if (bytes[8] !== 0x7b || length > MOST_HEADER_BYTES) {
    throw new ModelFileError('it is not a model file, as it is not in the safetensors layout');
  }
  const needs = (size: number): void => {
    if (size > bytes.length)
      throw new ModelFileError(`it is cut short: it has ${bytes.length} bytes, and needs ${size}`);
  };
  const start = 8 + length;
  needs(start);
  const header = parseJson(new TextDecoder().decode(bytes.subarray(8, start)), headerSchema, 'header');
  const { __metadata__: metadata = {}, ...entries } = header;
  const sorted = Object.entries(entries).sort(([, a], [, b]) => a.data_offsets[0] - b.data_offsets[0]);
  needs(start + (sorted.at(-1)?.[1].data_offsets[1] ?? 0));

  let end = 0;
  const arrays = sorted.map(([name, { dtype, shape, data_offsets: offsets }]): [string, FileArray] => {
    const type = ARRAY_TYPES[dtype];
    if (offsets[0] !== end || offsets[1] !== end + sizeOf(shape) * type.BYTES_PER_ELEMENT) {
      throw new ModelFileError(`the bytes of its array "${name}" do not match its shape and place`);
    }
    end = offsets[1];
    return [name, { shape, values: new type(new Uint8Array(bytes.subarray(start + offsets[0], start + end)).buffer) }];
  });
  return { arrays: new Map(arrays), metadata };
}
