import koffi from 'koffi';
import { DeviceUnavailableError } from '../device.js';

/** A C function that gives a status. */
export type Foreign = (...args: unknown[]) => number;

/**
 * Loads the first of `paths` that can be loaded, and declares its functions. Each returns a status; `signatures` gives
 * their parameters.
 */
export function loadLibrary<Name extends string>(
  paths: readonly string[],
  signatures: Readonly<Record<Name, string>>,
  remedy: string,
): Record<Name, Foreign> {
  const causes: unknown[] = [];
  for (const path of paths) {
    try {
      const library = koffi.load(path);
      const entries = Object.entries<string>(signatures).map(([name, own]) => [
        name,
        library.func(`int ${name}(${own})`),
      ]);
      return Object.fromEntries(entries) as Record<Name, Foreign>;
    } catch (cause) {
      causes.push(cause);
    }
  }
  throw new DeviceUnavailableError(remedy, { cause: causes[0] });
}

/** Calls `fill` with a slot for a pointer, a handle or a size, and gives what it left there. */
export function output(fill: (slot: BigUint64Array) => void): bigint {
  const slot = new BigUint64Array(1);
  fill(slot);
  return slot[0];
}

/** The text of a C string. */
export const textOf = (bytes: Uint8Array): string => new TextDecoder().decode(bytes).split('\0', 1)[0];
