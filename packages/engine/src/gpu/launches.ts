import { INT, less, lessEqual, POINTER, sub, type Local } from '../kernel/expression.js';
import { routine } from '../kernel/routine.js';
import type { Shader } from '../kernel/workgroup.js';
import type { Buffer } from '../lower/kernel.js';
import type { Address } from './frame.js';
import { counted, fixed } from './indices.js';
import type { Job } from './jobs.js';
import { THREADS, type GpuTarget } from './target.js';

/** Where a buffer lies in device memory, in floats. */
export interface Location {
  readonly bank: number;
  readonly offset: number;
}

/** Jobs that start together. */
export interface Bundle {
  readonly jobs: readonly Job[];
  readonly banks: readonly number[];
}

/** Past this, a launch saves little more, and compilers slow down on the size of its kernel. */
const MOST_JOBS = 48;

/** Puts the jobs of one level into few launches. One that fills the machine goes alone, with its own share of registers. */
export function bundlesOf(level: readonly Job[], locate: (buffer: Buffer) => Location, target: GpuTarget): Bundle[] {
  const isLarge = ({ groups }: Job): boolean => groups > 8 * target.cores;
  const bundles: Bundle[] = [];
  // Workgroups tend to start in order, so the jobs whose workgroups take longest come first.
  for (const job of level.toSorted((a, b) => b.sharedFloats - a.sharedFloats)) {
    const own = job.buffers.map((buffer) => locate(buffer).bank);
    const joined = ({ jobs, banks }: Bundle): Bundle => ({
      jobs: [...jobs, job],
      banks: [...new Set([...banks, ...own])],
    });
    const host = bundles.findIndex(
      (bundle) =>
        ![job, bundle.jobs[0]].some(isLarge) &&
        bundle.jobs.length < MOST_JOBS &&
        joined(bundle).banks.length <= target.mostBanks,
    );
    bundles[host < 0 ? bundles.length : host] = joined(bundles[host] ?? { jobs: [], banks: [] });
  }
  return bundles;
}

export const groupsIn = (jobs: readonly Job[]): number => jobs.reduce((count, job) => count + job.groups, 0);

/** The kernel of a launch. It is given which of `tiles` to work on, and may be started with workgroups to spare. */
export function shaderOf(
  { jobs, banks }: Bundle,
  tiles: number,
  locate: (buffer: Buffer) => Location,
  target: GpuTarget,
): Shader {
  const sharedFloats = Math.max(...jobs.map((job) => job.sharedFloats));
  const types = [INT, INT, INT, POINTER, ...banks.map(() => POINTER)];
  const made = routine('kernel', types, (code, [group, thread, tile, shared, ...pointers]) => {
    const workspace = { buffer: { size: sharedFloats, life: 'scratch' }, offset: 0 } as const;
    function addressOf(buffer: Buffer): Address {
      if (buffer === workspace.buffer) return { pointer: shared, start: fixed(0), isShared: true };
      const { bank, offset } = locate(buffer);
      return { pointer: pointers[banks.indexOf(bank)], start: fixed(offset), isShared: false };
    }
    const indices = { thread: counted(thread, THREADS, true), task: counted(tile, tiles, true) };
    const setting = { code, target, workspace, locate: addressOf, ...indices };

    function dispatch(among: readonly Job[], first: number): void {
      if (among.length === 1) {
        const own: Local = first === 0 ? group : code.variable(sub(group, first));
        return among[0].write(setting, counted(own, among[0].groups, true));
      }
      const [low, high] = [among.slice(0, among.length >> 1), among.slice(among.length >> 1)];
      const middle = first + groupsIn(low);
      code.when(less(group, middle), () => dispatch(low, first));
      code.when(lessEqual(middle, group), () => dispatch(high, middle));
    }
    code.when(less(group, groupsIn(jobs)), () => dispatch(jobs, 0));
  });
  return { routine: made, threads: THREADS, sharedFloats };
}
