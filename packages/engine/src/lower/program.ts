import type { Assignment } from '../device.js';
import type { Node, NodeOf } from '../graph/node.js';
import { sameShape, showShape } from '../graph/shape.js';
import { ancestry, usersOf } from '../graph/walk.js';
import type { Place } from './kernel.js';
import type { Group, Sink } from './lower.js';
import type { Region } from './regions.js';
import type { Composite } from './steps.js';

/** How a device runs the nodes that it takes together. `wanted` holds the members that something else reads. */
export interface Grouping<C extends Composite> {
  regions(nodes: readonly Node[]): readonly Region[];
  region(region: Region, wanted: readonly Node[]): Group<C>;
  loop(node: NodeOf<'loop'>, wanted: readonly Node[]): Group<C>;
}

/** The group of each node that has one, among all that `roots` depend on. */
export function groupsOf<C extends Composite>(roots: readonly Node[], grouping: Grouping<C>): Map<Node, Group<C>> {
  const nodes = ancestry(roots);
  const users = usersOf(nodes);
  const groups = new Map<Node, Group<C>>();
  for (const region of grouping.regions(nodes)) {
    const members = [...region.rules.keys()];
    const isWanted = (node: Node): boolean =>
      roots.includes(node) || (users.get(node) ?? []).some((user) => !region.rules.has(user));
    const group = grouping.region(region, members.filter(isWanted));
    for (const member of members) groups.set(member, group);
  }
  for (const node of nodes) {
    if (node.op !== 'loop') continue;
    const results = users.get(node) ?? [];
    const group = grouping.loop(node, results);
    for (const member of [node, ...results]) groups.set(member, group);
  }
  return groups;
}

/** The assignments of a program, checked. `leaf` gives the place of a variable. */
export function sinksOf(assignments: readonly Assignment[], leaf: (node: Node) => Place): Sink[] {
  return assignments.map(([variable, value]) => {
    if (variable.op !== 'variable' || !sameShape(variable.shape, value.shape)) {
      throw new Error(`Cannot assign ${showShape(value.shape)} to a ${variable.op} of ${showShape(variable.shape)}.`);
    }
    return { mode: 'assign', value, place: leaf(variable) };
  });
}
