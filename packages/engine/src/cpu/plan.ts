import type { Programs } from '../device.js';
import type { Node } from '../graph/node.js';
import { homeOf, type Buffer, type Call, type Place } from '../lower/kernel.js';
import { lower, newPlace } from '../lower/lower.js';
import { planArena, toLines } from '../lower/memory.js';
import { groupsOf, sinksOf } from '../lower/program.js';
import { findRegions } from '../lower/regions.js';
import { callsOf, loopGroup, regionGroup, type Batch } from './batch.js';
import { isBatch, phasesOf, type Job, type Phase } from './phases.js';
import { halfVector, type CpuTarget } from './target.js';

/** Programs as kernels, with an address for every buffer. All sizes and addresses count floats. */
export interface Plan {
  readonly programs: ReadonlyMap<string, readonly Phase[]>;
  /** The addresses of the variables and constants. */
  readonly leaves: ReadonlyMap<Node, number>;
  /** From the start of memory; for a scratch buffer, from the start of its thread's scratch. */
  addressOf(buffer: Buffer): number;
  readonly scratch: { readonly start: number; readonly size: number };
  /** How many threads have a scratch. */
  readonly threads: number;
  readonly size: number;
}

/** The start of memory is kept for the threads to talk through. */
const RESERVED_FLOATS = 256;

/** Beyond two, threads take part only while their scratch stays within this in all: 256 MiB. */
const MOST_SCRATCH_FLOATS = 2 ** 26;

const buffersOf = (calls: readonly Call[]): Buffer[] =>
  calls.flatMap(({ operands }) => operands.map((own) => own.buffer));

const callsIn = (job: Job): readonly Call[] => (isBatch(job) ? callsOf(job) : job);

/** What a loop carries in from `enter` is alive through the whole of every pass. */
function scratchMoments({ enter, pass, leave }: Batch): Buffer[][] {
  const each = (calls: readonly Call[]): Buffer[][] => calls.map((call) => buffersOf([call]));
  if (!pass) return each(enter);
  return [...each(enter), ...each(pass.calls), [...buffersOf(enter), pass.flag.buffer], ...each(leave)];
}

export function planPrograms(programs: Programs, target: CpuTarget): Plan {
  const places = new Map<Node, Place>();
  const addresses = new Map<Buffer, number>();
  const leaves = new Map<Node, number>();
  let residentEnd = RESERVED_FLOATS;
  function leaf(node: Node): Place {
    const known = places.get(node);
    if (known) return known;
    const place = newPlace(node.shape, 'resident');
    places.set(node, place);
    leaves.set(node, residentEnd);
    addresses.set(place.buffer, residentEnd);
    residentEnd += toLines(place.buffer.size);
    return place;
  }

  const phases = new Map(
    Object.entries(programs).map(([name, assignments]) => {
      const values = assignments.map(([, value]) => value);
      const groups = groupsOf(values, {
        regions: (nodes) => findRegions(nodes, halfVector(target)),
        region: (region, wanted) => regionGroup(region, wanted, target),
        loop: (node, wanted) => loopGroup(node, wanted, target),
      });
      const steps = lower(sinksOf(assignments, leaf), { life: 'temporary', leaf, groupOf: (node) => groups.get(node) });
      return [name, phasesOf(steps, target)];
    }),
  );

  let [temporarySize, scratchSize] = [0, 0];
  for (const program of phases.values()) {
    const moments = program.map((phase) => buffersOf(phase.flatMap(callsIn)));
    const temporaries = planArena(moments, 'temporary');
    for (const [buffer, offset] of temporaries.offsets) addresses.set(buffer, residentEnd + offset);
    temporarySize = Math.max(temporarySize, temporaries.size);
    for (const batch of program.flat().filter(isBatch)) {
      const scratch = planArena(scratchMoments(batch), 'scratch');
      for (const [buffer, offset] of scratch.offsets) addresses.set(buffer, offset);
      scratchSize = Math.max(scratchSize, scratch.size);
    }
  }
  const start = residentEnd + temporarySize;
  const threads = Math.min(target.threads, Math.max(2, Math.floor(MOST_SCRATCH_FLOATS / scratchSize)));
  return {
    programs: phases,
    leaves,
    addressOf: (buffer) => addresses.get(homeOf(buffer)) ?? NaN,
    scratch: { start, size: scratchSize },
    threads,
    size: start + scratchSize * threads,
  };
}
