import { makeNode } from './leaves.js';
import type { Node } from './node.js';

/** `outputs` and all that they depend on, in evaluation order. The walk does not go past a node that `isLeaf`. */
export function ancestry(outputs: readonly Node[], isLeaf: (node: Node) => boolean = () => false): Node[] {
  const seen = new Set(outputs);
  for (const node of seen) if (!isLeaf(node)) for (const input of node.inputs) seen.add(input);
  return [...seen].sort((a, b) => a.id - b.id);
}

/** `sources`, and those of `nodes` (in evaluation order) that depend on one of them. */
export function dependents(nodes: readonly Node[], sources: Iterable<Node>): Set<Node> {
  const found = new Set(sources);
  for (const node of nodes) if (node.inputs.some((input) => found.has(input))) found.add(node);
  return found;
}

/** For each of `nodes`, the nodes among them that read it, once per use. */
export function usersOf(nodes: readonly Node[]): Map<Node, Node[]> {
  const users = new Map<Node, Node[]>(nodes.map((node) => [node, []]));
  for (const node of nodes) for (const input of node.inputs) users.get(input)?.push(node);
  return users;
}

/** `outputs` with some nodes replaced by others of the same shapes. Unaffected nodes are shared. */
export function substitute(outputs: readonly Node[], replacements: ReadonlyMap<Node, Node>): Node[] {
  const copies = new Map(replacements);
  const copyOf = (node: Node): Node => copies.get(node) ?? node;
  for (const node of ancestry(outputs, (own) => replacements.has(own))) {
    if (!copies.has(node) && node.inputs.some((input) => copies.has(input))) {
      copies.set(node, makeNode(node, node.inputs.map(copyOf), node.shape));
    }
  }
  return outputs.map(copyOf);
}

/** Pairs each key with the value at the same position. */
export const zipMap = <K, V>(keys: readonly K[], values: readonly V[]): Map<K, V> =>
  new Map(keys.map((key, i) => [key, values[i]]));
