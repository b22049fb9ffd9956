import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, expect, test } from '@jest/globals';
import { publishedPackages, root } from '../../scripts/packages.js';
import { expectReproduces, expectTypeChecks, importing, outside, succeed } from './consumer.js';
import { INSTALL_MS, WITHOUT_COMPILER } from './consumer.js';

const { parent, project } = outside();
const user = project('user');

beforeAll(() => {
  // A repository of the working tree, because the checkout may be shallow, or not a repository at all.
  const repository = join(parent, 'pnode.git');
  succeed(parent, 'git', 'init', '--bare', repository);
  const git = ['git', `--git-dir=${repository}`, `--work-tree=${root}`, '-c', 'user.name=test', '-c', 'user.email='];
  succeed(root, ...git, 'add', '--all');
  succeed(root, ...git, 'commit', '--no-verify', '--no-gpg-sign', '--message=The working tree');
  succeed(user, WITHOUT_COMPILER, 'npm', 'install', '--no-audit', `git+${pathToFileURL(repository).href}`);
}, INSTALL_MS);

test('the command beats the published errors of burgers-1', () => expectReproduces(user, 3e-3), INSTALL_MS);

test('every entry point loads as pnode/…, with its types', () => {
  const modules = publishedPackages().flatMap((own) => own.modules.map((name: string) => name.slice(1)));
  expect(modules).toContain('pnode/ode/float64');
  for (const file of ['all.js', 'all.ts']) writeFileSync(join(user, file), importing(modules));
  succeed(user, process.execPath, 'all.js');
  expectTypeChecks(user, ['all.ts']);
});

test.each(['pnode', '@pnode'])('threads sweep a problem that imports %s/fom, in any folder', (scope) => {
  const source = `import { defineProblem } from '${scope}/fom';
    export default defineProblem({
      parameters: { k: { range: [1, 2] } },
      channels: ['u'],
      initial: () => 1,
      equation: { rhs: (t, u, du, { k }) => du.set([-k * u[0]]) },
      time: { dt: 0.25, T: 1 },
    });`;
  const elsewhere = project(`imports ${scope}`);
  writeFileSync(join(elsewhere, 'decay.ts'), source);
  const sweep = 'simulate decay.ts --grid k=3 --threads 2 --out runs'.split(' ');
  expect(succeed(elsewhere, join(user, 'node_modules/.bin/pnode'), ...sweep)).toContain('Saved 3 runs');
});
