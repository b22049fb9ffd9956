/** The arrays that are stored as bytes. Lists of numbers go as JSON, in which a value that is not finite is null. */
const ARRAYS = { Uint8Array, Int8Array, Int16Array, Int32Array, Float32Array, Float64Array };

interface Stored {
  readonly $array: keyof typeof ARRAYS;
  readonly at: number;
  readonly bytes: number;
}

/** Plain data as bytes: a length, JSON, and the typed arrays that the JSON points to. */
export function pack(data: unknown): Uint8Array<ArrayBuffer> {
  const arrays: Uint8Array[] = [];
  let length = 0;
  const json = JSON.stringify(data, function store(this: Record<string, unknown>, key, converted: unknown) {
    // A Buffer has turned itself into JSON by now, so the value is taken from its holder.
    const value = this[key];
    if (!ArrayBuffer.isView(value)) return converted;
    const $array = Object.entries(ARRAYS).find(([, type]) => value instanceof type)?.[0];
    if (!$array) throw new TypeError(`A page cannot hold a ${value.constructor.name}. Use a Float64Array.`);
    arrays.push(new Uint8Array(value.buffer, value.byteOffset, value.byteLength));
    length += value.byteLength;
    return { $array, at: length - value.byteLength, bytes: value.byteLength };
  });
  const head = new TextEncoder().encode(json);
  const packed = new Uint8Array(4 + head.length + length);
  new DataView(packed.buffer).setUint32(0, head.length, true);
  let at = 4;
  for (const part of [head, ...arrays]) {
    packed.set(part, at);
    at += part.length;
  }
  return packed;
}

/** The data that `pack` was given, with NaN for each null. */
export function unpack(packed: ArrayBuffer): unknown {
  const start = 4 + new DataView(packed).getUint32(0, true);
  return JSON.parse(new TextDecoder().decode(packed.slice(4, start)), (_, value: Stored | null) => {
    if (value === null) return NaN;
    if (typeof value.$array !== 'string') return value;
    return new ARRAYS[value.$array](packed.slice(start + value.at, start + value.at + value.bytes));
  });
}
