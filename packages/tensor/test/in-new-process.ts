import { execFileSync } from 'node:child_process';

/** What a module prints when Node runs it by itself. `tf` and `pnode`, this package, are imported for it. */
export function printedBy(script: string, env: NodeJS.ProcessEnv = {}): string {
  const imports = `import * as tf from '@tensorflow/tfjs-core'; import * as pnode from './src/index.ts';`;
  const flags = ['--conditions=@pnode/source', '--import=tsx', '--input-type=module'];
  return execFileSync(process.execPath, [...flags, '-e', imports + script], {
    cwd: new URL('..', import.meta.url),
    env: { ...process.env, ...env },
    encoding: 'utf8',
    stdio: 'pipe',
    timeout: 100_000,
  });
}
