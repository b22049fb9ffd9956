import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import {
  DataError,
  decodeMat,
  decodeSeries,
  encodeNpy,
  encodeNpz,
  encodeRun,
  type SeriesOptions,
} from '../src/index.js';
import { readSeries } from '../src/node/index.js';
import { counting, fixture } from './support.js';

const plain = ({ runs }: ReturnType<typeof decodeSeries>) => runs.map(({ mu, t, u }) => ({ mu, t: [...t], u: [...u] }));
const table = (text: string, options?: SeriesOptions) => decodeSeries(new TextEncoder().encode(text), 'a.csv', options);

describe('a MAT file', () => {
  test.each(['plain.mat', 'packed.mat'])('%s gives what SciPy saved, row-major', (name) => {
    const { counts, single, wave, long, ...rest } = decodeMat(fixture(name));
    expect([counts, wave]).toEqual([counting(2, 3, 4), counting(3, 4)]);
    expect(single.data).toEqual(Float32Array.from(counting(3, 4).data));
    expect(long?.data[399] ?? Math.sin(399)).toBeCloseTo(Math.sin(399), 14);
    expect(rest).toEqual({ 's/a': { shape: [1, 1], data: Float64Array.of(1) } });
  });

  test('is read in the other byte order too', () => {
    const words = [14, 56, 6, 8, 6, 0, 5, 8, 1, 1, 0x10001, 0x61000000, 9, 8, 0x40040000, 0];
    const bytes = new Uint8Array(128 + 4 * words.length);
    bytes.set([1, 0, 0x4d, 0x49], 124);
    words.forEach((word, i) => new DataView(bytes.buffer).setUint32(128 + 4 * i, word));
    expect(decodeMat(bytes)).toEqual({ a: { shape: [1, 1], data: Float64Array.of(2.5) } });
  });

  test('that is damaged, complex or of another version is refused', () => {
    const bytes = fixture('packed.mat');
    expect(() => decodeMat(bytes.subarray(0, -3), 'a.mat')).toThrow(/^a.mat: .*truncated/);
    expect(() => decodeMat(bytes.with(-900, bytes.at(-900)! ^ 1))).toThrow('damaged');
    expect(() => decodeMat(bytes.with(125, 2))).toThrow('version 7.3');
    expect(() => decodeMat(new Uint8Array(5))).toThrow('not a MAT file');
    expect(() => decodeMat(fixture('complex.mat'))).toThrow('"z": it holds complex numbers');
  });

  test('gives arrays or a DataError, whichever byte is changed', () => {
    const bytes = fixture('plain.mat');
    const failures = Array.from(bytes.keys()).flatMap((at) => {
      try {
        decodeMat(bytes.with(at, 0xff));
        return [];
      } catch (error) {
        return [error];
      }
    });
    expect(failures.length).toBeGreaterThan(50);
    expect(failures.filter((error) => !(error instanceof DataError))).toEqual([]);
  });
});

describe('arrays', () => {
  test('with space first are turned, and that is reported', () => {
    const { runs, notes } = decodeSeries(fixture('space-first.mat'), 'a.mat');
    expect(runs[0]).toMatchObject({ shape: [5, 20, 1], t: Float64Array.of(0, 0.5, 1, 1.5, 2) });
    expect(Array.from(runs[0].u.subarray(20, 23))).toEqual([1, 6, 11]);
    expect(notes).toEqual([expect.stringContaining('"usol"'), expect.stringContaining('Axis 1')]);
  });

  test('without times take dt, or say that they lack it', () => {
    const bytes = encodeNpy(counting(2, 3));
    expect(plain(decodeSeries(bytes, 'a.npy', { dt: 2 }))).toEqual([{ mu: {}, t: [0, 2, 4], u: [0, 3, 1, 4, 2, 5] }]);
    expect(decodeSeries(bytes, 'a.npy').notes).toContainEqual(expect.stringContaining('--dt'));
  });

  test('that are square need the axis named', () => {
    const bytes = encodeNpz({ t: counting(2), u: counting(2, 2) });
    expect(() => decodeSeries(bytes, 'a.npz')).toThrow('--time-axis');
    expect(plain(decodeSeries(bytes, 'a.npz', { timeAxis: 1 }))[0].u).toEqual([0, 2, 1, 3]);
  });

  test('that are vectors become columns, and the columns of a run can be chosen', () => {
    const vectors = decodeSeries(encodeNpz({ time: counting(2), p: counting(2), q: counting(2, 1) }), 'a.npz');
    expect(vectors.runs[0]).toMatchObject({ channels: ['p', 'q'], u: Float64Array.of(0, 0, 1, 1) });
    const run = encodeRun({
      mu: { k: 1 },
      t: counting(2).data,
      u: counting(2, 3).data,
      shape: [2, 3],
      channels: ['a', 'b', 'c'],
    });
    expect(plain(decodeSeries(run, 'a.npz', { columns: ['c', 'a'] }))).toEqual([
      { mu: { k: 1 }, t: [0, 1], u: [2, 0, 5, 3] },
    ]);
  });
});

describe('a table', () => {
  test.each([
    't,x\n0,1.5\n0.5,2.5\n',
    'Pendulum, Monday\n\nTime (s);x\r\n0;1,5\r\n0,5;2,5\r\n',
    ',x,time\n0,1.5,0\n1,2.5,0.5\n',
    'T,t [°C]\n0,1.5\n0.5,2.5\n',
    'Zeit\tx\n0\t1.5\n0.5\t2.5\n',
    't,spare,x\n0,,1.5\n0.5,,2.5\n',
    't,x\n0.5,2.5\n0,1.5\n',
    't,x\n0,1.5\n0.25,NaN\n0.3,\n0.5,2.5\n',
  ])('%j is one run', (text) => {
    expect(plain(table(text))).toEqual([{ mu: {}, t: [0, 0.5], u: [1.5, 2.5] }]);
  });

  const two = [
    { mu: { k: 7 }, t: [0, 1], u: [1, 2] },
    { mu: { k: 8 }, t: [0, 1], u: [3, 4] },
  ];
  test('holds several runs and their parameters', () => {
    expect(plain(table('t,k,x\n0,7,1\n1,7,2\n0,8,3\n1,8,4\n'))).toEqual(two);
    expect(plain(table('run,t,k,x\na,0,7,1\nb,0,8,3\na,1,7,2\nb,1,8,4\n'))).toEqual(two);
    const options = { parameters: ['k'], columns: ['x'] };
    expect(plain(table('t,k,x,who\n0,7,1,A\n0,8,3,B\n1,7,2,A\n1,8,4,B\n', options))).toEqual(two);
  });

  test('without times keeps the places of its gaps, and a temperature is no clock', () => {
    expect(plain(table('T,x\n3,1\n2,NA\n5,4\n6,7\n', { dt: 0.5 }))).toEqual([
      { mu: {}, t: [0, 1, 1.5], u: [3, 1, 5, 4, 6, 7] },
    ]);
  });

  test.each<[string, SeriesOptions, string]>([
    ['t,x\n0,1\n2,2\n1,3\n', {}, 'line 4 has the time 1, after 2 on line 3'],
    ['t,x\n0,1\n1,2 m\n', {}, 'line 3, column "x": "2 m" is not a number'],
    ['t,x\n0,1\n1,2\n', { columns: ['y'] }, 'there is no column "y"'],
    ['t,x\n0,1\n1,2\n', { dt: 0.1 }, 'its own times are 1 apart'],
    ['t,x\n', {}, 'no row under line 1'],
    ['0,1\n1,2\n', {}, 'column names'],
  ])('%j with %j is refused', (text, options, message) => {
    expect(() => table(text, options)).toThrow(message);
  });
});

test('a folder gives runs of different lengths with their parameters, and unlike files are refused', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'pnode-'));
  const files = {
    'params.csv': 'file,k\na.csv,1\nb.csv,2\n',
    'a.csv': 't,x\n0,1\n1,2\n',
    'b.csv': 't,x\n0,1\n1,3\n2,5\n',
    'c.csv': 't,y\n0,1\n1,3\n',
  };
  try {
    for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
    expect((await readSeries([folder])).runs).toMatchObject([
      { mu: { k: 1 }, shape: [2, 1] },
      { mu: { k: 2 }, shape: [3, 1] },
    ]);
    await expect(readSeries([folder, join(folder, 'c.csv')])).rejects.toThrow('the state is "y"');
  } finally {
    rmSync(folder, { recursive: true });
  }
});
