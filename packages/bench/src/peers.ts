import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import type { Row } from './measure.js';

const FOLDER = fileURLToPath(new URL('../peers/', import.meta.url));
const WITH_TORCH = ['burgers', 'nozzle', 'flame'];

/** The JSON lines that a command prints. */
export function rowsOf(command: string, args: readonly string[], env = process.env): Row[] {
  const text = execFileSync(command, args, { env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
  return text.split('\n').flatMap((line) => (line.startsWith('{') ? [JSON.parse(line) as Row] : []));
}

/**
 * Times the peers on one family of work, such as `burgers`. They run under the interpreter that PNODE_PYTHON names,
 * on a GPU if it has one; without that, run.sh installs them from conda-forge.
 */
export function timePeers(family: string): Row[] {
  const python = process.env.PNODE_PYTHON;
  if (!python) return rowsOf('bash', [`${FOLDER}run.sh`, family]);
  const scripts = WITH_TORCH.includes(family) ? ['torch_peer.py', 'jax_peer.py'] : ['jax_peer.py'];
  return scripts.flatMap((script) => rowsOf(python, ['-B', FOLDER + script, family]));
}

/** How many times faster than the fastest peer each device is meant to be. */
export const TARGETS: Readonly<Record<string, Readonly<Record<string, number>>>> = {
  'burgers/fixed': { native: 8, wasm: 4, cuda: 10, webgpu: 3 },
  'burgers/adaptive': { native: 10, wasm: 5, cuda: 25, webgpu: 8 },
  'nozzle/fixed': { native: 3, wasm: 1.1, cuda: 5, webgpu: 2 },
  'nozzle/adaptive': { native: 4, wasm: 1.5, cuda: 12, webgpu: 5 },
  'flame/fixed': { native: 3, wasm: 1.1, cuda: 3, webgpu: 2 },
  'flame/adaptive': { native: 3, wasm: 1.1, cuda: 10, webgpu: 6 },
  multistep: { native: 2, wasm: 1, cuda: 2, webgpu: 1 },
  ensemble: { native: 2, wasm: 1, cuda: 20, webgpu: 10 },
};
