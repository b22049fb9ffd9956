import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import type { Run } from '@pnode/io';
import { readBytes, readRun, readRuns, writeBytes, writeParameterTable, writeRun } from '@pnode/io/node';

let folder: string;
const at = (path: string) => join(folder, path);
beforeEach(() => {
  folder = fs.mkdtempSync(join(tmpdir(), 'pnode-io-'));
});
afterEach(() => fs.rmSync(folder, { recursive: true }));

const runOf = (a: number, cells = 3): Run => ({
  mu: { a },
  t: Float64Array.of(0, 1),
  u: new Float64Array(2 * cells).fill(a),
  shape: [2, cells, 1],
});

test("a set of runs reads back with the table's parameters and splits", async () => {
  await writeRun(at('new/a.npz'), runOf(1));
  await writeRun(at('new/b.npz'), runOf(2));
  await writeParameterTable(at('params.csv'), [
    { file: 'new/b.npz', mu: { k: 20 }, split: 'val' },
    { file: 'new/a.npz', mu: { k: 10 } },
  ]);
  expect(await readRuns(folder)).toEqual([
    { ...runOf(2), mu: { k: 20 }, split: 'val', name: at('new/b.npz') },
    { ...runOf(1), mu: { k: 10 }, name: at('new/a.npz') },
  ]);
});

test('a folder from Windows or macOS reads the same', async () => {
  await writeRun(at('Data/Cafe\u0301.npz'), runOf(1));
  await writeRun(at('b.npz'), runOf(2));
  fs.writeFileSync(at('Params.CSV'), 'File;a\r\ndata\\caf\u00e9.NPZ;1\r\nb;2\r\n');
  expect(await readRuns(folder)).toMatchObject([runOf(1), runOf(2)]);
});

test.each([
  ['file,a\na.npz,1\nwide.npz,2', /wide\.npz: u has shape \[2, 4, 1\], but in .*a\.npz it has shape \[2, 3, 1\]/],
  ['file,a\na.npz,1\nother.npz,2', /other\.npz: the channels are "q", but in .*a\.npz they are "p"/],
  ['file,a\na.npz,1\ngone.npz,2', /params\.csv: line 3 lists "gone.npz", but there is no such file/],
  ['file,a\na.npz,1\nx/../a.npz,2', /line 3 lists .* the same file as line 2/],
  ['a,b\n1,2', /there is no column "file" beside "a", "b"/],
])('the table %j is refused with its cause', async (table, message) => {
  await writeRun(at('a.npz'), { ...runOf(1), channels: ['p'] });
  await writeRun(at('other.npz'), { ...runOf(1), channels: ['q'] });
  await writeRun(at('wide.npz'), runOf(2, 4));
  fs.writeFileSync(at('params.csv'), table);
  await expect(readRuns(folder)).rejects.toThrow(message);
});

test('a wrong path is named with its cause', async () => {
  await writeRun(at('a.npz'), runOf(1));
  await expect(readRuns(folder)).rejects.toThrow('there is no params.csv; the folder holds "a.npz"');
  await expect(readRuns(at('a.npz'))).rejects.toThrow('it is a file, but a set of runs is a folder');
  await expect(readRun(at('b.npz'))).rejects.toThrow(`${at('b.npz')}: cannot be read: there is no such file`);
  await expect(readRun(folder)).rejects.toThrow('it is a folder');
  await expect(readBytes(at('a.npz'), 10)).rejects.toThrow('over the limit of 10');
  await expect(writeRun(at('a.mat'), runOf(1))).rejects.toThrow('ends in .npz');
  await expect(writeBytes(folder, Uint8Array.of(1))).rejects.toThrow('cannot be written: it is a folder');
});

test('a refused run leaves the old file whole', async () => {
  await writeRun(at('a.npz'), runOf(1));
  await expect(writeRun(at('a.npz'), { ...runOf(NaN), mu: {} })).rejects.toThrow('u[0, 0, 0] is NaN');
  expect(await readRun(at('a.npz'))).toMatchObject(runOf(1));
});

test('a file is replaced in one step, keeping its permissions and links', async () => {
  fs.writeFileSync(at('model'), 'old', { mode: 0o600 });
  fs.symlinkSync(at('model'), at('latest'));
  const reader = fs.openSync(at('model'), 'r');
  await writeBytes(at('latest'), Buffer.from('new'));
  expect(fs.readFileSync(reader, 'utf8')).toBe('old');
  fs.closeSync(reader);
  expect(fs.readFileSync(at('model'), 'utf8')).toBe('new');
  expect(fs.statSync(at('model')).mode & 0o777).toBe(0o600);
  expect(fs.readdirSync(folder).toSorted()).toEqual(['latest', 'model']);
});
