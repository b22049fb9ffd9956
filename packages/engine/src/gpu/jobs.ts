import { load } from '../kernel/expression.js';
import { agree } from '../kernel/workgroup.js';
import { homeOf, type Buffer } from '../lower/kernel.js';
import { workspaceOf, writeBlocks } from './blocks.js';
import { frameOf, type Address, type Frame, type Setting } from './frame.js';
import { divide, fixed, total, type Index } from './indices.js';
import { dealOf, itemsOf, needsWorkspace, writeLanes } from './lanes.js';
import { buffersOf, callsOf, type Chain } from './levels.js';
import { chainsOf, LOOP_WORKSPACE, type Loop, type LoopTiles } from './loop.js';
import { THREADS, type GpuTarget } from './target.js';

/** The work of some workgroups. Jobs that do not depend on one another can share a launch. */
export interface Job {
  readonly name: string;
  readonly flops: number;
  readonly groups: number;
  readonly sharedFloats: number;
  /** What it needs of device memory. */
  readonly buffers: readonly Buffer[];
  /** Writes the code of workgroup `group`. The setting's workspace is the whole of its shared memory. */
  write(setting: Setting, group: Index): void;
}

export function chainJob(chain: Chain, target: GpuTarget): Job {
  const { head } = chain;
  const calls = callsOf(chain);
  const common = {
    name: calls.map(({ name }) => name).join(', then '),
    flops: calls[0].flops,
    buffers: buffersOf(chain),
  };
  if (head?.sharing.kind === 'blocks') {
    const blocks = head.sharing;
    return {
      ...common,
      groups: blocks.blocks * blocks.parts,
      sharedFloats: workspaceOf(blocks),
      write: (setting, group) => writeBlocks(frameOf(setting), chain, head, blocks, group),
    };
  }
  return {
    ...common,
    groups: dealOf(chain, target, false).groups,
    sharedFloats: needsWorkspace(chain, target) ? THREADS : 0,
    write: (setting, group) => writeLanes(frameOf(setting), chain, group),
  };
}

/** Threads that run in step on most GPUs. Short sweeps of one level start at different multiples of it, to overlap. */
const STAGGER = 32;

function writeLevels(frame: Frame, levels: LoopTiles['pass']): void {
  for (const level of levels) {
    let [lead, borrowers] = [0, 0];
    for (const chain of level) {
      let { workspace, thread } = frame;
      if (needsWorkspace(chain, frame.target)) {
        // With two workspaces taken in turn, the barrier inside one sum frees the workspace of the sum before.
        workspace = { ...workspace, offset: workspace.offset + THREADS * (borrowers++ % 2) };
      } else if (!chain.head && itemsOf(chain) <= THREADS / 2) {
        lead += STAGGER * Math.ceil(itemsOf(chain) / STAGGER);
        [, thread] = divide(total(thread, lead), THREADS);
      }
      writeLanes({ ...frame, workspace }, chain, undefined, thread);
    }
    frame.sync();
  }
}

function writeLoop(setting: Setting, loop: Loop, tiles: LoopTiles, group: Index): void {
  const shared = setting.locate(setting.workspace.buffer);
  function locate(buffer: Buffer): Address {
    const [near, far] = [tiles.shared, tiles.spilt].map(({ offsets }) => offsets.get(buffer));
    if (near !== undefined) return { ...shared, start: fixed(LOOP_WORKSPACE + near) };
    if (far === undefined) return setting.locate(buffer);
    const spill = setting.locate(tiles.spill);
    return { ...spill, start: total(spill.start, far, [group, tiles.spilt.size]) };
  }
  const frame = frameOf({ ...setting, task: group, locate });
  writeLevels(frame, tiles.enter);
  frame.repeat(new Set([...loop.writes.map(homeOf), ...tiles.spilt.offsets.keys()]), () => {
    writeLevels(frame, tiles.pass);
    return agree(load(shared.pointer, locate(tiles.flag.buffer).start.constant));
  });
  writeLevels(frame, tiles.leave);
}

export const loopJobs = (loop: Loop): Job[] =>
  loop.stretches.map((tiles) => ({
    name: `${loop.name} in ${tiles.count} workgroups, ${tiles.pass.length} levels a pass`,
    // The count of passes is not known, so this is the work of one.
    flops: tiles.count * chainsOf(tiles).reduce((sum, { head }) => sum + (head?.flops ?? 0), 0),
    groups: tiles.count,
    sharedFloats: LOOP_WORKSPACE + tiles.shared.size,
    buffers: [...loop.reads, ...loop.writes],
    write: (setting, group) => writeLoop(setting, loop, tiles, group),
  }));
