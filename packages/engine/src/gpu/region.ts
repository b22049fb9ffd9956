import type { Node } from '../graph/node.js';
import { effectsOf, type Buffer, type Call, type Place } from '../lower/kernel.js';
import { newPlace, ZERO, type Group, type Sink } from '../lower/lower.js';
import type { Region } from '../lower/regions.js';
import type { Composite } from '../lower/steps.js';
import { levelsOf, type Chain } from './levels.js';
import type { Loop } from './loop.js';
import { largestOf, rowTile, stretchesOf } from './row-tiles.js';
import type { GpuTarget } from './target.js';

/** A batch that is too large to work on at once: the levels of each stretch run `count` times, a tile at a time. */
export interface Tiled extends Composite {
  readonly form: 'tiled';
  readonly stretches: readonly { readonly count: number; readonly levels: readonly (readonly Chain[])[] }[];
}

/** Runs a region in tiles whose arrays have at most `tileFloats` each. Sums over rows add up tile after tile. */
export function regionGroup(
  { rows, rules }: Region,
  wanted: readonly Node[],
  tileFloats: number,
  target: GpuTarget,
): Group<Tiled | Loop> {
  return {
    lower(outerPlace, steps) {
      const axisOf = (node: Node): number => rules.get(node)?.result ?? -1;
      const places = new Map(wanted.map((node) => [node, newPlace(node.shape, 'temporary')]));
      const writes = [...places.values()].map(({ buffer }) => buffer);
      const outer = new Set<Buffer>(writes);
      function placeOf(node: Node): Place {
        const place = outerPlace(node);
        outer.add(place.buffer);
        return place;
      }

      const calls: Call[] = [];
      const stretches = stretchesOf(rows, (rows * tileFloats) / largestOf(rules)).map((stretch) => {
        const tile = rowTile(stretch, rules, placeOf, 'temporary');
        for (const [node, rule] of rules) tile.nodeFor(node, rule.result);
        const sinks = [...places].map(([node, place]): Sink => {
          const axis = axisOf(node);
          return { mode: axis < 0 ? 'add' : 'write', value: tile.nodeFor(node, axis), place: tile.window(place, axis) };
        });
        const own = tile.lower(sinks);
        calls.push(...own);
        const isPrivate = (buffer: Buffer): boolean => !outer.has(buffer);
        return { count: stretch.count, levels: levelsOf<never>(own, { target, inLoop: false, isPrivate }) };
      });

      for (const [node, place] of places) {
        if (axisOf(node) < 0) steps.add({ kind: 'draft', shape: node.shape, stores: [{ place, value: ZERO }] });
      }
      const reads = calls.flatMap((call) => effectsOf(call).reads).filter((buffer) => outer.has(buffer));
      steps.add({ kind: 'composite', form: 'tiled', reads, writes, stretches });
      return places;
    },
  };
}
