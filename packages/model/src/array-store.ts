import { graph, sameShape, type Node, type Shape } from '@pnode/engine';
import { ModelFileError } from './error.js';
import type { Container, FileArray, StoredArray } from './safetensors.js';

/** The arrays of a file that is being written. */
export interface ArrayWriter {
  readonly all: Container['arrays'];
  /** Stores an array under this very name. */
  put(name: string, array: FileArray): void;
  /** The name of an equal array that is already stored, or else a new one that begins with `stem`. */
  share(stem: string, array: FileArray): string;
}

function sameValues(a: ArrayLike<number>, b: ArrayLike<number>): boolean {
  if (a.length !== b.length) return false;
  if (a !== b) for (let i = 0; i < a.length; i++) if (!Object.is(a[i], b[i])) return false;
  return true;
}

export function writeArrays(): ArrayWriter {
  const all = new Map<string, FileArray>();
  const alike = new Map<string, string[]>();
  const keyOf = ({ shape, values }: FileArray): string => [values.constructor.name, values[0], ...shape].join();
  function put(name: string, array: FileArray): void {
    all.set(name, array);
    alike.set(keyOf(array), [...(alike.get(keyOf(array)) ?? []), name]);
  }
  return {
    all,
    put,
    share(stem, array) {
      const known = alike.get(keyOf(array))?.find((name) => sameValues(all.get(name)!.values, array.values));
      if (known !== undefined) return known;
      let suffix = all.size;
      while (all.has(`${stem}.${suffix}`)) suffix++;
      put(`${stem}.${suffix}`, array);
      return `${stem}.${suffix}`;
    },
  };
}

/** The arrays of a file that is being read. */
export interface ArrayReader {
  /** An array of floating-point numbers, which must have `shape` if that is given. */
  floats(name: string, shape?: Shape): StoredArray;
  wholes(name: string): Int32Array;
  /** The node that stands for an array. All the graphs share it, so the array is held once however often it is named. */
  leaf(op: 'weight' | 'constant', name: string, shape: Shape): Node;
}

const missing = (name: string): ModelFileError => new ModelFileError(`its array "${name}" is missing or misshapen`);

export function readArrays(arrays: Container['arrays']): ArrayReader {
  const leaves = { weight: new Map<string, Node>(), constant: new Map<string, Node>() };
  function floats(name: string, shape?: Shape): StoredArray {
    const array = arrays.get(name);
    if (!array || array.values instanceof Int32Array || (shape && !sameShape(array.shape, shape))) throw missing(name);
    return { shape: array.shape, values: array.values };
  }
  return {
    floats,
    wholes(name) {
      const values = arrays.get(name)?.values;
      if (values instanceof Int32Array) return values;
      throw missing(name);
    },
    leaf(op, name, shape) {
      const { values } = floats(name, shape);
      const node =
        leaves[op].get(name) ?? (op === 'weight' ? graph.variable(shape, name) : graph.constant(values, shape));
      leaves[op].set(name, node);
      return node;
    },
  };
}
