import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { afterAll, expect } from '@jest/globals';
import { root } from '../../scripts/packages.js';

export const PNPM = join(root, 'node_modules/.bin/pnpm');
export const WITHOUT_COMPILER = join(root, '.ci/without-compiler');
export const INSTALL_MS = 600_000;

/** The environment of a user's shell, with no way into the checkout. Settings such as the registry's stay. */
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(NODE_PATH|npm_config_local_pre)/.test(name)),
  ),
  PATH: process.env
    .PATH!.split(delimiter)
    .filter((folder) => !folder.startsWith(root))
    .join(delimiter),
};

const attempt = (cwd: string, [command, ...args]: readonly string[]) =>
  spawnSync(command, args, { cwd, env, encoding: 'utf8', timeout: INSTALL_MS, maxBuffer: 2 ** 26 });

/** Runs a command that must succeed, and gives its output. */
export function succeed(cwd: string, ...command: string[]): string {
  const { status, error, stdout, stderr } = attempt(cwd, command);
  if (status !== 0) throw new Error(`${command.join(' ')} failed in ${cwd}: ${error ?? status}\n${stdout}${stderr}`);
  return stdout;
}

/** A folder outside the checkout, which is removed after the tests, and a way to start empty projects in it. */
export function outside() {
  const parent = mkdtempSync(join(tmpdir(), 'pnode-install-'));
  afterAll(() => rmSync(parent, { recursive: true }), INSTALL_MS);
  function project(name: string, fields: object = {}): string {
    const folder = join(parent, name);
    mkdirSync(folder);
    writeFileSync(join(folder, 'package.json'), JSON.stringify({ private: true, type: 'module', ...fields }));
    return folder;
  }
  return { parent, project };
}

/** Also makes the model's page, whose script is a built file. */
export function expectReproduces(project: string, bound: number, ...options: string[]): void {
  const printed = succeed(project, 'node_modules/.bin/pnode', 'reproduce', 'burgers-1', '--json', ...options);
  const { errors } = JSON.parse(printed) as { errors: number[] };
  expect(errors).toHaveLength(2);
  expect(Math.max(...errors)).toBeLessThan(bound);
  succeed(project, 'node_modules/.bin/pnode', 'view', 'burgers-1.pnode', '--out', 'page.html');
  expect(readFileSync(join(project, 'page.html'), 'utf8')).toContain('<script');
}

/** A program that imports the modules, and fails if one has no exports. */
export const importing = (modules: readonly string[]): string =>
  modules
    .map(
      (name, i) => `import * as m${i} from '${name}';\nif (Object.keys(m${i}).length < 1) throw new Error('${name}');`,
    )
    .join('\n');

/**
 * Type-checks the files strictly, with pnode's declarations, which `skipLibCheck` would pass over. Those of other
 * packages are not held against it: TensorFlow.js's conflict with the DOM's.
 */
export function expectTypeChecks(project: string, files: readonly string[]): void {
  const compilerOptions = {
    strict: true,
    module: 'nodenext',
    target: 'es2023',
    noEmit: true,
    types: ['node'],
    typeRoots: [join(root, 'node_modules/@types')],
  };
  writeFileSync(join(project, 'tsconfig.json'), JSON.stringify({ compilerOptions, files }));
  const { stdout, stderr } = attempt(project, [process.execPath, join(root, 'node_modules/typescript/bin/tsc')]);
  const isForeign = (line: string): boolean =>
    /node_modules\/(?!.*node_modules\/)(?!@?pnode\/)/.test(line.split('(')[0]);
  expect(`${stdout}${stderr}`.split('\n').filter((line) => /^\S/.test(line) && !isForeign(line))).toEqual([]);
}
