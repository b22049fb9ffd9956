import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const pathOf = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));

/** The command that runs one of this package's modules, such as `solve/time.js`, as this process was run. */
export const ownScript = (name: string): string[] => [process.execPath, ...process.execArgv, pathOf(name)];

/** The command that runs a script of `peers/` under the interpreter that PNODE_PYTHON names. */
export const peerScript = (name: string): string[] => [
  process.env.PNODE_PYTHON ?? 'python3',
  pathOf(`../peers/${name}`),
];

/** The JSON that a command prints, with its linear algebra held to one thread. */
export function jsonOnOneThread<Result>([program, ...args]: readonly string[]): Result {
  const env = { ...process.env, OMP_NUM_THREADS: '1', OPENBLAS_NUM_THREADS: '1' };
  return JSON.parse(execFileSync(program, args, { env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] }));
}
