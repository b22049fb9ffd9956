import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { publishedPackages, root } from '../../scripts/packages.js';
import { examplesIn, withoutTypes } from '../examples.js';
import { expectReproduces, expectTypeChecks, importing, outside, succeed } from './consumer.js';
import { INSTALL_MS, PNPM, WITHOUT_COMPILER } from './consumer.js';

const { parent, project } = outside();
const packages = publishedPackages().map((own) => {
  const name: string = own.manifest.name;
  return { ...own, name, tarball: join(parent, `${name.replace('/', '-')}.tgz`) };
});
const tarballs = Object.fromEntries(packages.map(({ name, tarball }) => [name, `file:${tarball}`]));

beforeAll(() => {
  for (const { folder, tarball } of packages) succeed(folder, PNPM, 'pack', '--out', tarball);
}, INSTALL_MS);

/** Installs with the tarballs in the place of a registry. With no hoisting, a package finds only what it declares. */
function installWithPnpm(name: string, dependencies: Record<string, string>): string {
  const folder = project(name, { dependencies, pnpm: { overrides: tarballs } });
  succeed(folder, WITHOUT_COMPILER, PNPM, 'install', '--prefer-offline', '--no-hoist');
  return folder;
}

const SHORT_FIT = [0.2, '--steps', '300'] as const;

test(
  'the command works when npm installs the tarballs, and nothing but koffi runs a script',
  () => {
    const folder = project('npm', { dependencies: tarballs });
    succeed(folder, WITHOUT_COMPILER, 'npm', 'install', '--no-audit');
    expectReproduces(folder, ...SHORT_FIT);

    // koffi's script looks for the binary that the registry brought. It is optional, so it may fail where there is none.
    const lock = JSON.parse(readFileSync(join(folder, 'package-lock.json'), 'utf8'));
    const scripted = Object.entries<{ hasInstallScript?: true }>(lock.packages).filter(
      ([, own]) => own.hasInstallScript,
    );
    expect(scripted).toEqual([['node_modules/koffi', expect.objectContaining({ optional: true })]]);
  },
  INSTALL_MS,
);

test(
  'the command works when pnpm installs its tarball',
  () => {
    expectReproduces(installWithPnpm('pnpm', { '@pnode/cli': tarballs['@pnode/cli'] }), ...SHORT_FIT);
  },
  INSTALL_MS,
);

test.each(packages)('publint finds nothing in $name', ({ tarball }) => {
  expect(succeed(parent, join(root, 'node_modules/.bin/publint'), tarball, '--strict')).toContain('All good');
});

test.each(packages.filter(({ modules }) => modules.length > 0))(
  '$name, installed alone, runs and type-checks the examples in its README',
  ({ name, manifest: { peerDependencies = {}, peerDependenciesMeta = {} }, modules }) => {
    const peers = Object.entries<string>(peerDependencies).filter(([peer]) => !peerDependenciesMeta[peer]?.optional);
    const folder = installWithPnpm(name.replace('/', '-'), { [name]: tarballs[name], ...Object.fromEntries(peers) });
    const installed = join(folder, 'node_modules', name);
    expect(existsSync(join(installed, 'LICENSE'))).toBe(true);

    const examples = examplesIn(readFileSync(join(installed, 'README.md'), 'utf8')).map(({ code }) => code);
    expect(examples).not.toEqual([]);
    const files = [importing(modules), ...examples].map((code, i) => {
      writeFileSync(join(folder, `program-${i}.ts`), code);
      writeFileSync(join(folder, `program-${i}.js`), withoutTypes(code));
      succeed(folder, process.execPath, `program-${i}.js`);
      return `program-${i}.ts`;
    });
    expectTypeChecks(folder, files);
  },
  INSTALL_MS,
);
