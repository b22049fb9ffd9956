import { mkdirSync, writeFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import {
  decodeRun,
  decodeRuns,
  decodeSeries,
  encodeNpy,
  encodeRun,
  encodeRunTable,
  encodeVtk,
  type Run,
} from '@pnode/io';
import { readRun } from '@pnode/io/node';
import { zipSync } from 'fflate';
import { loadHdf5 } from '../src/node/hdf5.js';
import { counting, countRefusals, damagedCopies, fixture, temporaryFolder } from './support.js';

const at = temporaryFolder();
const bytesOf = (text: string) => new TextEncoder().encode(text);
const run: Run = {
  mu: { k: 1 },
  t: counting(2).data,
  u: counting(12).data,
  shape: [2, 3, 2],
  channels: ['a', 'b'],
  geometry: { kind: 'mesh', dimension: 2, points: counting(6).data, at: 'points' },
};

test.each([
  ['a.npz', encodeRun(run)],
  ['packed.npz', zipSync({ 't.npy': encodeNpy(counting(2)), 'w.npy': encodeNpy(counting(9, 2)) })],
  ['a.npy', encodeNpy(counting(5, 2))],
  ['a.mat', fixture('space-first.mat')],
  ['plain.mat', fixture('plain.mat')],
  ['solution.mat', fixture('solution.mat')],
  ['a.csv', encodeRunTable(run)],
])('damage to %s gives a run or a DataError', async (name, bytes) => {
  const copies = damagedCopies(bytes, 150);
  expect(await countRefusals(copies, (copy) => decodeRun(copy, name))).toBeGreaterThan(20);
  expect(await countRefusals(copies, (copy) => decodeSeries(copy, name))).toBeGreaterThan(20);
});

test.each([0, 1, 2])('damage to file %d of a VTK series gives a run or a DataError', async (which) => {
  const files = [...encodeVtk(run, 'a.pvd'), { name: 'params.csv', bytes: bytesOf('file,k\na.pvd,1') }];
  const read = (bytes: Uint8Array) => decodeRuns(files.with(which, { ...files[which], bytes }));
  expect(await countRefusals(damagedCopies(files[which].bytes, 100), read)).toBeGreaterThan(20);
});

test('a small archive may not unpack to a large run', () => {
  const header = Buffer.from(encodeNpy(counting(0)))
    .toString('latin1')
    .replace('<f8', '|u1')
    .replace('(0,), }        ', '(3000, 4000), }');
  const bomb = zipSync({ 'u.npy': Buffer.concat([Buffer.from(header, 'latin1'), Buffer.alloc(12e6)]) }, { level: 1 });
  expect(() => decodeRun(bomb, 'a.npz')).toThrow('unpacks to 96000000 bytes, over the limit');
});

const image = (extent: string, values: string) =>
  `<VTKFile type="ImageData"><ImageData><Piece Extent="${extent}"><PointData>` +
  `<DataArray type="Float64" Name="u" format="ascii">${values}</DataArray></PointData></Piece></ImageData></VTKFile>`;
const collection = (...files: string[]) =>
  `<VTKFile type="Collection"><Collection>${files.map((file, i) => `<DataSet timestep="${i}" file="${file}"/>`).join('')}</Collection></VTKFile>`;

test.each([
  [collection('../outside.vti'), 'outside its folder'],
  [collection(at('outside.vti')), 'outside its folder'],
  [collection('a.pvd'), `holds VTK's "Collection"`],
  [collection('step.vti', 'step.vti'), 'lists "step.vti" twice'],
  [image('0 1 0 0 0 0', '1 2').replace(/<Piece.*<\/Piece>/, '$&$&'), 'its grid has 2 pieces'],
  [`<VTKFile>${'<a>'.repeat(1e5)}`, '32 deep'],
  [`<!DOCTYPE a [<!ENTITY one "1 2">]>${image('0 1 0 0 0 0', '&one;')}`, 'damaged at line 1'],
  [image('0 9999 0 9999 0 0', '1 2'), 'unpacks to 800000000 bytes'],
  [image('0 2 0 0 0 0', '1.0 2.0'), 'truncated or damaged'],
])('hostile VTK file %# is refused', async (text, message) => {
  mkdirSync(at('in'), { recursive: true });
  for (const name of ['outside.vti', 'in/step.vti']) writeFileSync(at(name), image('0 1 0 0 0 0', '1 2'));
  writeFileSync(at('in/a.pvd'), text);
  await expect(readRun(at('in/a.pvd'))).rejects.toThrow(message);
});

test('the HDF5 library is held to its allowance of memory and time', async () => {
  const { module, guard } = await loadHdf5();
  const claim = (bytes: number) => guard(() => module._malloc(1e8), { seconds: 60, bytes });
  expect(claim(9e7)).toBe(0);
  expect(claim(2e8)).toBeGreaterThan(0);
  const spin = () => {
    for (;;) module._free(module._malloc(8));
  };
  expect(() => guard(spin, { seconds: 0.05, bytes: 0 })).toThrow('timed out');
});
