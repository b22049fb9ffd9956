import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, expect, test } from '@jest/globals';
import { root } from '../scripts/packages.js';
import { examplesIn, withoutTypes } from './examples.js';
import { pages, textOf } from './manual.js';

const packages = readdirSync(join(root, 'packages'));
const blocks = pages.flatMap((page) =>
  examplesIn(textOf(page)).map(({ line, code }) => ({ place: `${page}:${line}`, code })),
);

/** A project in which the built packages and their peer are installed. Each block gets an empty folder in it. */
const project = mkdtempSync(join(tmpdir(), 'pnode-docs-'));
const installed = [
  ...packages.map((name) => [`@pnode/${name}`, `packages/${name}`]),
  ['@tensorflow/tfjs-core', 'packages/tensor/node_modules/@tensorflow/tfjs-core'],
];
for (const [name, source] of installed) {
  const link = join(project, 'node_modules', name);
  mkdirSync(dirname(link), { recursive: true });
  symlinkSync(realpathSync(join(root, source)), link, 'junction');
}
afterAll(() => rmSync(project, { recursive: true }));

test.concurrent.each(blocks)('the example at $place runs', async ({ code }) => {
  const cwd = mkdtempSync(join(project, 'example-'));
  const module = `${cwd}.mjs`;
  writeFileSync(module, withoutTypes(code));
  await expect(promisify(execFile)(process.execPath, [module], { cwd, timeout: 100_000 })).resolves.toBeDefined();
});
