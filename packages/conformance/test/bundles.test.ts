import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from '@jest/globals';
import { bundle } from './bundle.js';

const packages = fileURLToPath(new URL('../..', import.meta.url));
const FOR_NODE = ['bench', 'cli', 'experiments'];

const entryPoints = readdirSync(packages)
  .filter((name) => !FOR_NODE.includes(name))
  .flatMap((name) => {
    const { exports = {} } = JSON.parse(readFileSync(join(packages, name, 'package.json'), 'utf8'));
    const paths = Object.keys(exports).filter((path) => path !== './node');
    return paths.map((path) => join(packages, name, exports[path]['@pnode/source']));
  });

test('every entry point that is not for Node bundles for a page, with no import left over', async () => {
  const { metafile } = await bundle({ entryPoints, splitting: true, outdir: 'out' });
  const imports = Object.values(metafile.outputs).flatMap((output) => output.imports);
  expect(entryPoints).toContain(join(packages, 'train/src/index.ts'));
  expect(imports.filter(({ external }) => external)).toEqual([]);
});

test('one that is for Node does not', async () => {
  const failure = { message: expect.stringContaining('Could not resolve "node:') };
  await expect(bundle({ entryPoints: [join(packages, 'io/src/node/index.ts')] })).rejects.toMatchObject(failure);
});
