import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, expect, test } from '@jest/globals';
import { transformSync } from '@swc/core';

const root = fileURLToPath(new URL('..', import.meta.url));
const packages = readdirSync(join(root, 'packages'));
const pages = [
  'README.md',
  ...packages.map((name) => `packages/${name}/README.md`),
  ...readdirSync(join(root, 'docs')).map((name) => `docs/${name}`),
].filter((page) => page.endsWith('.md') && existsSync(join(root, page)));

/** A block fenced as "ts fragment" is not a whole module, and is left out. */
const blocks = pages.flatMap((page) => {
  const text = readFileSync(join(root, page), 'utf8');
  return [...text.matchAll(/^ *```ts *\r?\n(.*?)^ *```/gms)].map(({ 1: code, index }) => ({
    place: `${page}:${text.slice(0, index).split('\n').length}`,
    code,
  }));
});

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
  writeFileSync(module, transformSync(code, { jsc: { target: 'es2023', parser: { syntax: 'typescript' } } }).code);
  await expect(promisify(execFile)(process.execPath, [module], { cwd, timeout: 100_000 })).resolves.toBeDefined();
});
