import { sizeOf, stridesOf } from '../graph/shape.js';
import { homeOf, type Access, type Buffer, type Call } from '../lower/kernel.js';
import type { Composite } from '../lower/steps.js';
import { shareCall, type Sum, type SweepCall } from './sums.js';
import type { GpuTarget } from './target.js';

/**
 * A sum or a sweep, and the sweeps that follow it element by element, such as a bias, an activation or an optimiser's
 * update. A thread takes an element through all of them in registers.
 */
export interface Chain {
  readonly kind: 'chain';
  readonly head?: Sum;
  readonly tail: SweepCall[];
  /** What it makes only for itself, and so need not store. */
  readonly unread: Set<Buffer>;
}

export const callsOf = ({ head, tail }: Chain): Call[] => (head ? [head, ...tail] : tail);

/** The buffers that a chain has in memory. */
export const buffersOf = (chain: Chain): Buffer[] =>
  callsOf(chain).flatMap(({ operands }) =>
    operands.map(({ buffer }) => buffer).filter((own) => !chain.unread.has(own)),
  );

/** A read or a write. Two with the same `order` meet only where a thread's element meets itself. */
interface Touch {
  readonly buffer: Buffer;
  readonly isWrite: boolean;
  readonly order?: string;
}

type Step<C> = Sum | SweepCall | C;

function touchesOf(step: Step<Composite>): Touch[] {
  if (step.kind === 'composite') {
    const [reads, writes] = [step.reads, step.writes].map((own, i) =>
      own.map((buffer) => ({ buffer, isWrite: i > 0 })),
    );
    return [...reads, ...writes];
  }
  const { shape, terms, writes, reduce } = step.kernel;
  const [dense, { operands }] = [stridesOf(shape), step];
  function touch({ operand, strides, lookup }: Access, isWrite: boolean, accumulate = false): Touch {
    const { buffer, offset, perTask } = operands[operand];
    if (accumulate) return { buffer, isWrite };
    if ('sharing' in step) return { buffer, isWrite, order: isWrite && reduce ? `0 ${perTask}` : undefined };
    const isDense = !lookup && shape.every((extent, axis) => extent === 1 || strides[axis] === dense[axis]);
    return { buffer, isWrite, order: isDense ? `${offset} ${perTask}` : undefined };
  }
  return [
    ...terms.flatMap((term) => (term.kind === 'read' ? [touch(term, false)] : [])),
    ...writes.map((write) => touch(write, true, write.accumulate)),
  ];
}

/** The buffers whose writes just fill them, as the pieces of a concatenation do, and so cannot overlap. */
function piecedBuffers(steps: readonly Step<Composite>[]): Set<Buffer> {
  const filled = new Map<Buffer, number>();
  for (const step of steps) {
    const isPlain = step.kind === 'call' && !('sharing' in step) && !step.kernel.writes.some((own) => own.lookup);
    for (const { buffer, isWrite } of touchesOf(step)) {
      if (isWrite) filled.set(buffer, (filled.get(buffer) ?? 0) + (isPlain ? sizeOf(step.kernel.shape) : Infinity));
    }
  }
  return new Set([...filled.keys()].filter((buffer) => filled.get(buffer) === buffer.size));
}

/** Terms that a chain's sweeps may have in all. A thread of a blocked product repeats them for each of its cells. */
const MOST_TERMS = { blocks: 40, lanes: 400 };

function hasRoom({ head, tail }: Chain, { kernel }: SweepCall): boolean {
  const size = head ? head.result.operand.buffer.size : sizeOf(tail[0].kernel.shape);
  const terms = tail.reduce((count, own) => count + own.kernel.terms.length, kernel.terms.length);
  return size === sizeOf(kernel.shape) && terms <= MOST_TERMS[head?.sharing.kind ?? 'lanes'];
}

export interface Placing {
  readonly target: GpuTarget;
  readonly inLoop: boolean;
  /** Whether nothing but these steps can read a buffer. */
  isPrivate(buffer: Buffer): boolean;
}

/** Joins steps into chains, and sorts those into levels whose members can all run at once, each as early as it can. */
export function levelsOf<C extends Composite>(calls: readonly (Call | C)[], placing: Placing): (Chain | C)[][] {
  const steps = calls.flatMap((own): Step<C>[] =>
    own.kind === 'call' ? shareCall(own, placing.target, placing.inLoop) : [own],
  );
  const pieced = piecedBuffers(steps);
  const levels: (Chain | C)[][] = [];
  const depths = new Map<Chain | C, number>();
  const history = new Map<Buffer, (Touch & { owner: Chain | C })[]>();

  for (const step of steps) {
    const touches = touchesOf(step);
    const meetings = touches.flatMap((own) =>
      (history.get(homeOf(own.buffer)) ?? [])
        .filter(({ isWrite }) => isWrite || own.isWrite)
        .filter(({ buffer, isWrite }) => !(isWrite && own.isWrite && buffer === own.buffer && pieced.has(buffer)))
        .map(({ owner, order }) => ({ owner, inStep: order !== undefined && order === own.order })),
    );
    const depth = meetings.reduce((most, { owner }) => Math.max(most, depths.get(owner) ?? 0), -1);
    const latest = meetings.filter(({ owner }) => depths.get(owner) === depth);
    let owner = latest[0]?.owner;
    const isSweep = step.kind === 'call' && !('sharing' in step);
    if (
      isSweep &&
      owner?.kind === 'chain' &&
      latest.every((own) => own.owner === owner && own.inStep) &&
      hasRoom(owner, step)
    ) {
      owner.tail.push(step);
    } else {
      const parts = 'sharing' in step ? { head: step, tail: [] } : { tail: [step as SweepCall] };
      owner = step.kind === 'composite' ? step : { kind: 'chain', unread: new Set(), ...parts };
      depths.set(owner, depth + 1);
      (levels[depth + 1] ??= []).push(owner);
    }
    for (const touch of touches) {
      const home = homeOf(touch.buffer);
      history.set(home, history.get(home) ?? []);
      history.get(home)?.push({ ...touch, owner });
    }
  }

  for (const [buffer, [{ owner }, ...later]] of history) {
    const isOwn = later.length > 0 && later.every((own) => own.owner === owner && !own.isWrite);
    if (owner.kind === 'chain' && isOwn && placing.isPrivate(buffer)) owner.unread.add(buffer);
  }
  return levels;
}
