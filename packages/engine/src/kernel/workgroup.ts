import { apply, int, type Expression, type Type, type Value } from './expression.js';
import type { Code, Routine } from './routine.js';

/**
 * A routine that every thread of many workgroups runs. Its parameters are the workgroup, the thread within it, a
 * number given at the launch, the workgroup's shared memory, and then one pointer for each bank of device memory.
 * It has no vectors and keeps no pointer in a local, and a local is used only in the block that first assigns it.
 */
export interface Shader {
  readonly routine: Routine;
  readonly threads: number;
  readonly sharedFloats: number;
}

const MASK: Type = { scalar: 'mask', lanes: 1 };

/** `0 ≤ x < end`, in one comparison. */
export const below = (x: Value, end: number): Expression => apply('below', MASK, [int(x), int(end)]);

/** The hardware's own `eˣ` and `⌊x⌋`. */
export const hardware = (op: 'exp' | 'floor', x: Expression): Expression => apply(op, x.type, [x]);

/** The `x` of the thread whose number differs from this one's in the bit `distance`. Every thread must ask. */
export const exchange = (x: Expression, distance: number): Expression => apply('exchange', x.type, [x, int(distance)]);

/** Whether `flag`, a load from shared memory, is above 0. It is a barrier, and its answer may steer other barriers. */
export const agree = (flag: Expression): Expression => apply('agree', MASK, [flag]);

/** Waits for the whole workgroup, and shows it what each thread wrote to shared memory, or to device memory too. */
export const barrier = (code: Code, memory: 'shared' | 'device'): void => code.call(`${memory}Barrier`, []);
