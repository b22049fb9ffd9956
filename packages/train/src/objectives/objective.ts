import { graph, type Executable, type Node } from '@pnode/engine';

/** A weight of an objective: a named variable, and the values that it starts with. */
export interface Trainable {
  readonly name: string;
  readonly variable: Node;
  readonly frozen: boolean;
  initial(seed: number): ArrayLike<number>;
}

/** Uniform numbers in [0, 1), of shape [count], that are new on every step and for every call. */
export type Draw = (count: number) => Node;

/** Something to minimise, as graphs over weights and data that stay on the device. */
export interface Objective {
  readonly weights: readonly Trainable[];
  /** How many parts the data comes in, if it is too large to hold at once. Default 1. */
  readonly parts?: number;
  /** Copies the data into its variables: first part 0, and then others in turn. Past the last, they go on mixing it. */
  upload(write: Executable['write'], part?: number): void;
  /** The scalar loss of one step. */
  loss(draw: Draw): Node;
  /** The scalar that chooses the best weights. It must not be random. */
  score(): Node;
}

/**
 * `count` positions below `total` for each of `columns`, as [count, columns]: one at random from each of `count` equal
 * parts, which covers the whole more evenly than independent draws do.
 */
export function stratified(draw: Draw, total: number, count: number, columns = 1): Node {
  const jitter = graph.reshape(draw(count * columns), [count, columns]);
  const spread = graph.mul(graph.add(graph.reshape(graph.iota(count), [count, 1]), jitter), total / count);
  return graph.minimum(graph.floor(spread), total - 1);
}

/** Positions are float32 on a device, which counts exactly only this far. */
export function checkRowCount(caller: string, count: number, what: string): void {
  if (count > 2 ** 24)
    throw new RangeError(`${caller}: there are ${count} ${what}, and the limit is 2^24. Thin them out.`);
}
