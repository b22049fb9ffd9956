import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { beforeAll, describe, expect, test } from '@jest/globals';
import type { Geometry, ReadOptions, Run } from '@pnode/io';
import { openRuns, readRun, readSeries, writeRun } from '@pnode/io/node';
import { countRefusals, damagedCopies, temporaryFolder } from './support.js';

const at = temporaryFolder();
/** Debian's own interpreter, which sees the packages of .ci/io-tools.sh. */
const python = (script: string, ...paths: string[]): string =>
  execFileSync('/usr/bin/python3', [fileURLToPath(new URL(`tools/${script}`, import.meta.url)), ...paths], {
    cwd: at(),
    encoding: 'utf8',
  });
beforeAll(() => void python('write.py'));

const range = <T>(length: number, item: (i: number) => T): T[] => Array.from({ length }, (_, i) => item(i));
const [t, y, x] = [[0, 0.5, 1, 2, 4], range(18, (j) => j / 2), range(20, (i) => 1 + i / 4)];
const snapshot = (n: number) =>
  range(18, (j) => range(20, (i) => [0, 1000].map((c) => 100 * n + 21 * j + i + c))).flat(2);
const grid = { kind: 'grid', axes: [y, x].map((values) => ({ values: Float64Array.from(values) })) };
const mesh = { kind: 'mesh', dimension: 2, points: Float64Array.from(y.flatMap((q) => x.flatMap((p) => [p, q]))) };
const both = { columns: ['a', 'b'] };
const encodings = ['ascii', 'base64', 'appended', 'raw'].flatMap((mode) =>
  ['None', 'ZLib'].flatMap((compressor) => ['UInt32', 'UInt64'].map((header) => `${mode}-${compressor}-${header}.pvd`)),
);

type Case = [file: string, geometry: { kind: string }, options: ReadOptions];
const cases = (files: string[], geometry: Case[1], options: ReadOptions = {}) =>
  files.map((file): Case => [file, geometry, options]);

describe("other programs' files", () => {
  test.each([
    ...cases(
      ['f2', 'f4', 'f8', 'i2', 'u8', 'c8', 'c16', 'space-first'].map((stem) => `${stem}.npz`),
      grid,
    ),
    ...cases(['meshgrid.npz', 'plain.mat', 'packed.mat', 'v73.mat', 'scalars.h5'], grid, both),
    ...cases(['struct.mat', 'struct-packed.mat', 'struct73.mat'], grid, { columns: ['sol.u'] }),
    ...cases(['groups.h5', 'datasets.h5', 'named.h5', 'long.csv'], grid),
    ...cases(['contiguous.h5', 'half.h5', 'chunked.h5', 'scales.h5'], grid),
    ...cases(['NETCDF4.nc', 'NETCDF3_64BIT_OFFSET.nc', 'NETCDF3_64BIT_DATA.nc', 'scipy.nc'], grid),
    ...cases(['vti-points.pvd', 'vti-cells.pvd', 'vtr-points.pvd', 'vtr-cells.pvd'], grid),
    ...cases(['mesh.npz', 'scattered.npz', 'parts.pvd', 'parallel.pvd', ...encodings], mesh),
    ...cases(['bare.npy'], mesh, { points: 'points.npy' }),
    ...cases(['bare.npy'], mesh, { points: 'points.csv', time: 'bare_t.npy' }),
    ...cases(['vtu-cells.pvd'], { kind: 'mesh', at: 'cells' } as Case[1]),
  ])('%s gives the field, whole and in any order', async (file, geometry, options) => {
    writeFileSync(at('params.csv'), `file,k\n${file},1\n`);
    const [run, [stored]] = [await readRun(at(file), options), await openRuns(at(), options)];
    const shape = geometry.kind === 'grid' ? [5, 18, 20, 2] : [5, 360, 2];
    for (const own of [run, stored]) expect(own).toMatchObject({ t: Float64Array.from(t), shape, geometry });
    expect([...run.u]).toEqual(range(5, snapshot).flat());
    for (const n of [3, 0, 4, 1, 2]) expect([...stored.snapshot(n)]).toEqual(snapshot(n));
  });

  test.each(['NETCDF4.nc', 'scipy.nc'])('%s names its channels and units, as a series too', async (file) => {
    const labels = { channels: ['a', 'b'], units: { time: 's', channels: { a: 'K' } } };
    const axes = ['y', 'x'].map((name) => ({ name, unit: 'm' }));
    expect(await readRun(at(file))).toMatchObject({ ...labels, geometry: { axes } });
    expect((await readSeries([at(file)])).runs).toMatchObject([{ ...labels, shape: [5, 18, 20, 2] }]);
  });

  test('the cells of each piece keep their points', async () => {
    expect((await readRun(at('parallel.pvd'))).geometry).toMatchObject({
      cells: { connectivity: Int32Array.of(0, 1, 20, 180, 181, 200), offsets: Int32Array.of(3, 6) },
    });
  });

  test('names of channels and components, and the nodes of a table, are found', async () => {
    for (const file of ['contiguous.h5', 'half.h5']) expect((await readRun(at(file))).channels).toEqual(['a', 'b']);
    expect((await readRun(at('vti-points.pvd'), { columns: ['rank', 'v'] })).channels).toEqual(['rank', 'v_x', 'v_y']);
    const run = await readRun(at('wide.tsv'), { points: 'points.npy' });
    expect(run).toMatchObject({ shape: [5, 360, 1], geometry: mesh });
    expect([...run.u]).toEqual(
      range(5, snapshot)
        .flat()
        .filter((_, i) => i % 2 === 0),
    );
  });

  test.each([
    ['plain.mat', /could be any of "a" \[20, 18, 5\], "b" .* --variable/],
    ['scalars.h5', 'as in --variable a,b'],
    ['samples.h5', 'could be any of "0000/data"'],
    ['adaptive.h5', '"u/1" has shape [18], but "u/0" has [20]'],
    ['cell.mat', '"frames": it is a cell array'],
    ['dates.npz', '"time": the array holds dates'],
    ['pickled.npz', '"sol": the array holds pickled'],
    ['restarted.pvd', 'several files for the time 0'],
    ['masked.nc', 'u[1, 0] is NaN'],
    ['linked.h5', 'in another file, which is not opened'],
    ['virtual.h5', 'in another file, which is not opened'],
    ['external.h5', 'in another file, which is not opened'],
    ['sparse.h5', 'unpacks to 1280000000 bytes, over the limit'],
    ['crumbs.h5', '4000000 chunks, more than the file can hold'],
    ['lzf.h5', 'compression plug-in'],
    ['lz4.pvd', 'compressed by "vtkLZ4DataCompressor"'],
  ])('%s is refused with its cause', async (file, message) => {
    await expect(readRun(at(file))).rejects.toThrow(message);
  });

  test.each([
    'contiguous.h5',
    'groups.h5',
    'NETCDF4.nc',
    'v73.mat',
    'scipy.nc',
    'vtu-cells/0.vtu',
    'ascii-None-UInt32/0.vtu',
  ])('damage to %s gives a run or a DataError', async (file) => {
    const refused = await countRefusals(damagedCopies(readFileSync(at(file)), 30), (bytes) => {
      writeFileSync(at('damaged'), bytes);
      return readRun(at('damaged'), file.endsWith('.mat') ? both : {});
    });
    expect(refused).toBeGreaterThan(3);
  });
});

describe('what is written', () => {
  const name = 'T <"&\'> ρ';
  const u = Float32Array.from(range(24, (i) => i));
  const line = (own: string, ...values: number[]) => ({ name: own, values: Float64Array.from(values) });
  const points = Float64Array.of(0, 0, 1, 0, 2, 0, 0, 1, 1, 1, 2, 1);
  const positions = range(6, (i) => [i % 3, Math.floor(i / 3), 0]);
  const runOn = (geometry: Geometry, ...space: number[]): Run => ({
    mu: { k: 2 },
    t: Float64Array.of(0, 0.5),
    u,
    band: u.map((own) => own / 2),
    shape: [2, ...space, 2],
    channels: [name, 'p'],
    geometry,
  });
  async function readBack(file: string, run: Run) {
    await writeRun(at(file), run);
    return JSON.parse(python('read.py', file))[0];
  }
  const even = runOn({ kind: 'grid', axes: [line('y', 0, 1), line('x', 0, 1, 2)] }, 2, 3);
  const arrays = { [name]: [12, 14, 16, 18, 20, 22], p: [13, 15, 17, 19, 21, 23], 'band(p)': range(6, (i) => 6.5 + i) };

  test('opens in VTK as an image, with each value at its place', async () => {
    expect(await readBack('a & b.pvd', even)).toMatchObject([
      { time: 0 },
      { time: 0.5, type: 'vtkImageData', positions, points: arrays },
    ]);
    const turned = runOn({ kind: 'grid', axes: [line('x', 0, 1, 2), line('y', 0, 1)] }, 3, 2);
    expect((await readBack('turned.pvd', turned))[1]).toMatchObject({
      positions,
      points: { p: [13, 17, 21, 15, 19, 23] },
    });
  });

  test('opens in VTK as an uneven grid, scattered nodes or cells', async () => {
    const uneven = runOn({ kind: 'grid', axes: [line('lat', 0, 1), line('lon', 0, 1, 4)] }, 2, 3);
    expect((await readBack('uneven.pvd', uneven))[1]).toMatchObject({
      type: 'vtkRectilinearGrid',
      positions: positions.map(([p, q]) => [p * p, q, 0]),
      points: arrays,
    });
    const scattered = { kind: 'mesh', dimension: 2, points, at: 'points' } as const;
    expect((await readBack('nodes.pvd', runOn(scattered, 6)))[1]).toMatchObject({
      positions,
      kinds: range(6, () => 1),
      points: arrays,
    });
    const cells = {
      connectivity: Int32Array.from(range(6, () => [0, 1, 3]).flat()),
      offsets: Int32Array.from(range(6, (i) => 3 * i + 3)),
      types: new Int32Array(6).fill(5),
    };
    expect((await readBack('cells.pvd', runOn({ ...scattered, cells, at: 'cells' }, 6)))[1]).toMatchObject({
      kinds: [...cells.types],
      cells: arrays,
    });
  });

  test('opens in NumPy', async () => {
    const stored = await readBack('run.npz', even);
    expect(stored).toMatchObject({ t: [0, 0.5], x: [0, 1, 2], y: [0, 1], channels: [name, 'p'], mu: [2] });
    expect([stored.u[1][1][2], stored.band[1][1][2]]).toEqual([
      [22, 23],
      [11, 11.5],
    ]);
    expect((await readBack('run.csv', even))[1]).toEqual([0.5, ...u.subarray(12), ...even.band!.subarray(12)]);
  });
});
