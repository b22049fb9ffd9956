import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** What a whole process took. The CPU time counts its threads and the C compiler. */
export interface Cost {
  readonly wall_s: number;
  readonly cpu_s: number;
  readonly peak_mb: number;
}

export interface Bench {
  /** An absolute path, for inputs and outputs. */
  readonly folder: string;
  /** Node and its options. */
  readonly node: readonly string[];
}

const beside = (name: string): URL => new URL(name + extname(import.meta.url), import.meta.url);

/** The first word of a command. */
const PROGRAMS: Readonly<Record<string, URL>> = {
  pnode: new URL('../../../cli/bin/pnode.js', import.meta.url),
  call: beside('job'),
};

/** The sum of the times that the shell's `times` prints, such as `0m1.25s`. */
const secondsIn = (times: string): number =>
  [...times.matchAll(/(\d+)m([\d.]+)s/g)].reduce((sum, [, minutes, seconds]) => sum + 60 * +minutes + +seconds, 0);

/** Runs `pnode …` or `call …` in a new process and an empty folder, with nothing compiled yet. */
export function launch({ folder, node }: Bench, [program, ...words]: readonly string[]): Cost {
  const cwd = mkdtempSync(join(folder, 'process-'));
  const command = [...node, '--import', beside('peak').href, fileURLToPath(PROGRAMS[program]), ...words];
  try {
    const started = performance.now();
    const { status, stdout, stderr } = spawnSync('sh', ['-c', '"$@" >/dev/null && times', 'sh', ...command], {
      cwd,
      env: { ...process.env, XDG_CACHE_HOME: cwd },
      encoding: 'utf8',
    });
    const wall = (performance.now() - started) / 1000;
    if (status !== 0) throw new Error(`${[program, ...words].join(' ')} failed:\n${stderr}`);
    const kibibytes = Math.max(...readFileSync(join(cwd, 'peaks'), 'utf8').split('\n').map(Number));
    return { wall_s: wall, cpu_s: secondsIn(stdout), peak_mb: (kibibytes * 1024) / 1e6 };
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
