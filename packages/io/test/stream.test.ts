import * as fs from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { decodeRun, decodeRuns, encodeNpy, encodeNpz, encodeRun, encodeVtk, type Run } from '@pnode/io';
import { openRuns, readRun, readRuns, surveyData, writeRun } from '@pnode/io/node';
import { spillingStores } from '../src/node/scratch.js';
import { counting, temporaryFolder } from './support.js';

const at = temporaryFolder();
const line = (name: string, ...values: number[]) => ({ name, values: Float64Array.from(values) });
const plain = (times: number): Run => ({
  mu: {},
  t: counting(times).data,
  u: counting(times, 6, 2).data,
  shape: [times, 2, 3, 2],
  channels: ['T', '=p'],
});
const gridded = (times: number, end = 2): Run => ({
  ...plain(times),
  geometry: { kind: 'grid', axes: [line('y', 0, 1), line('x', 0, 1, end)] },
});

function setOf(folder: string, files: Record<string, Uint8Array>): string {
  fs.mkdirSync(at(folder));
  for (const [name, bytes] of Object.entries(files)) fs.writeFileSync(at(`${folder}/${name}`), bytes);
  fs.writeFileSync(
    at(`${folder}/params.csv`),
    ['file,k [1/s]', ...Object.keys(files).map((name, i) => `${name},${i}`)].join('\n'),
  );
  return at(folder);
}

describe('a set', () => {
  test('may have runs of different lengths, which share one geometry', async () => {
    const folder = setOf('lengths', { 'a.npz': encodeRun(gridded(2)), 'b.npz': encodeRun(gridded(3)) });
    const [a, b] = await openRuns(folder);
    expect(b).toMatchObject({ shape: [3, 2, 3, 2], mu: { 'k [1/s]': 1 }, units: { parameters: { 'k [1/s]': '1/s' } } });
    expect(b.geometry).toBe(a.geometry);
    expect(b.snapshot(2)).toEqual(plain(3).u.subarray(24));
    expect(() => a.snapshot(2)).toThrow('there is no snapshot 2');
    expect((await surveyData(folder))[1].ranges).toEqual([
      [0, 34],
      [1, 35],
    ]);
  });

  test('reads a snapshot into the memory of one that is given up, and into no other', async () => {
    const [run] = await openRuns(setOf('spare', { 'a.npz': encodeRun(plain(3)) }));
    const [kept, spare] = [run.snapshot(0), run.snapshot(1)];
    const last = run.snapshot(2, spare);
    expect(last.buffer).toBe(spare.buffer);
    expect([kept, last]).toEqual([plain(3).u.subarray(0, 12), plain(3).u.subarray(24)]);
    expect(run.snapshot(2, new Float32Array(3))).toEqual(last);
  });

  test('may hold a mesh in several pieces of one file', async () => {
    const numbers = (text: string) => `<DataArray type="Float64" Name="u" format="ascii">${text}</DataArray>`;
    const piece = (x: number) =>
      `<Piece NumberOfPoints="1"><Points>${numbers(`${x} 0 0`)}</Points><PointData>${numbers(`${2 * x}`)}</PointData></Piece>`;
    const text = `<VTKFile type="UnstructuredGrid"><UnstructuredGrid>${piece(3)}${piece(1)}</UnstructuredGrid></VTKFile>`;
    expect(await readRuns(setOf('pieces', { 'a.vtu': Buffer.from(text) }))).toMatchObject([
      { u: Float64Array.of(6, 2), geometry: { points: Float64Array.of(3, 1) } },
    ]);
  });

  test('may not have different grids, unless coordinates are left out', async () => {
    const folder = setOf('grids', { 'a.npz': encodeRun(gridded(2)), 'b.npz': encodeRun(gridded(2, 3)) });
    await expect(openRuns(folder)).rejects.toThrow(/b\.npz: its coordinates differ from those of .*a\.npz/);
    expect((await readRuns(folder, { points: 'none' })).map(({ geometry }) => geometry)).toEqual([
      undefined,
      undefined,
    ]);
  });

  test('gives snapshots of a space-first array that spans several tiles', async () => {
    const [cells, times] = [300_001, 4];
    const [run] = await openRuns(setOf('tiles', { 'a.npy': encodeNpy(counting(cells, times)) }), { axes: 'xt' });
    for (const n of [3, 0]) {
      expect(run.snapshot(n)).toHaveLength(cells);
      expect(run.snapshot(n).every((own, cell) => own === cell * times + n)).toBe(true);
    }
  });

  test('shows damage by the end of a pass, and a file that changes at once', async () => {
    const bytes = encodeNpz({ t: counting(3), u: counting(3, 50) });
    const folder = setOf('damage', { 'a.npz': bytes.with(700, bytes[700] ^ 1) });
    const [run] = await openRuns(folder);
    expect(() => [0, 1, 2].map((n) => run.snapshot(n))).toThrow('fails its checksum');
    fs.appendFileSync(run.name, ' ');
    expect(() => run.snapshot(0)).toThrow('has changed since it was opened');
  });

  test('is read from files in memory, by path or by name alone', async () => {
    const table = new TextEncoder().encode('file;k\nsub\\A.npz;1\nb.pvd;2,5\n');
    const files = [
      { name: 'runs/Params.csv', bytes: table },
      { name: 'a.npz', bytes: encodeRun(gridded(2)) },
      ...encodeVtk(gridded(3), 'b.pvd'),
    ];
    expect(await decodeRuns(files)).toMatchObject([
      { ...gridded(2), mu: { k: 1 } },
      { ...gridded(3), mu: { k: 2.5 } },
    ]);
    await expect(decodeRuns(files.slice(1))).rejects.toThrow('there is no params.csv');
    await expect(decodeRuns(files.slice(0, 2))).rejects.toThrow('line 3 lists "b.pvd"');
  });
});

test('stores keep their bytes apart, in memory and past the budget', () => {
  const keep = spillingStores(4);
  const stores = [0, 1, 2].map(() => keep(4));
  for (const half of [0, 2])
    stores.forEach((store, i) => store.append(Uint8Array.of(10 * i + half, 10 * i + half + 1)));
  expect(stores.map((store) => [...store.read(1, 3)])).toEqual([
    [1, 2, 3],
    [11, 12, 13],
    [21, 22, 23],
  ]);
});

describe('a written run', () => {
  const units = { time: 's', channels: { T: 'K' } };
  const cells = {
    connectivity: Int32Array.of(0, 1, 2, 2, 1, 0),
    offsets: Int32Array.of(3, 6),
    types: Int32Array.of(5, 5),
  };
  const onCells: Run = {
    ...plain(2),
    u: Float32Array.from(counting(8).data),
    shape: [2, 2, 2],
    geometry: { kind: 'mesh', dimension: 2, points: Float64Array.of(0, 0, 1, 0, 0, 1), cells, at: 'cells' },
  };
  const named: Run = {
    ...plain(2),
    mu: { k: 1 },
    units: { ...units, parameters: { k: 'm' } },
    geometry: { kind: 'grid', axes: [{ ...line('r', 1, 0), unit: 'm' }, line('theta', 0, 1, 5)] },
  };

  test.each<[string, Run]>([
    ['named.npz', named],
    ['cells.npz', onCells],
    ['cells.pvd', onCells],
    ['even.pvd', gridded(2)],
    ['uneven.pvd', gridded(2, 7)],
    ['field.csv', { ...plain(2), units }],
    [
      'states.tsv',
      { mu: {}, t: Float64Array.of(0, 0.1), u: Float64Array.of(1 / 3, -1e-300), shape: [2, 1], channels: ['a,"b'] },
    ],
  ])('%s reads back, without its band', async (file, run) => {
    await writeRun(at(file), { ...run, band: run.u });
    const { notes: _, ...found } = await readRun(at(file));
    expect(found).toEqual({ ...run, name: at(file) });
  });

  test('keeps a formula as text, and must fit its geometry', async () => {
    await writeRun(at('formula.csv'), plain(1));
    expect(fs.readFileSync(at('formula.csv'), 'utf8')).toMatch(/^time,T@0:0,'=p@0:0,/);
    expect(() => decodeRun(encodeRun({ ...gridded(2), shape: [2, 3, 2, 2] }))).toThrow('the grid has the shape [2, 3]');
  });

  test('for ParaView replaces the old set only once the new one is whole', async () => {
    await writeRun(at('set/a.pvd'), gridded(3));
    await writeRun(at('set/a.pvd'), gridded(2));
    const before = fs.readdirSync(at('set'), { recursive: true });
    expect(before).toHaveLength(4);
    // A failure after the first snapshot is written.
    const u = gridded(3).u;
    const failing = Object.assign(u.slice(), {
      subarray(from: number, to: number) {
        if (from === 12) throw new Error('the disk is full');
        return u.subarray(from, to);
      },
    });
    await expect(writeRun(at('set/a.pvd'), { ...gridded(3), u: failing })).rejects.toThrow('the disk is full');
    expect(fs.readdirSync(at('set'), { recursive: true })).toEqual(before);
    expect(await readRun(at('set/a.pvd'))).toMatchObject(gridded(2));
  });
});
