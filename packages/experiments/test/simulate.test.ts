import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { burgers, simulate } from '@pnode/fom';
import { readRuns } from '@pnode/io/node';
import { simulateSweep, type SweepOptions } from '../src/simulate.js';

let folder: string;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'pnode-sweep-'));
  mkdirSync(join(folder, 'runs'));
});
afterEach(() => rmSync(folder, { recursive: true }));

const at = (...parts: string[]) => join(folder, ...parts);
const textOf = (...parts: string[]) => readFileSync(at(...parts), 'utf8');
const set = { nx: 8, nt: 4 };

function sweep(table: string, { params = at('table.csv'), ...options }: Partial<SweepOptions> = {}) {
  writeFileSync(params, table);
  return simulateSweep('burgers', { params, out: at('runs'), set, threads: 1, ...options });
}

test('a table gives runs with its splits, and every parameter is recorded', async () => {
  await sweep('mu1,split\n4.5,train\n5,test\n', { set: { ...set, mu2: 0.02 } });
  expect(textOf('runs/params.csv')).toBe('file,mu1,mu2,split\nrun-0.npz,4.5,0.02,train\nrun-1.npz,5,0.02,test\n');
  expect((await readRuns(at('runs')))[1].u).toEqual(simulate(burgers, { ...set, mu1: 5, mu2: 0.02 }).u);
});

test('the table may name the files', async () => {
  await sweep('file,mu1\nlow/a.npz,4.5\nparams.csv,5\n');
  expect((await readRuns(at('runs'))).map(({ name }) => name)).toEqual([
    at('runs/low/a.npz'),
    at('runs/params.csv.npz'),
  ]);
});

test.each(['../a.npz', 'b/../../a', '..\\a.npz', 'C:\\a.npz', 'absolute'])('the file %s is refused', async (cell) => {
  const file = cell === 'absolute' ? at('a.npz') : cell;
  await expect(sweep(`file,mu1\nfine,4\n${file},5\n`)).rejects.toThrow(
    /table\.csv: line 3 .* outside the output folder/,
  );
  expect(readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort()).toEqual(['runs', 'table.csv']);
});

test.each([
  ['file,mu1\na,4\nA.npz,5\n', /line 3 .* the same as line 2/],
  ['mu1,nx\n4,8\n', /"nx" is a column, and is also set/],
  ['mu3\n4\n', /table\.csv, line 2: .* no parameter or setting "mu3"/],
])('the table %j is refused', async (table, message) => {
  await expect(sweep(table)).rejects.toThrow(message);
});

test('a sweep can be repeated and extended, and the earlier table is kept', async () => {
  await sweep('mu1\n4\n');
  expect((await sweep('mu1\n4\n')).previousTable).toBeUndefined();
  expect((await sweep('mu1\n4\n5\n')).previousTable).toBe(at('runs/params.old.csv'));
  expect(readdirSync(at('runs'))).toEqual(['.finished', 'params.csv', 'params.old.csv', 'run-0.npz', 'run-1.npz']);
});

test('a different run is replaced only by force, and no table is left describing the wrong runs', async () => {
  await sweep('mu1\n4\n');
  const before = await readRuns(at('runs'));
  await expect(sweep('mu1\n5\n')).rejects.toThrow(/run-0\.npz: holds a different run/);
  expect(await readRuns(at('runs'))).toEqual(before);
  await expect(sweep('mu1,mu2\n5,0\n5,100\n', { force: true })).rejects.toThrow('line 3');
  expect(textOf('runs/params.old.csv')).toBe('file,mu1,mu2\nrun-0.npz,4,0.015\n');
  expect(textOf('runs/params.csv')).toBe('file,mu1,mu2\nrun-0.npz,5,0\n');
});

test.each([
  ['file,mu1,notes\na,4,mine\n', 'params.csv'],
  ['mu1,notes\n4,mine\n', 'params.old.csv'],
])("the folder's own table %j survives as %s", async (table, name) => {
  await sweep(table, { params: at('runs/params.csv') });
  expect(textOf('runs', name)).toBe(table);
  expect(await readRuns(at('runs'))).toHaveLength(1);
});

test('only a file that is the same run is skipped', async () => {
  await sweep('mu1\n4\n5\n');
  expect((await sweep('mu1\n4\n5\n6\n')).skipped).toBe(2);
  writeFileSync(at('runs/run-0.npz'), readFileSync(at('runs/run-1.npz')));
  expect((await sweep('mu1\n4\n5\n6\n', { force: true })).skipped).toBe(2);
  expect((await readRuns(at('runs')))[0].u).toEqual(simulate(burgers, { ...set, mu1: 4 }).u);
  await expect(sweep('mu1\n4\n', { set: { ...set, nt: 5 } })).rejects.toThrow('holds a different run');
});

test('a grid or a hypercube takes the place of a table', async () => {
  const common = { set, threads: 1 };
  const grid = await simulateSweep('burgers', { ...common, out: at('grid'), grid: { mu1: 2, mu2: [0, 0.01] } });
  expect(grid.runs.map(({ mu }) => mu)).toEqual([4.25, 5.5].flatMap((mu1) => [0, 0.01].map((mu2) => ({ mu1, mu2 }))));
  await simulateSweep('burgers', { ...common, out: at('cube'), hypercube: 3, vary: { mu1: [3, 6] } });
  const runs = await readRuns(at('cube'));
  expect(new Set(runs.map(({ mu }) => `${Math.floor(mu.mu1)} ${mu.mu2}`))).toEqual(
    new Set(['3 0.015', '4 0.015', '5 0.015']),
  );
  await expect(simulateSweep('burgers', { out: at('none') })).rejects.toThrow(
    'exactly one of params, grid and hypercube',
  );
});
