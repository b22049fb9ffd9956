import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from '@jest/globals';
import { DataError } from '@pnode/io';
import fc from 'fast-check';

export const fixture = (name: string): Uint8Array =>
  new Uint8Array(readFileSync(new URL(`fixtures/${name}`, import.meta.url)));

export const counting = (...shape: number[]) => ({
  shape,
  data: new Float64Array(shape.reduce((a, b) => a * b, 1)).map((_, i) => i),
});

/** Gives paths in a folder that lasts as long as the file's tests. */
export function temporaryFolder(): (path?: string) => string {
  const folder = mkdtempSync(join(tmpdir(), 'pnode-io-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  return (path = '') => join(folder, path);
}

const EXTREMES = [[0], [0xff], [0xff, 0xff, 0xff, 0x7f], [0xff, 0xff, 0xff, 0xff], [0, 0, 0, 8], [8, 0, 0, 0]];
const WORDS = ['99999999', '-1', '1e9', '"', '<', ',', '\n'].map((word) => [...Buffer.from(word)]);

/** Copies of a file with bytes overwritten or inserted, and some cut short. */
export function damagedCopies(bytes: Uint8Array, count: number, seed = 1): Uint8Array[] {
  const place = fc.noBias(fc.nat(bytes.length - 1));
  const patch = fc.oneof(fc.constantFrom(...EXTREMES, ...WORDS), fc.tuple(fc.noBias(fc.nat(255))));
  const edits = fc.array(fc.tuple(place, patch, fc.constantFrom(false, false, false, true)), {
    minLength: 1,
    maxLength: 3,
  });
  return fc.sample(fc.tuple(edits, place), { seed, numRuns: count }).map(([own, end], i) => {
    const copy = [...bytes];
    for (const [at, values, insert] of own) copy.splice(at, insert ? 0 : values.length, ...values);
    return Uint8Array.from(i % 10 === 0 ? copy.slice(0, end) : copy);
  });
}

/** How many of the inputs `read` refuses. Any failure but a `DataError` is thrown. */
export async function countRefusals(
  inputs: readonly Uint8Array[],
  read: (bytes: Uint8Array) => unknown,
): Promise<number> {
  let refused = 0;
  for (const bytes of inputs) {
    try {
      await read(bytes);
    } catch (error) {
      if (!(error instanceof DataError)) throw error;
      refused++;
    }
  }
  return refused;
}
