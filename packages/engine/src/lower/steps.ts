import type { Shape } from '../graph/shape.js';
import { fuse, read, readsInStep, readsOf, sweepCall, type Draft, type Store } from './formula.js';
import { effectsOf, type Buffer, type Call, type Effects, type Place } from './kernel.js';

/** A step that a device schedules in its own way, such as a whole loop. */
export interface Composite extends Effects {
  readonly kind: 'composite';
}

/** The steps of a program in an order that is right, with the rewrites that need only their reads and writes. */
export interface StepList<C extends Composite> {
  add(step: Draft | Call | C): void;
  /** Adds an elementwise store to a new buffer, inside a recent sweep if it can. */
  addFused(shape: Shape, store: Store): void;
  /** Makes `target` hold what a new buffer, at `source`, holds once every step has run. */
  assign(target: Place, source: Place, shape: Shape): void;
  /** The kernels, without the stores that nothing reads. */
  finish(): (Call | C)[];
}

function effects(step: Draft | Call | Composite): Effects {
  if (step.kind !== 'draft') return step.kind === 'call' ? effectsOf(step) : step;
  return {
    reads: readsOf(step.stores).map(({ place }) => place.buffer),
    writes: step.stores.map(({ place }) => place.buffer),
  };
}

/** How many of the latest steps a store may join just because they read what it reads. */
const NEIGHBOURS = 3;

export function stepList<C extends Composite>(): StepList<C> {
  const steps: (Draft | Call | C)[] = [];
  const open = new Set<Draft | Call | C>();
  const firstWrite = new Map<Buffer, number>();
  const lastWrite = new Map<Buffer, number>();
  const lastRead = new Map<Buffer, number>();
  const copies: Draft[] = [];

  function note({ reads, writes }: Effects, position: number): void {
    for (const buffer of reads) lastRead.set(buffer, Math.max(position, lastRead.get(buffer) ?? 0));
    for (const buffer of writes) {
      firstWrite.set(buffer, firstWrite.get(buffer) ?? position);
      lastWrite.set(buffer, position);
    }
  }

  const add = (step: Draft | Call | C): void => note(effects(step), steps.push(step) - 1);

  return {
    add,
    addFused(shape, store) {
      const draft: Draft = { kind: 'draft', shape, stores: [store] };
      const own = effects(draft);
      const ready = Math.max(-1, ...own.reads.map((buffer) => lastWrite.get(buffer) ?? -1));
      const neighbours = own.reads
        .map((buffer) => lastRead.get(buffer) ?? -1)
        .filter((position) => position > ready && position >= steps.length - NEIGHBOURS);
      for (const position of [ready, ...neighbours]) {
        const host = steps[position];
        if (open.has(host) && host.kind === 'draft' && fuse(host, shape, store)) return note(own, position);
      }
      open.add(draft);
      add(draft);
    },
    assign(target, source, shape) {
      const [written, needed] = [firstWrite.get(source.buffer) ?? 0, lastRead.get(target.buffer) ?? -1];
      const writer = steps[written];
      // A sweep may overwrite what it reads if each index reads only the element that it then writes.
      const inStep = (): boolean => {
        if (writer.kind !== 'draft' || !open.has(writer)) return false;
        const overwritten = { ...writer.stores[0].place, buffer: target.buffer };
        return readsInStep(readsOf(writer.stores), overwritten, writer.shape);
      };
      if (!source.buffer.home && (needed < written || (needed === written && inStep()))) {
        source.buffer.home = target.buffer;
      } else copies.push({ kind: 'draft', shape, stores: [{ place: target, value: read(source) }] });
    },
    finish() {
      const needed = new Set<Buffer>();
      const kept = [...steps, ...copies].toReversed().flatMap((step): (Call | C)[] => {
        if (step.kind === 'draft' && open.has(step)) {
          step.stores = step.stores.filter(({ place }) => place.buffer.home ?? needed.has(place.buffer));
          if (step.stores.length === 0) return [];
        }
        for (const buffer of effects(step).reads) needed.add(buffer);
        return [step.kind === 'draft' ? sweepCall(step) : step];
      });
      return kept.reverse();
    },
  };
}
