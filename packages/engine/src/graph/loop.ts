import { add, less, mul, select } from './elementwise.js';
import { broadcast, spread } from './layout.js';
import { makeNode, uniformValue, variable } from './leaves.js';
import type { LoopBody, LoopResultKind, Node, NodeOf, Operand } from './node.js';
import { MixedRowsError, traceRows } from './rows.js';
import { sizeOf, type Shape } from './shape.js';
import { ancestry, dependents, substitute, zipMap } from './walk.js';

/** What one pass of a loop computes. Everything but `sums` has a row of the batch at each index of its first axis. */
export interface Pass {
  /** The next carried values, taken by the rows that `keep` this pass. Gradients flow through them. */
  readonly carry: readonly Node[];
  /** The next steering values, taken on every pass. They are constants for the gradient. */
  readonly steer?: readonly Node[];
  /** Values to save for each kept pass. */
  readonly records?: readonly Node[];
  /** Values to add up over all passes. A row that has finished must add zeros. */
  readonly sums?: readonly Node[];
  /** Whether each row keeps this pass. The default is 1. */
  readonly keep?: Operand;
  /** Whether each row wants another pass. The default is 1, so that only the limit stops it. */
  readonly more?: Operand;
}

export interface LoopResult {
  readonly carry: readonly Node[];
  readonly steer: readonly Node[];
  /** [limit + 1, rows, ...]. Only the first `count` entries of a row are defined. */
  readonly records: readonly Node[];
  readonly sums: readonly Node[];
  /** [rows]: how many passes each row kept. */
  readonly count: Node;
}

export interface LoopStart {
  readonly carry: readonly Node[];
  readonly steer?: readonly Node[];
  /** A row stops once it has kept this many passes. */
  readonly limit: number;
}

/** One output of a loop node. A `history` is the record of a state, as it was before each pass. */
export function loopResult(node: NodeOf<'loop'>, kind: LoopResultKind, index = 0): Node {
  const { state, records, sums, keep, limit } = node.body;
  const { shape } = { final: state, history: state, record: records, sum: sums, count: [keep] }[kind][index];
  const isTape = kind === 'history' || kind === 'record';
  return makeNode({ op: 'result', kind, index }, [node], isTape ? [limit + 1, ...shape] : shape);
}

/** The values from outside that a body reads. They are computed once, before the loop, but never broadcast there. */
export function capturedBy(outputs: readonly Node[], state: readonly Node[]): Node[] {
  const inner = dependents(ancestry(outputs), state);
  const stays = (node: Node): boolean =>
    inner.has(node) ||
    uniformValue(node) !== undefined ||
    (node.op === 'view' && sizeOf(node.shape) > sizeOf(node.inputs[0].shape));
  return ancestry(outputs, (node) => !stays(node)).filter((node) => !stays(node));
}

/**
 * Repeats a computation for each row of a batch, until that row wants no more or has kept `limit` passes. There is
 * always one pass. Rows must not affect one another, which lets a device run them in any groups.
 *
 * `pass` is called once, with placeholders for the state. It may read any other node, and gradients reach those too.
 */
export function loop(start: LoopStart, pass: (carry: readonly Node[], steer: readonly Node[]) => Pass): LoopResult {
  const initial = [...start.carry, ...(start.steer ?? [])];
  const carried = start.carry.length;
  const state = initial.map(({ shape }) => variable(shape));
  const made = pass(state.slice(0, carried), state.slice(carried));
  const { carry, steer = [], records = [], sums = [], keep = 1, more = 1 } = made;
  const next = [...carry, ...steer].map((value, i) => broadcast(value, state[i].shape));
  const flags = [keep, more].map((flag) => broadcast(flag, initial[0].shape.slice(0, 1)));

  const open = [...flags, ...next, ...records, ...sums];
  const outside = capturedBy(open, state);
  const captured = outside.map(({ shape }) => variable(shape));
  const closed = substitute(open, zipMap(outside, captured));
  if (initial[0].shape[0] > 1) {
    const rules = traceRows(ancestry(closed), state);
    const mixed = closed.slice(0, open.length - sums.length).find((node) => (rules.get(node)?.result ?? 0) !== 0);
    if (mixed) throw new MixedRowsError(mixed);
  }

  const part = (count: number): Node[] => closed.splice(0, count);
  const [closedKeep, closedMore] = part(2);
  const body: LoopBody = {
    state,
    captured,
    carried,
    keep: closedKeep,
    more: closedMore,
    next: part(next.length),
    records: part(records.length),
    sums: part(sums.length),
    limit: start.limit,
  };
  const node = makeNode({ op: 'loop', body }, [...initial, ...outside], []) as NodeOf<'loop'>;
  const finals = state.map((_, i) => loopResult(node, 'final', i));
  return {
    carry: finals.slice(0, carried),
    steer: finals.slice(carried),
    records: records.map((_, i) => loopResult(node, 'record', i)),
    sums: sums.map((_, i) => loopResult(node, 'sum', i)),
    count: loopResult(node, 'count'),
  };
}

/** `yes` in the rows where `flag` [rows] is not 0, else `no`. */
export const selectRows = (flag: Node, yes: Node, no: Operand): Node => select(spread(flag, yes.shape), yes, no);

/**
 * A loop with its bookkeeping written out, which is all that a device has to run:
 *
 *     state = initial
 *     do { tape[count] = value for each tape; total += value for each sum; state = next } while (any row is active)
 */
export interface PlainLoop {
  readonly state: readonly Node[];
  readonly initial: readonly Node[];
  readonly next: readonly Node[];
  /** Placeholders in the body, and the nodes outside it that they stand for. */
  readonly captured: ReadonlyMap<Node, Node>;
  /** Two of the states, each [rows]. */
  readonly count: Node;
  readonly active: Node;
  /** For each wanted result, the state or the value in the body that it comes from. */
  readonly outputs: readonly { readonly result: Node; readonly kind: 'final' | 'tape' | 'sum'; readonly value: Node }[];
}

/** Writes out a loop node, keeping only what the given results of it need. */
export function plainLoop(node: NodeOf<'loop'>, results: readonly Node[]): PlainLoop {
  const { body } = node;
  const rows: Shape = body.keep.shape;
  const [count, active] = [variable(rows), variable(rows)];
  const kept = select(active, body.keep, 0);
  const nextCount = add(count, kept);
  const sources = { final: body.state, history: body.state, record: body.records, sum: body.sums, count: [count] };
  const kinds = { final: 'final', history: 'tape', record: 'tape', sum: 'sum', count: 'final' } as const;
  return {
    state: [...body.state, count, active],
    initial: [...node.inputs.slice(0, body.state.length), broadcast(0, rows), broadcast(1, rows)],
    next: [
      ...body.next.map((value, i) => selectRows(i < body.carried ? kept : active, value, body.state[i])),
      nextCount,
      select(active, mul(body.more, less(nextCount, body.limit)), 0),
    ],
    captured: zipMap(body.captured, node.inputs.slice(body.state.length)),
    count,
    active,
    outputs: results
      .filter((result) => result.op === 'result')
      .map((result) => ({ result, kind: kinds[result.kind], value: sources[result.kind][result.index] })),
  };
}
