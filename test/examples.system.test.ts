import { execFile } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, expect, test } from '@jest/globals';

const EXAMPLES = fileURLToPath(new URL('../examples', import.meta.url));
const read = (name: string, file: string): string => readFileSync(join(EXAMPLES, name, file), 'utf8');
const startOf = (name: string): string => JSON.parse(read(name, 'package.json')).scripts.start;

const scratch = mkdtempSync(join(tmpdir(), 'pnode-examples-'));
afterAll(() => rmSync(scratch, { recursive: true }));

/** Options for a small run, and what it prints. The playground is a server, which its own tests start. */
const SMALL: Readonly<Record<string, readonly [options: string, printed: RegExp]>> = {
  'custom-field': ['--cells 12 --steps 20', /^built-in .* test errors \d.*\ngated .* test errors \d/],
  'custom-pde': ['--runs 5 --cells 8 --steps 20', /^Saved out\/bloom\.pnode\. Its relative error .* is \d/],
  'own-runs': ['pulse --steps 20', /^pulse: \d\S+ on fresh runs/],
  paper: ['--experiments burgers-1 --seeds 0 --model pnode --steps 2 --set nx=8,nt=5,T=35', /^Saved .*results\.md/],
  spiral: ['--steps 10', /^step +10: the learned path is off by \d/m],
};

test.each(readdirSync(EXAMPLES))('%s starts from a fresh checkout with the command in its README', (name) => {
  expect(read(name, 'README.md')).toMatch(new RegExp(`^npm (--prefix examples/${name} )?start`, 'm'));
  expect(startOf(name)).toMatch(/^npm --prefix \.\.\/\.\. run -s (build|setup) && /);
  expect([...Object.keys(SMALL), 'playground']).toContain(name);
});

// The set-up before "&&" has been done by now, and doing it again would rewrite files under the other tests.
test.each(Object.entries(SMALL))('%s runs at a small size', async (name, [options, printed]) => {
  const [, program] = / && node (\S+)$/.exec(startOf(name))!;
  const command = [join(EXAMPLES, name, program), ...options.split(' ')];
  const { stdout } = await promisify(execFile)(process.execPath, command, { cwd: scratch });
  expect(stdout).toMatch(printed);
});
