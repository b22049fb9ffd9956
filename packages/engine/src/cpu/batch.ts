import { plainLoop } from '../graph/loop.js';
import type { Node, NodeOf } from '../graph/node.js';
import { max } from '../graph/products.js';
import { traceRows } from '../graph/rows.js';
import { sizeOf } from '../graph/shape.js';
import { ancestry } from '../graph/walk.js';
import { read, sweepCall } from '../lower/formula.js';
import { effectsOf, type Call, type Place } from '../lower/kernel.js';
import { outsidePlaces, tapeSink, termsOf } from '../lower/loop.js';
import { newPlace, ZERO, type Group, type Sink } from '../lower/lower.js';
import type { Region } from '../lower/regions.js';
import type { Composite, StepList } from '../lower/steps.js';
import { halfVector, type CpuTarget } from './target.js';
import { tileGraph } from './tile-graph.js';
import { chooseTiling, type Tiling } from './tiling.js';

/** Kernels that run on each tile of a batch: `enter`, then `pass` until its flag is 0, then `leave`. */
export interface Batch extends Composite, Tiling {
  /** Run once by each task, before its tiles. */
  readonly begin: readonly Call[];
  readonly enter: readonly Call[];
  readonly pass?: { readonly calls: readonly Call[]; readonly flag: Place };
  readonly leave: readonly Call[];
}

export const callsOf = ({ begin, enter, pass, leave }: Omit<Batch, keyof Composite>): Call[] => [
  ...begin,
  ...enter,
  ...(pass?.calls ?? []),
  ...leave,
];

function addBatch(steps: StepList<Batch>, batch: Omit<Batch, keyof Composite>, totals: readonly Total[]): void {
  const effects = callsOf(batch).map(effectsOf);
  const [reads, writes] = (['reads', 'writes'] as const).map((side) =>
    effects.flatMap((own) => own[side]).filter((buffer) => buffer.life !== 'scratch'),
  );
  steps.add({ kind: 'composite', reads, writes, ...batch });
  for (const total of totals) total.gather(steps);
}

/** A sum over all rows. Each task adds to a part of its own, and the parts are added in order, so the bits repeat. */
interface Total {
  readonly place: Place;
  readonly part: Place;
  readonly clear: Call;
  gather(steps: StepList<Batch>): void;
}

function total({ shape }: Node, tasks: number): Total {
  const place = newPlace(shape, 'temporary');
  const parts = newPlace([tasks, ...shape], 'temporary');
  const part = tasks === 1 ? place : { ...parts, strides: place.strides, perTask: sizeOf(shape) };
  const store = { place: { ...place, strides: [0, ...place.strides] }, value: read(parts) };
  return {
    place,
    part,
    clear: sweepCall({ kind: 'draft', shape, stores: [{ place: part, value: ZERO }] }),
    gather(steps) {
      if (tasks > 1) steps.add({ kind: 'draft', shape: [tasks, ...shape], stores: [store], reduce: 'sum' });
    },
  };
}

/** Runs a region tile by tile. `wanted` holds the members that something outside it reads. */
export function regionGroup({ rows, rules }: Region, wanted: readonly Node[], target: CpuTarget): Group<Batch> {
  return {
    lower(placeOf, steps) {
      const tiling = chooseTiling(rows, rules, 1, target);
      const tile = tileGraph({ ...tiling, rules, placeOf, repeats: false });
      for (const [node, rule] of rules) tile.nodeFor(node, rule.result);
      const places = new Map<Node, Place>();
      const totals: Total[] = [];
      const sinks = wanted.map((node): Sink => {
        const axis = rules.get(node)?.result ?? -1;
        const sum = axis < 0 ? total(node, tiling.tasks) : undefined;
        const place = sum?.place ?? newPlace(node.shape, 'temporary');
        places.set(node, place);
        if (sum) totals.push(sum);
        const value = tile.nodeFor(node, axis);
        return sum
          ? { mode: 'add', value, place: sum.part }
          : { mode: 'write', value, place: tile.window(place, axis) };
      });
      const enter = [...tile.lower(tile.setUp), ...tile.lower(sinks)];
      addBatch(steps, { ...tiling, begin: totals.map((own) => own.clear), enter, leave: [] }, totals);
      return places;
    },
  };
}

/** An adaptive solve's count of passes is not known. This is a small typical one. */
const TYPICAL_PASSES = 8;

/** Runs a loop tile by tile: each tile stays in cache for all its passes, and stops as soon as its own rows have. */
export function loopGroup(node: NodeOf<'loop'>, wanted: readonly Node[], target: CpuTarget): Group<Batch> {
  return {
    lower(outerPlace, steps) {
      const { state, initial, next, captured, count, active, outputs } = plainLoop(node, wanted);
      const [rows] = count.shape;
      const anyActive = max(next[state.indexOf(active)]);
      // A few rows cannot fill the lanes, so their vectors run along the features instead.
      const few = rows <= halfVector(target);
      const body = ancestry([...next, ...outputs.map(({ value }) => value)]);
      const rules = few ? undefined : traceRows(body, state).set(anyActive, { inputs: [0], result: -1 });
      const tiling = rules ? chooseTiling(rows, rules, TYPICAL_PASSES, target) : { rows, tileRows: rows, tasks: 1 };

      const placeOf = outsidePlaces(captured, outerPlace);
      const tile = tileGraph({ ...tiling, rules, placeOf, repeats: true });
      const held = state.map((own) => tile.hold(own));
      for (const [member, rule] of rules ?? []) tile.nodeFor(member, rule.result);

      const flag = newPlace([], 'scratch');
      const pass: Sink[] = [
        { mode: 'write', value: tile.nodeFor(anyActive, -1), place: flag },
        ...next.map((value, i): Sink => ({ mode: 'assign', value: tile.nodeFor(value, 0), place: held[i] })),
      ];
      const leave: Sink[] = [];
      const totals: Total[] = [];
      const places = new Map<Node, Place>();
      for (const { result, kind, value } of outputs) {
        const axis = kind === 'sum' ? (rules?.get(value)?.result ?? -1) : 0;
        const sum = axis < 0 ? total(result, tiling.tasks) : undefined;
        const place = sum?.place ?? newPlace(result.shape, 'temporary');
        places.set(result, place);
        if (sum) totals.push(sum);
        if (kind === 'final')
          leave.push({ mode: 'write', value: tile.nodeFor(value, 0), place: tile.window(place, 0) });
        else if (kind === 'tape') pass.push(tapeSink(tile, value, count, place, result.shape[0]));
        else {
          if (!sum) steps.add({ kind: 'draft', shape: result.shape, stores: [{ place, value: ZERO }] });
          const into = sum?.part ?? tile.window(place, axis);
          for (const term of termsOf(value)) pass.push({ mode: 'add', value: tile.nodeFor(term, axis), place: into });
        }
      }

      const starts = initial.map((value, i): Sink => ({ mode: 'write', value: tile.outside(value), place: held[i] }));
      const batch = {
        ...tiling,
        begin: totals.map((own) => own.clear),
        enter: [...tile.lower(tile.setUp), ...tile.lower(starts)],
        pass: { calls: tile.lower(pass), flag },
        leave: tile.lower(leave),
      };
      addBatch(steps, batch, totals);
      return places;
    },
  };
}
