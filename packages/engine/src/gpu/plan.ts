import type { Programs } from '../device.js';
import type { Node } from '../graph/node.js';
import { range } from '../graph/shape.js';
import type { Shader } from '../kernel/workgroup.js';
import { homeOf, type Buffer, type Place } from '../lower/kernel.js';
import { lower, newPlace } from '../lower/lower.js';
import { planArena } from '../lower/memory.js';
import { groupsOf, sinksOf } from '../lower/program.js';
import { findRegions } from '../lower/regions.js';
import { chainJob, loopJobs, type Job } from './jobs.js';
import { bundlesOf, groupsIn, shaderOf, type Bundle, type Location } from './launches.js';
import { levelsOf } from './levels.js';
import { loopGroup, type Loop } from './loop.js';
import { regionGroup, type Tiled } from './region.js';
import { largestOf, rowMajor } from './row-tiles.js';
import type { GpuTarget } from './target.js';

/** One start of a kernel. It begins when the launch before it has ended. */
export interface Launch {
  /** For profiles. */
  readonly name: string;
  readonly flops: number;
  /** Which of the plan's kernels, and its arguments. */
  readonly kernel: number;
  readonly tile: number;
  readonly banks: readonly number[];
  readonly groups: number;
}

/** Programs as launches over banks of memory, which must start as zeros. */
export interface GpuPlan {
  /** The size of each bank, in floats. */
  readonly banks: readonly number[];
  /** Where the variables and constants lie. */
  readonly leaves: ReadonlyMap<Node, Location>;
  /** Source text. Each names its function `kernel`. */
  readonly kernels: readonly string[];
  readonly programs: ReadonlyMap<string, readonly Launch[]>;
}

/** Levels of jobs that run once for each of `tiles`. What is `pinned` must stay in memory from the first to the last. */
interface Section {
  readonly tiles: number;
  readonly levels: readonly (readonly Job[])[];
  readonly pinned: readonly Buffer[];
}

/** Lowers a program. Batches whose arrays would be above `tileFloats` are tiled. */
function sectionsOf(
  assignments: Programs[string],
  leaf: (node: Node) => Place,
  tileFloats: number,
  target: GpuTarget,
): Section[] {
  const groups = groupsOf<Tiled | Loop>(
    assignments.map(([, value]) => value),
    {
      regions: (nodes) => findRegions(nodes, 2).filter(({ rules }) => largestOf(rules) > tileFloats),
      region: (region, wanted) => regionGroup(region, wanted, tileFloats, target),
      loop: (node, wanted) => loopGroup(node, wanted, target),
    },
  );
  const scope = { life: 'temporary', leaf, groupOf: (node: Node) => groups.get(node), rowAxisOf: rowMajor } as const;
  const isPrivate = ({ life }: Buffer): boolean => life === 'temporary';
  return levelsOf(lower(sinksOf(assignments, leaf), scope), { target, inLoop: false, isPrivate }).flatMap((level) => {
    const jobs: Job[] = [];
    const sections: Section[] = [{ tiles: 1, levels: [jobs], pinned: [] }];
    for (const step of level) {
      if (step.kind === 'chain') jobs.push(chainJob(step, target));
      else if (step.form === 'loop') jobs.push(...loopJobs(step));
      else {
        for (const { count, levels } of step.stretches) {
          const own = levels.map((chains) => chains.map((chain) => chainJob(chain, target)));
          sections.push({ tiles: count, levels: own, pinned: [...step.reads, ...step.writes] });
        }
      }
    }
    return sections;
  });
}

interface Layout extends Pick<GpuPlan, 'banks' | 'leaves'> {
  readonly programs: ReadonlyMap<string, readonly { readonly tiles: number; readonly bundles: readonly Bundle[] }[]>;
  readonly locate: (buffer: Buffer) => Location;
}

const mebibytes = (floats: number): string => `${Math.ceil(floats / 2 ** 18)} MiB`;

/** Gives every buffer an address; or says why the programs do not fit. */
function layOut(programs: Programs, tileFloats: number, target: GpuTarget): Layout | string {
  const places = new Map<Node, Place>();
  function leaf(node: Node): Place {
    places.set(node, places.get(node) ?? newPlace(node.shape, 'resident'));
    return places.get(node) as Place;
  }
  const lowered = Object.entries(programs).map(
    ([name, own]) => [name, sectionsOf(own, leaf, tileFloats, target)] as const,
  );
  const timelines = lowered.map(([, sections]) =>
    sections.flatMap(({ levels, pinned }) => [
      pinned,
      ...levels.map((jobs) => jobs.flatMap((job) => job.buffers)),
      pinned,
    ]),
  );
  const residents = [...places.values()].map(({ buffer }) => buffer);
  const largest = [...residents, ...timelines.flat(2)].reduce((most, { size }) => Math.max(most, size), 0);
  if (largest > target.bankFloats) {
    return `an array of ${mebibytes(largest)}, and this GPU allows ${mebibytes(target.bankFloats)} for one`;
  }

  const banks: number[] = [];
  const locations = new Map<Buffer, Location>();
  function settle(moments: readonly (readonly Buffer[])[], life: Buffer['life'], firstBank: number): void {
    for (const [buffer, start] of planArena(moments, life, target.bankFloats).offsets) {
      const [bank, offset] = [firstBank + Math.floor(start / target.bankFloats), start % target.bankFloats];
      locations.set(buffer, { bank, offset });
      banks[bank] = Math.max(banks[bank] ?? 0, offset + buffer.size);
    }
  }
  settle([residents], 'resident', 0);
  const residentBanks = banks.length;
  for (const moments of timelines) settle(moments, 'temporary', residentBanks);
  const needed = banks.reduce((sum, size) => sum + size, 0);
  if (needed > target.memoryFloats)
    return `${mebibytes(needed)}, and this GPU has ${mebibytes(target.memoryFloats)} free`;

  const locate = (buffer: Buffer): Location => locations.get(homeOf(buffer)) as Location;
  const bundled = new Map(
    lowered.map(([name, sections]) => [
      name,
      sections.map(({ tiles, levels }) => ({
        tiles,
        bundles: levels.flatMap((jobs) => bundlesOf(jobs, locate, target)),
      })),
    ]),
  );
  if ([...bundled.values()].flat().some(({ bundles }) => bundles.some((own) => own.banks.length > target.mostBanks))) {
    return `more than the ${target.mostBanks} buffers of ${mebibytes(target.bankFloats)} that a kernel can reach on this GPU`;
  }
  const leaves = new Map([...places].map(([node, { buffer }]) => [node, locate(buffer)]));
  return { banks, leaves, programs: bundled, locate };
}

/** Arrays of this size fill any GPU, so a larger tile would only take more memory. */
const LARGEST_TILE = 2 ** 26;

/** Tries smaller and smaller tiles until the programs fit. */
function fit(programs: Programs, target: GpuTarget): Layout {
  let made: Layout | string = '';
  for (const shrink of [1, 4, 16, 64, 256]) {
    made = layOut(programs, Math.min(LARGEST_TILE, target.bankFloats, target.memoryFloats / 2) / shrink, target);
    if (typeof made !== 'string') return made;
  }
  throw new RangeError(`This needs ${made}. Use fewer runs, times or solver steps at once, or a CPU device.`);
}

/** Schedules programs for a GPU. `print` gives the source of a kernel; equal kernels stand once. */
export function planForGpu(programs: Programs, target: GpuTarget, print: (shader: Shader) => string): GpuPlan {
  const layout = fit(programs, target);
  const kernels = new Map<string, number>();
  function launchOf(bundle: Bundle, tiles: number): Omit<Launch, 'tile'> {
    const { jobs, banks } = bundle;
    const source = print(shaderOf(bundle, tiles, layout.locate, target));
    const kernel = kernels.get(source) ?? kernels.size;
    kernels.set(source, kernel);
    const name =
      jobs.length > 2 ? `${jobs[0].name}; and ${jobs.length - 1} more` : jobs.map((job) => job.name).join('; ');
    return { name, flops: jobs.reduce((sum, job) => sum + job.flops, 0), kernel, banks, groups: groupsIn(jobs) };
  }
  const launches = [...layout.programs].map(([name, sections]): [string, Launch[]] => [
    name,
    sections.flatMap(({ tiles, bundles }) => {
      const each = bundles.map((bundle) => launchOf(bundle, tiles));
      return range(tiles).flatMap((tile) => each.map((launch) => ({ ...launch, tile })));
    }),
  ]);
  return { banks: layout.banks, leaves: layout.leaves, kernels: [...kernels.keys()], programs: new Map(launches) };
}
