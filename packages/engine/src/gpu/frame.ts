import { add, advance, float, load, select, type Expression, type Local } from '../kernel/expression.js';
import type { Code } from '../kernel/routine.js';
import { barrier } from '../kernel/workgroup.js';
import { homeOf, type Buffer, type Operand } from '../lower/kernel.js';
import { arithmetic, guardKey, type Arithmetic } from './arithmetic.js';
import { isSteady, keyOf, neverHolds, total, type Guard, type Index } from './indices.js';
import type { GpuTarget } from './target.js';

/** Where a buffer starts. */
export interface Address {
  readonly pointer: Expression;
  readonly start: Index;
  readonly isShared: boolean;
}

/** What the code of one job is written against: a thread, and its view of memory. */
export interface Frame extends Arithmetic {
  readonly code: Code;
  readonly target: GpuTarget;
  readonly thread: Index;
  /** Shared memory that a kernel may use until the next `sync`. */
  readonly workspace: Operand;
  /** An element of an operand, or 0 where `guard` fails. */
  read(operand: Operand, index: Index, guard?: Guard): Expression;
  /** Stores wait for the end of the block or a `flush`, so that the loads around them can all be in flight at once. */
  write(operand: Operand, index: Index, value: Expression, guard?: Guard, accumulate?: boolean): void;
  flush(): void;
  /** Lets each thread of the workgroup see what the others have written. */
  sync(): void;
  /**
   * Runs `pass` for as long as the condition that it returns holds. What a thread reads at a steady address, outside
   * `written`, is loaded into a register beforehand; what it adds at one is kept in a register until the end.
   */
  repeat(written: ReadonlySet<Buffer>, pass: () => Expression): void;
}

export interface Setting extends Pick<Frame, 'code' | 'target' | 'thread' | 'workspace'> {
  /** Which tile of a batch this is. */
  readonly task: Index;
  locate(buffer: Buffer): Address;
}

/** Of a thread's 255 registers, how many a loop may fill with weights, and as many again with their gradients. */
const KEPT_REGISTERS = { loads: 112, sums: 48 };

interface Store {
  readonly operand: Operand;
  readonly index: Index;
  readonly value: Expression;
  readonly guard: Guard;
}

/** A total in a register, and how many barriers came before its first term. */
interface Sum extends Store {
  readonly turn: number;
}

export function frameOf(setting: Setting): Frame {
  const { code, task } = setting;
  const indices = arithmetic(code, flush);
  let waiting: Store[] = [];
  let wroteDevice = false;
  let barriers = 0;
  let kept: { written: ReadonlySet<Buffer>; loads: Map<string, Expression>; sums: Map<string, Sum> } | undefined;

  function addressOf({ buffer, offset, perTask = 0 }: Operand, index: Index): Address {
    const base = setting.locate(homeOf(buffer));
    return { ...base, start: total(base.start, offset, [task, perTask], index) };
  }

  const pointerTo = ({ pointer, start }: Address): Expression =>
    advance(pointer, indices.value({ ...start, constant: 0 }));

  /** A name for an element of device memory that this thread meets on every pass; undefined for any other. */
  function steadyKey({ pointer, start, isShared }: Address, guard: Guard): string | undefined {
    const steady = !isShared && isSteady(start) && guard.every(({ index }) => isSteady(index));
    return steady ? `${(pointer as Local).name} ${keyOf(start)} ${guardKey(guard)}` : undefined;
  }

  function fetch(address: Address, guard: Guard): Expression {
    if (neverHolds(guard)) return code.variable(float(0));
    const [mask, value] = [indices.mask(guard), load(pointerTo(address), address.start.constant)];
    return code.variable(mask ? select(mask, value, 0) : value);
  }

  function read(operand: Operand, index: Index, guard: Guard = []): Expression {
    const address = addressOf(operand, index);
    const key = kept && !kept.written.has(homeOf(operand.buffer)) ? steadyKey(address, guard) : undefined;
    if (!kept || !key) return fetch(address, guard);
    if (!kept.loads.has(key) && kept.loads.size < KEPT_REGISTERS.loads) {
      kept.loads.set(
        key,
        indices.atStart(() => fetch(address, guard)),
      );
    }
    return kept.loads.get(key) ?? fetch(address, guard);
  }

  function write(operand: Operand, index: Index, value: Expression, guard: Guard = [], accumulate = false): void {
    const address = addressOf(operand, index);
    const isScratch = operand.buffer.life === 'scratch';
    const key = kept && accumulate && !isScratch ? steadyKey(address, guard) : undefined;
    if (kept && key && !kept.sums.has(key) && kept.sums.size < KEPT_REGISTERS.sums) {
      kept.sums.set(key, {
        operand,
        index,
        guard,
        turn: barriers,
        value: indices.atStart(() => code.variable(float(0))),
      });
    }
    const sum = key && kept?.sums.get(key)?.value;
    if (sum) return code.assign(sum as Local, add(sum, value));
    wroteDevice ||= !address.isShared && (accumulate || isScratch);
    waiting.push({ operand, index, guard, value: code.hold(accumulate ? add(fetch(address, guard), value) : value) });
  }

  function flush(): void {
    const byGuard = new Map<string, Store[]>();
    for (const own of waiting) byGuard.set(guardKey(own.guard), [...(byGuard.get(guardKey(own.guard)) ?? []), own]);
    waiting = [];
    for (const stores of byGuard.values()) {
      indices.when(stores[0].guard, () => {
        for (const { operand, index, value } of stores) {
          const address = addressOf(operand, index);
          code.store(pointerTo(address), address.start.constant, value);
        }
      });
    }
  }

  function sync(): void {
    flush();
    barrier(code, wroteDevice ? 'device' : 'shared');
    wroteDevice = false;
    barriers++;
  }

  function repeat(written: ReadonlySet<Buffer>, pass: () => Expression): void {
    const sums = new Map<string, Sum>();
    kept = { written, loads: new Map(), sums };
    code.repeat(() => indices.block(pass));
    kept = undefined;
    // Sums that were begun between different barriers may meet at one element, so they take turns.
    for (const turn of new Set([...sums.values()].map((own) => own.turn))) {
      for (const own of sums.values()) if (own.turn === turn) write(own.operand, own.index, own.value, own.guard, true);
      sync();
    }
  }

  return { ...setting, ...indices, read, write, flush, sync, repeat };
}
