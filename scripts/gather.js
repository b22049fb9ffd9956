// Makes the root package, which is what a git URL installs: builds the published packages, copies them as they are into
// dist/node_modules, where they find one another, and writes a module for each entry point, so that `pnode/ode` is
// `@pnode/ode`. Usage: node scripts/gather.js [--unless-workspace]
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { publishedPackages, root } from './packages.js';

const isWorkspace = existsSync(join(root, 'node_modules/.pnpm'));
if (isWorkspace && process.argv.includes('--unless-workspace')) process.exit();

const packages = publishedPackages();

/** Empties the place, and gives its path. */
function clear(...parts) {
  const path = join(root, ...parts);
  rmSync(path, { recursive: true, force: true });
  mkdirSync(dirname(path), { recursive: true });
  return path;
}

// npm has installed the root's dependencies, but knows nothing of pnpm's workspace.
if (!isWorkspace) {
  for (const { folder, manifest } of packages) symlinkSync(folder, clear('node_modules', manifest.name), 'junction');
}
const filters = packages.map(({ manifest }) => `--filter=${manifest.name}`);
execFileSync(process.execPath, [join(root, 'scripts/build.js'), ...filters], { cwd: root, stdio: 'inherit' });

clear('dist');
for (const { folder, manifest, modules } of packages) {
  for (const name of ['package.json', ...manifest.files]) {
    cpSync(join(folder, name), clear('dist/node_modules', manifest.name, name), { recursive: true });
  }
  for (const module of modules) {
    for (const extension of ['.js', '.d.ts']) {
      writeFileSync(clear('dist', module.replace('@pnode/', '') + extension), `export * from '${module}';\n`);
    }
  }
}
