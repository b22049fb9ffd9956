import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { afterAll, expect } from '@jest/globals';

/** The built command, as users run it. */
export const BIN = fileURLToPath(new URL('../bin/pnode.js', import.meta.url));

export interface Outcome {
  readonly status: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

export async function outcomeOf(child: ChildProcessWithoutNullStreams): Promise<Outcome> {
  const [[status], stdout, stderr] = await Promise.all([once(child, 'close'), text(child.stdout), text(child.stderr)]);
  return { status, stdout, stderr };
}

/** A temporary folder, and ways to run the command in it. A line is split at its spaces. */
export function workplace() {
  const parent = mkdtempSync(join(tmpdir(), 'pnode-cli-'));
  afterAll(() => rmSync(parent, { recursive: true }));
  const cwd = join(parent, "a user's folder");
  mkdirSync(cwd);
  const start = (line: string, env: NodeJS.ProcessEnv = {}) =>
    spawn(process.execPath, [BIN, ...line.split(' ')], { cwd, env: { ...process.env, ...env } });
  const pnode = (line: string, env?: NodeJS.ProcessEnv) => outcomeOf(start(line, env));
  async function succeed(line: string, env?: NodeJS.ProcessEnv): Promise<Outcome> {
    const outcome = await pnode(line, env);
    expect(outcome).toEqual({ ...outcome, status: 0 });
    return outcome;
  }
  const json = async (line: string, env?: NodeJS.ProcessEnv) =>
    JSON.parse((await succeed(`${line} --json`, env)).stdout);
  return { parent, at: (name: string) => join(cwd, name), start, pnode, succeed, json };
}

/** An environment in which Node runs `source` before the command. */
export const preloading = (source: string): NodeJS.ProcessEnv => ({
  NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(source)}`,
});
