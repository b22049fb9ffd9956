import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DeviceUnavailableError } from '../device.js';
import type { CSource } from '../kernel/print-c.js';
import { divide, symbolOf, type KeptObject } from './reuse.js';

/** The system's C compiler, set up for this CPU. */
export interface Compiler {
  readonly command: string;
  readonly flags: readonly string[];
  /** Its predefined macros, which name its version and the CPU's features. */
  readonly identity: string;
  readonly instructions: string;
  readonly widths: readonly number[];
  readonly registers: number;
}

/** By the macro that announces each, best first. */
const INSTRUCTION_SETS = [
  {
    macro: '__AVX512VL__',
    instructions: 'AVX-512',
    widths: [16, 8, 4, 1],
    registers: 32,
    flags: ['-mprefer-vector-width=512'],
  },
  { macro: '__AVX2__', instructions: 'AVX2', widths: [8, 4, 1], registers: 16, flags: [] },
  { macro: '__ARM_NEON', instructions: 'NEON', widths: [4, 1], registers: 32, flags: [] },
];
const BASELINE = { instructions: '128-bit vectors', widths: [4, 1], registers: 15, flags: [] };

/** Never `-ffast-math`: the kernels round by adding and subtracting a constant, and rely on NaN. */
const FLAGS = ['-O2', '-fPIC', '-ffp-contract=fast', '-fno-math-errno', '-fno-strict-aliasing', '-fwrapv', '-w'];

/** Finds the compiler that `CC` names, or else `cc`. Words after the first in `CC` are flags, and come last. */
export function findCompiler(): Compiler {
  const [command, ...extra] = (process.env.CC?.trim() || 'cc').split(/\s+/);
  const machine = [process.arch === 'x64' ? '-march=native' : '-mcpu=native', ...extra];
  const probe = spawnSync(command, [...machine, '-dM', '-E', '-x', 'c', '-'], { input: '', encoding: 'utf8' });
  if (probe.status !== 0) {
    const cause = probe.error ? 'was not found' : `failed (${probe.stderr.trim().split('\n')[0]})`;
    throw new DeviceUnavailableError(
      `The native device needs a C compiler, and "${command}" ${cause}. Install GCC or Clang, or name one in CC.`,
    );
  }
  const set = INSTRUCTION_SETS.find(({ macro }) => probe.stdout.includes(`#define ${macro} `)) ?? BASELINE;
  return { ...set, command, flags: [...FLAGS, ...set.flags, ...machine], identity: probe.stdout };
}

/** Compiles each `part*.c` at once and links them. The command and its flags arrive as arguments, never as script. */
const SCRIPT = `
for file in part*.c; do "$@" -c "$file" & jobs="$jobs $!"; done
for job in $jobs; do wait "$job" || failed=1; done
[ -z "$failed" ] && "$@" -shared part*.o -o library.so`;

/** How many object files are kept for later builds. */
const MOST_KEPT = 128;

/** Shares definitions evenly among up to `jobs` translation units. */
function partsOf(definitions: readonly string[], jobs: number): string[][] {
  const count = Math.min(jobs, Math.ceil(definitions.length / 16));
  const parts = Array.from({ length: count }, () => ({ own: [] as string[], size: 0 }));
  for (const definition of definitions.toSorted((a, b) => b.length - a.length)) {
    const shortest = parts.reduce((best, part) => (part.size < best.size ? part : best));
    shortest.own.push(definition);
    shortest.size += definition.length;
  }
  return parts.map(({ own }) => own);
}

/**
 * Builds a shared library in the empty `folder`, on about `jobs` cores, and gives its path. It takes what kernels it can
 * from `kept`, and adds the others to it.
 */
export function compileLibrary(
  source: CSource,
  compiler: Compiler,
  folder: string,
  jobs: number,
  kept: KeptObject[],
): string {
  const { header, reused, fresh, rest } = divide(source, kept);
  const kernels = partsOf(fresh, jobs);
  for (const [i, part] of [...kernels, ...partsOf(rest, jobs)].entries()) {
    writeFileSync(join(folder, `part${i}.c`), [header, ...part].join('\n'));
  }
  reused.forEach(({ bytes }, i) => writeFileSync(join(folder, `part-kept${i}.o`), bytes));
  const built = spawnSync('/bin/sh', ['-c', SCRIPT, 'sh', compiler.command, ...compiler.flags], {
    cwd: folder,
    encoding: 'utf8',
  });
  if (built.status !== 0) {
    const cause = built.error?.message ?? built.stderr.trim().split('\n').slice(0, 3).join(' ');
    throw new DeviceUnavailableError(
      `"${compiler.command}" could not build a library: ${cause}. Mend it, or use wasm.`,
    );
  }
  kernels.forEach((part, i) =>
    kept.push({ symbols: part.map(symbolOf), bytes: readFileSync(join(folder, `part${i}.o`)) }),
  );
  kept.splice(0, kept.length - MOST_KEPT);
  return join(folder, 'library.so');
}
