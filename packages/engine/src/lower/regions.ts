import type { Node } from '../graph/node.js';
import { rowRule, type RowRule } from '../graph/rows.js';

/**
 * Nodes that treat each row of one batch alone, or sum over its rows. A thread can take a few rows through all of
 * them while those rows are in cache: a decoder, its loss and its backward pass make one region.
 */
export interface Region {
  readonly rows: number;
  /** The members, in evaluation order. */
  readonly rules: Map<Node, RowRule>;
  /** The regions that must finish before this one starts. */
  readonly needs: Set<Region>;
}

const isProduct = (node: Node): boolean => node.op === 'contract' || node.op === 'conv';

/** The rule with which a layer of a network begins a region: the rows are the first axis of one factor. */
function openingRule(node: Node): RowRule | undefined {
  if (node.op === 'conv') return node.form === 'filter' ? undefined : rowRule(node, [0, undefined]);
  if (node.op !== 'contract') return undefined;
  const inputs = node.labels.slice(0, 2).map((labels) => labels.indexOf(node.labels[2][0]));
  return inputs.includes(-1) && node.shape.length > 0 ? { inputs, result: 0 } : undefined;
}

function reaches(from: Iterable<Region>, goal: Region): boolean {
  const seen = new Set(from);
  for (const region of seen) for (const earlier of region.needs) seen.add(earlier);
  return seen.has(goal);
}

/** Moving rows in and out of a tile pays only if a convolution, or more than one product, then works on them. */
function pays({ rules }: Region): boolean {
  const layers = [...rules].filter(([node, rule]) => isProduct(node) && rule.result >= 0);
  return layers.length > 1 || layers[0][0].op === 'conv';
}

/** Finds the regions of at least `fewestRows` rows among `nodes`, which are in evaluation order. */
export function findRegions(nodes: readonly Node[], fewestRows: number): Region[] {
  const regions: Region[] = [];
  const homes = new Map<Node, Region>();
  /** For each node, the regions that must finish before something outside them can read it. */
  const waits = new Map<Node, readonly Region[]>();
  const waitsOf = (inputs: readonly Node[]): Region[] => [...new Set(inputs.flatMap((own) => waits.get(own) ?? []))];

  function join(node: Node, region: Region, rule: RowRule, needs: readonly Region[]): void {
    region.rules.set(node, rule);
    for (const earlier of needs) region.needs.add(earlier);
    waits.set(node, [region]);
    if (rule.result >= 0) homes.set(node, region);
  }

  function extend(node: Node, region: Region): boolean {
    const known = node.inputs.map((input) =>
      homes.get(input) === region ? region.rules.get(input)?.result : undefined,
    );
    const rule = rowRule(node, known);
    const needs = waitsOf(node.inputs.filter((_, i) => known[i] === undefined));
    if (!rule || reaches(needs, region)) return false;
    join(node, region, rule, needs);
    return true;
  }

  /** Makes one region of two that do not wait for each other, so that what reads both need not leave either. */
  function merge(into: Region, other: Region): boolean {
    if (into.rows !== other.rows || reaches(into.needs, other) || reaches(other.needs, into)) return false;
    const members = [...into.rules, ...other.rules].sort(([a], [b]) => a.id - b.id);
    into.rules.clear();
    for (const [node, rule] of members) join(node, into, rule, []);
    for (const earlier of other.needs) into.needs.add(earlier);
    for (const [node, own] of waits) if (own.includes(other)) waits.set(node, own.with(own.indexOf(other), into));
    regions.splice(regions.indexOf(other), 1);
    for (const region of regions) if (region.needs.delete(other)) region.needs.add(into);
    return true;
  }

  for (const node of nodes) {
    const candidates = [...new Set(node.inputs.flatMap((input) => homes.get(input) ?? []))];
    if (
      candidates.filter((region, i) => i === 0 || !merge(candidates[0], region)).some((region) => extend(node, region))
    )
      continue;
    const rule = openingRule(node);
    if (rule && node.shape[0] >= fewestRows) {
      regions.push({ rows: node.shape[0], rules: new Map(), needs: new Set() });
      join(node, regions[regions.length - 1], rule, waitsOf(node.inputs));
    } else waits.set(node, waitsOf(node.inputs));
  }
  return regions.filter(pays);
}
