import { plainLoop, type PlainLoop } from '../graph/loop.js';
import type { Node, NodeOf } from '../graph/node.js';
import { max } from '../graph/products.js';
import { traceRows, type RowRule } from '../graph/rows.js';
import { sizeOf } from '../graph/shape.js';
import { ancestry, dependents } from '../graph/walk.js';
import { read } from '../lower/formula.js';
import { effectsOf, homeOf, type Buffer, type Place } from '../lower/kernel.js';
import { outsidePlaces, tapeSink, termsOf } from '../lower/loop.js';
import { newPlace, ZERO, type Group, type Sink } from '../lower/lower.js';
import { planArena, type Arena } from '../lower/memory.js';
import type { Composite } from '../lower/steps.js';
import { buffersOf, callsOf, levelsOf, type Chain } from './levels.js';
import type { Tiled } from './region.js';
import { largestOf, rowTile, stretchesOf, type Stretch } from './row-tiles.js';
import { powerBelow, THREADS, type GpuTarget } from './target.js';

type Levels = readonly (readonly Chain[])[];

/** What each of `count` workgroups does with its tile: `enter`, then `pass` until its flag is 0, then `leave`. */
export interface LoopTiles {
  readonly count: number;
  readonly enter: Levels;
  readonly pass: Levels;
  readonly leave: Levels;
  readonly flag: Place;
  /** Scratch lies in shared memory. What does not fit there lies in `spill`, which has a share for each workgroup. */
  readonly shared: Arena;
  readonly spilt: Arena;
  readonly spill: Buffer;
}

/** A whole loop, in one launch. */
export interface Loop extends Composite {
  readonly form: 'loop';
  readonly name: string;
  readonly stretches: readonly LoopTiles[];
}

/** Shared memory that a loop leaves for threads to add up their parts of a sum in. */
export const LOOP_WORKSPACE = 2 * THREADS;

export const chainsOf = ({ enter, pass, leave }: LoopTiles): Chain[] => [...enter, ...pass, ...leave].flat();

/** Lays out scratch, moving the largest buffers out of shared memory until the rest fit. */
function planScratch(moments: readonly Buffer[][], flag: Buffer, room: number): Pick<LoopTiles, 'shared' | 'spilt'> {
  const only = (wanted: (buffer: Buffer) => boolean): Arena =>
    planArena(
      moments.map((own) => own.filter(wanted)),
      'scratch',
    );
  const sizes = [...new Set(moments.flat().map(({ size }) => size))].sort((a, b) => b - a);
  const stays = (most: number) => (buffer: Buffer) => buffer.size <= most || buffer === flag;
  const most = sizes.find((size) => only(stays(size)).size <= room) ?? 0;
  return { shared: only(stays(most)), spilt: only((buffer) => !stays(most)(buffer)) };
}

/** A loop with its rows traced, and places for its results. A sum over the rows has a part for each tile. */
interface Traced extends PlainLoop {
  readonly rules: ReadonlyMap<Node, RowRule>;
  readonly anyActive: Node;
  readonly placeOf: (node: Node) => Place;
  readonly places: ReadonlyMap<Node, Place>;
}

const axisOf = ({ kind, value }: PlainLoop['outputs'][number], rules: Traced['rules']): number =>
  kind === 'sum' ? (rules.get(value)?.result ?? -1) : 0;

function lowerTiles(loop: Traced, stretch: Stretch, target: GpuTarget): LoopTiles {
  const { state, initial, next, count, outputs, rules, placeOf, places } = loop;
  const tile = rowTile(stretch, rules, placeOf, 'scratch');
  const held = state.map((own) => tile.hold(own));
  for (const [member, rule] of rules) tile.nodeFor(member, rule.result);
  const flag = newPlace([], 'scratch');
  const enter = initial.map((value, i): Sink => ({ mode: 'write', value: tile.nodeFor(value, 0), place: held[i] }));
  const pass: Sink[] = [
    { mode: 'write', value: tile.nodeFor(loop.anyActive, -1), place: flag },
    ...next.map((value, i): Sink => ({ mode: 'assign', value: tile.nodeFor(value, 0), place: held[i] })),
  ];
  const leave: Sink[] = [];
  for (const output of outputs) {
    const { result, kind, value } = output;
    const [place, axis] = [places.get(result) as Place, axisOf(output, rules)];
    const size = sizeOf(result.shape);
    const into = axis < 0 ? { ...place, offset: stretch.firstTile * size, perTask: size } : tile.window(place, axis);
    if (kind === 'tape') pass.push(tapeSink(tile, value, count, place, result.shape[0]));
    else if (kind === 'final') leave.push({ mode: 'write', value: tile.nodeFor(value, 0), place: into });
    else {
      const terms = stretch.tileRows > 1 ? termsOf(value) : [value];
      pass.push(...terms.map((term): Sink => ({ mode: 'add', value: tile.nodeFor(term, axis), place: into })));
    }
  }

  const lasting = [flag, ...held].map(({ buffer }) => buffer);
  const isPrivate = (buffer: Buffer): boolean => buffer.life === 'scratch' && !lasting.includes(buffer);
  const phases = [enter, pass, leave].map((own) =>
    levelsOf<never>(tile.lower(own), { target, inLoop: true, isPrivate }),
  );
  const moments = [lasting, ...phases.flat().map((level) => level.flatMap(buffersOf).map(homeOf)), lasting];
  const scratch = planScratch(moments, flag.buffer, target.sharedFloats - LOOP_WORKSPACE);
  const spill: Buffer = { size: stretch.count * scratch.spilt.size, life: 'temporary' };
  return { count: stretch.count, enter: phases[0], pass: phases[1], leave: phases[2], flag, ...scratch, spill };
}

/** A lone row may be mixed with itself in any way, so its nodes are kept as they are. */
const loneRules = (body: readonly Node[], state: readonly Node[]): Map<Node, RowRule> =>
  new Map([...dependents(body, state)].map((node) => [node, { inputs: node.inputs.map(() => -1), result: -1 }]));

/**
 * Runs a loop with a workgroup for each tile of its rows, from the first pass to the last. While there are cores to
 * spare, a tile is one row and the threads go across its features; past that, they go across rows too.
 */
export function loopGroup(node: NodeOf<'loop'>, wanted: readonly Node[], target: GpuTarget): Group<Tiled | Loop> {
  return {
    lower(outerPlace, steps) {
      const plain = plainLoop(node, wanted);
      const { state, next, outputs } = plain;
      const [rows] = plain.count.shape;
      const anyActive = max(next[state.indexOf(plain.active)]);
      const body = ancestry([...next, ...outputs.map(({ value }) => value)]);
      const rules = rows > 1 ? traceRows(body, state) : loneRules(body, state);
      rules.set(anyActive, { inputs: [0], result: -1 });
      const placeOf = outsidePlaces(plain.captured, outerPlace);
      const totals = outputs.filter((own) => axisOf(own, rules) < 0).map(({ result }) => result);

      function lowerWith(tileRows: number): { stretches: LoopTiles[]; places: Map<Node, Place>; tiles: number } {
        const all = stretchesOf(rows, tileRows);
        const tiles = all.reduce((sum, { count }) => sum + count, 0);
        const places = new Map(outputs.map(({ result }) => [result, newPlace(result.shape, 'temporary')]));
        for (const total of totals) {
          const buffer: Buffer = { size: tiles * sizeOf(total.shape), life: 'temporary' };
          places.set(total, { ...newPlace(total.shape, 'temporary'), buffer });
        }
        const stretches = all.map((own) => lowerTiles({ ...plain, rules, anyActive, placeOf, places }, own, target));
        return { stretches, places, tiles };
      }

      const widest = Math.max(1, largestOf(rules) / rows);
      const largestTotal = Math.max(0, ...totals.map(({ shape }) => sizeOf(shape)));
      const fewest = Math.ceil((2 * rows * largestTotal) / Math.min(target.bankFloats, 2 ** 26));
      let tileRows = Math.max(fewest, powerBelow(Math.min(rows / target.cores, (4 * THREADS) / widest)));
      let made = lowerWith(tileRows);
      while (tileRows >= 2 * Math.max(1, fewest) && made.stretches[0].spilt.size > 0) made = lowerWith((tileRows /= 2));

      const { stretches, places, tiles } = made;
      for (const { result, kind } of outputs) {
        const { buffer } = places.get(result) as Place;
        const store = { place: { buffer, offset: 0, strides: [1] }, value: ZERO };
        if (kind === 'sum') steps.add({ kind: 'draft', shape: [buffer.size], stores: [store] });
      }
      const effects = stretches.flatMap(chainsOf).flatMap(callsOf).map(effectsOf);
      const [reads, writes] = (['reads', 'writes'] as const).map((side) => [
        ...new Set(effects.flatMap((own) => own[side]).filter(({ life }) => life !== 'scratch')),
      ]);
      writes.push(...stretches.map(({ spill }) => spill).filter(({ size }) => size > 0));
      steps.add({ kind: 'composite', form: 'loop', name: `loop over ${rows} rows`, reads, writes, stretches });

      for (const total of tiles > 1 ? totals : []) {
        const [size, place] = [sizeOf(total.shape), newPlace(total.shape, 'temporary')];
        const value = read({ ...(places.get(total) as Place), strides: [size, 1] });
        steps.add({
          kind: 'draft',
          shape: [tiles, size],
          stores: [{ place: { ...place, strides: [0, 1] }, value }],
          reduce: 'sum',
        });
        places.set(total, place);
      }
      return places;
    },
  };
}
