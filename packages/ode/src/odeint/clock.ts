import { graph, solver, type Node } from '@pnode/engine';
import { refuse } from './refuse.js';

const { add, broadcast, maximum, minimum, mul, stopGradient, sub } = graph;

/** A stretch of time in which the field is smooth, in the direction of the solve. */
export interface Piece {
  readonly from: number;
  readonly to: number;
}

/**
 * Times as `start + fraction · span`, worked out in float64, so that float32 only has to resolve fractions from 0 to 1.
 * There is one list of times for the batch, or one for each row.
 */
export interface Clock {
  readonly lists: readonly (readonly number[])[];
  /** The pieces of each list. Those with fewer than the others repeat their last. */
  readonly pieces: readonly (readonly Piece[])[];
}

export const spanOf = (list: readonly number[]): number => list[list.length - 1] - list[0];

export const fractionOf = (list: readonly number[], time: number): number => (time - list[0]) / (spanOf(list) || 1);

/** Cuts the span of `list` at those of the rising `jumps` that float32 can tell from one another and from its ends. */
function cut(list: readonly number[], jumps: readonly number[]): Piece[] {
  const ends: number[] = [];
  let reached = 0;
  for (const jump of spanOf(list) < 0 ? jumps.toReversed() : jumps) {
    const fraction = Math.fround(fractionOf(list, jump));
    if (spanOf(list) === 0 || fraction <= reached || fraction >= 1) continue;
    ends.push(jump);
    reached = fraction;
  }
  return [...ends, list[list.length - 1]].map((to, i) => ({ from: i === 0 ? list[0] : ends[i - 1], to }));
}

export function clockOf(lists: readonly (readonly number[])[], jumps: readonly number[]): Clock {
  const rising = jumps.toSorted((a, b) => a - b);
  const cuts = lists.map((list) => cut(list, rising));
  const most = cuts.reduce((count, own) => Math.max(count, own.length), 1);
  const padded = (own: Piece[]): Piece[] => Array.from({ length: most }, (_, i) => own[Math.min(i, own.length - 1)]);
  return { lists, pieces: cuts.map((own) => (own.length < most ? padded(own) : own)) };
}

/** A constant [entries, lists]. */
export function tableOf({ lists }: Clock, entries: number, value: (list: number, entry: number) => number): Node {
  const values = new Float64Array(entries * lists.length);
  for (let i = 0; i < values.length; i++) values[i] = value(i % lists.length, Math.floor(i / lists.length));
  return graph.constant(values, [entries, lists.length]);
}

/** At least the distance from `time` to the next float32, and less than twice it. */
const resolutionAt = (time: number): number => Math.max(Math.abs(time) * 2 ** -23, 1e-37);

/**
 * The float32 times that the field may see in a piece. They lie strictly inside it, so that a comparison with a jump
 * comes out the same whether it is written with < or ≤. Only an end that is no jump, and is a float32, is included.
 */
function boundsOf({ from, to }: Piece, isJump: (time: number) => boolean): number[] {
  const inward = (time: number, sign: number): number => {
    const rounded = Math.fround(time);
    return rounded === time && !isJump(time) ? time : Math.fround(rounded + sign * resolutionAt(rounded));
  };
  const [low, high] = [inward(Math.min(from, to), 1), inward(Math.max(from, to), -1)];
  return low <= high ? [low, high] : [(from + to) / 2, (from + to) / 2];
}

/** The constants from which `timingOf` rebuilds the clock in a graph. */
export function clockValues(clock: Clock, jumps: readonly number[]): Node[] {
  const { lists, pieces } = clock;
  const declared = new Set(jumps);
  const bounds = pieces.map((own) => own.map((piece) => boundsOf(piece, (time) => declared.has(time))));
  const edgeOf = (i: number, piece: number): number =>
    spanOf(lists[i]) ? fractionOf(lists[i], pieces[i][piece].to) : 1;
  return [
    tableOf(clock, 1, (i) => lists[i][0]),
    tableOf(clock, 1, (i) => spanOf(lists[i])),
    tableOf(clock, lists[0].length, (i, entry) => fractionOf(lists[i], lists[i][entry])),
    tableOf(clock, pieces[0].length, edgeOf),
    ...[0, 1].map((side) => tableOf(clock, pieces[0].length, (i, piece) => bounds[i][piece][side])),
  ];
}

/** A clock in a graph, for a batch. */
export interface Timing {
  /** [batch], [times, batch] and, if there are jumps, [pieces, batch]. */
  readonly span: Node;
  readonly times: Node;
  readonly edges: Node | undefined;
  /** The time [batch] that the field sees. */
  timeAt(fraction: Node, piece: Node): Node;
}

/** From a table of the clock, the entry of each row for its `piece` [batch]. */
export function entryFor(table: Node, piece: Node): Node {
  const byRow = broadcast(table, [table.shape[0], piece.shape[0]]);
  return table.shape[0] === 1 ? graph.pick(byRow, 0, 0) : solver.entryOf(byRow, piece);
}

export function timingOf([start, span, times, edges, low, high]: readonly Node[], batch: number): Timing {
  const byRow = (table: Node): Node => broadcast(table, [table.shape[0], batch]);
  return {
    span: graph.pick(byRow(span), 0, 0),
    times: byRow(times),
    edges: edges.shape[0] > 1 ? byRow(edges) : undefined,
    timeAt(fraction, piece) {
      const time = add(entryFor(start, piece), mul(entryFor(span, piece), fraction));
      const inside = minimum(maximum(time, entryFor(low, piece)), entryFor(high, piece));
      // The second term is 0. It keeps the derivative by time, which a stiff method needs, at the ends of a piece too.
      return add(stopGradient(inside), sub(time, stopGradient(time)));
    },
  };
}

/** How coarse the field's times may be, in their own unit or as a share of the span. Either is enough. */
const COARSEST_TIME = 1e-3;

/** For a field that reads t: throws if float32 is too coarse to carry its times. */
export function checkResolution({ lists }: Clock): void {
  const coarse = lists.find(
    (list) => spanOf(list) !== 0 && resolutionAt(list[0]) > COARSEST_TIME * Math.max(1, Math.abs(spanOf(list))),
  );
  if (!coarse) return;
  const expected =
    `times nearer to zero, because the field reads t, which float32 holds only to ${resolutionAt(coarse[0]).toPrecision(2)} ` +
    'there. Count times and jumps from the start, or give what depends on time as forcing';
  refuse('the span', `${coarse[0]} to ${coarse[coarse.length - 1]}`, expected);
}
