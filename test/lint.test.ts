import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, test } from '@jest/globals';
import { root } from '../scripts/packages.js';

/** A package, or a folder in its source, and what it must not import. */
const FORBIDDEN = {
  engine: ['@pnode/tensor', '@tensorflow/tfjs-core', 'node:fs'],
  'engine/native': ['@pnode/io/node'],
  io: ['@pnode/engine', '@tensorflow/tfjs-core', 'node:fs', 'fs'],
  plot: ['@pnode/model', '@tensorflow/tfjs-core'],
  model: ['@pnode/tensor', '@pnode/io', '@tensorflow/tfjs-core', 'node:path'],
  view: ['@pnode/train', '@pnode/ode', '@pnode/phase/tensor', '@tensorflow/tfjs-core', 'node:fs'],
  tensor: ['@pnode/ode/float64'],
  ode: ['@pnode/nets'],
  nets: ['@pnode/ode'],
  fom: ['@pnode/io', '@pnode/phase'],
  phase: ['@pnode/fom', '@pnode/model'],
  train: ['@pnode/io', '@pnode/fom', 'node:fs'],
  experiments: ['@pnode/cli'],
  cli: ['@pnode/train', '@tensorflow/tfjs-core'],
  unheard: ['@pnode/engine'],
};
const ALLOWED = {
  'engine/native': ['node:fs'],
  'io/node': ['node:fs'],
  view: ['@pnode/model', '@pnode/plot'],
  train: ['@pnode/ode/float64', '@tensorflow/tfjs-core'],
  cli: ['@pnode/experiments/analyze/options', 'node:fs'],
};

const filesOf = (imports: Record<string, string[]>) =>
  Object.entries(imports).flatMap(([place, specifiers]) => {
    const [name, inside = ''] = place.split('/');
    return specifiers.flatMap((specifier) => {
      const stem = join('packages', name, 'src', inside, specifier.replace(/\W/g, '-'));
      return [
        { path: `${stem}-static.ts`, code: `export * as all from '${specifier}';` },
        { path: `${stem}-lazy.ts`, code: `export const all: unknown = await import('${specifier}');` },
      ];
    });
  });

test('the linter refuses imports against the arrows, and no others', () => {
  const cwd = mkdtempSync(join(tmpdir(), 'pnode-lint-'));
  copyFileSync(join(root, '.oxlintrc.json'), join(cwd, '.oxlintrc.json'));
  for (const { path, code } of [...filesOf(FORBIDDEN), ...filesOf(ALLOWED)]) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), code);
  }
  const oxlint = join(root, 'node_modules/oxlint/bin/oxlint');
  const { stdout } = spawnSync(process.execPath, [oxlint, '--format=json'], { cwd, encoding: 'utf8' });
  rmSync(cwd, { recursive: true });
  const refused = JSON.parse(stdout).diagnostics.map(({ filename }: { filename: string }) => join(filename));
  expect(new Set(refused)).toEqual(new Set(filesOf(FORBIDDEN).map(({ path }) => path)));
});
