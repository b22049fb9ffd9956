import { expect, test } from '@jest/globals';
import { manifestOf, publishedPackages, root } from '../scripts/packages.js';

const TFJS = '@tensorflow/tfjs-core';
const packages = publishedPackages();
const rootManifest = manifestOf(root);

/** The other parties' packages in a field of the published manifests, as sorted `name@range`. */
function needed(field: string, holds: (manifest: typeof rootManifest, name: string) => boolean = () => true): string[] {
  const all = packages.flatMap(({ manifest }) =>
    Object.entries<string>(manifest[field] ?? {})
      .filter(([name]) => !name.startsWith('@pnode/') && holds(manifest, name))
      // pnpm's catalog, which npm cannot read, pins every TensorFlow.js package to one version.
      .map(([name, range]) => `${name}@${range === 'catalog:' ? rootManifest.dependencies[TFJS] : range}`),
  );
  return [...new Set<string>(all)].sort();
}

const declared = (field: string): string[] =>
  Object.entries<string>(rootManifest[field])
    .map(([name, range]) => `${name}@${range}`)
    .sort();

test.each(['dependencies', 'optionalDependencies'])("the root package has the packages' %s, and no others", (field) => {
  expect(declared(field)).toEqual(needed(field));
});

test("the root package has the packages' optional peers, which stay optional", () => {
  const optional = needed('peerDependencies', (manifest, name) => manifest.peerDependenciesMeta?.[name]?.optional);
  expect(declared('peerDependencies')).toEqual(optional);
  expect(Object.keys(rootManifest.peerDependenciesMeta)).toEqual(Object.keys(rootManifest.peerDependencies));
});

const targetsOf = (map: unknown): string[] =>
  typeof map === 'string' ? [map] : Object.values(map ?? {}).flatMap(targetsOf);

test.each(packages)('$manifest.name packs every file that it names', ({ manifest }) => {
  const named = targetsOf([manifest.exports, manifest.imports, manifest.bin]);
  const tops = new Set(named.map((path) => path.replace(/^\.\//, '').split('/')[0]));
  expect(['package.json', ...manifest.files]).toEqual(expect.arrayContaining([...tops]));
  expect(manifest).toMatchObject({ type: 'module', license: 'MIT', engines: rootManifest.engines });
});

test('no library brings a TensorFlow.js of its own', () => {
  const bringing = packages.filter(({ manifest }) => manifest.dependencies?.[TFJS]);
  expect(bringing.map(({ manifest }) => manifest.name)).toEqual(['@pnode/cli']);
});

test('the root package, which alone is installed when a git URL is built, has the types that the packages need', () => {
  const types = needed('devDependencies', (_, name) => name.startsWith('@types/'));
  expect(declared('devDependencies')).toEqual(expect.arrayContaining(types));
});
