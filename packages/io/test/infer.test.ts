import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from '@jest/globals';
import { decodeRun, decodeRuns, encodeNpy, encodeNpz, notesOf, type NumericArray, type ReadOptions } from '@pnode/io';
import { readRun } from '@pnode/io/node';
import fc from 'fast-check';
import { counting, fixture } from './support.js';

type Shapes = Record<string, number[]>;
const arraysOf = (shapes: Shapes) =>
  Object.fromEntries(Object.entries(shapes).map(([key, own]) => [key, counting(...own)]));
const read = (shapes: Shapes, options?: ReadOptions) => decodeRun(encodeNpz(arraysOf(shapes)), 'a.npz', options);
const table = (text: string, options?: ReadOptions) => decodeRun(new TextEncoder().encode(text), 'a.csv', options);

describe('arrays', () => {
  test.each<[Shapes, number[], string?]>([
    [{ t: [5], u: [5, 64] }, [5, 64]],
    [{ t: [5], u: [5, 5] }, [5, 5]],
    [{ t: [5], u: [5, 9, 2], x: [7], other: [5, 99] }, [5, 9, 2]],
    [{ t: [5], u: [5, 9], x: [9] }, [5, 9, 1]],
    [{ t: [5], u: [5, 3, 3, 3], x: [3], y: [3] }, [5, 3, 3, 3], '"tyxc"'],
    [{ t: [5], u: [5, 5], x: [5] }, [5, 5, 1], 'though axis 1 is as long'],
    [{ t: [5], u: [5, 9, 7, 1], x: [9], y: [7] }, [5, 9, 7, 1]],
    [{ t: [5], u: [5, 9, 1], points: [9, 2] }, [5, 9, 1]],
    [{ t: [5], u: [5, 9, 1], x: [9] }, [5, 9, 1]],
    [{ t: [5], x: [5], y: [5], z: [5] }, [5, 3]],
    [{ t: [5], u: [5, 65] }, [5, 65, 1], '"tx"'],
    [{ t: [5], u: [5, 27, 45] }, [5, 27, 45], '"txc"'],
    [{ t: [5], u: [5, 2, 80, 90] }, [5, 80, 90, 2], '"tcyx"'],
    [{ t: [5], u: [5, 8, 1], v: [5, 8, 1] }, [5, 8, 1], 'give --variable u,v'],
    [{ time: [5], heat: [5, 27, 45], energy: [5] }, [5, 27, 45, 1], '"tyx"'],
    [{ t: [5], w: [9, 9, 5], x: [9], y: [9] }, [5, 9, 9, 1], '"yxt"'],
    [{ tspan: [2], t: [5], w: [3, 5] }, [5, 3], 'Axis 1'],
    [{ t_star: [5, 1], w: [3, 5] }, [5, 3], '"t_star"'],
    [{ w: [30, 90] }, [30, 90, 1], 'Axis 0'],
  ])('%j has the shape %j', (...[shapes, shape, note]) => {
    const run = read(shapes);
    expect(run.shape).toEqual(shape);
    expect(run.notes?.join(' ') ?? 'no notes').toContain(note ?? 'no notes');
  });

  test.each<[Shapes, RegExp, ReadOptions, number[]]>([
    [{ a: [9, 3], b: [2, 9] }, /any of "a" \[9, 3\], "b" \[2, 9\].*--variable/, { columns: ['a'] }, [9, 3]],
    [{ t: [5], a: [5, 9], b: [5, 9] }, /any of "a" .* "b"/, { columns: ['b', 'a'] }, [5, 9, 2]],
    [{ t: [5], w: [5, 5] }, /axes 0 and 1 could each hold 5 times.*--time-axis.*--axes/, { axes: 'xt' }, [5, 5, 1]],
    [{ w: [3, 90] }, /no times to tell axes 0 and 1 apart/, { timeAxis: 1 }, [90, 3]],
  ])('%j is a choice, which an option settles', (shapes, message, options, shape) => {
    expect(() => read(shapes)).toThrow(message);
    expect(read(shapes, options).shape).toEqual(shape);
  });

  test.each<[ReadOptions, string]>([
    [{ axes: 'tx' }, 'needs 3 letters'],
    [{ axes: 'txx' }, 'each once'],
    [{ axes: 'xtc' }, 'axis 1 cannot hold 5 times'],
    [{ time: 'clock' }, 'no array "clock"'],
    [{ points: 't' }, 'points are [nodes, 1 to 3]'],
    [{ columns: ['u', 'w'] }, 'cannot be channels of one state'],
    [{ dt: 2 }, 'its own times are 1 apart'],
    [{ variable: 'u' } as ReadOptions, 'there is no option "variable"'],
  ])('the options %j are refused', (options, message) => {
    expect(() => read({ t: [5], u: [5, 9, 2], w: [5, 8, 2] }, options)).toThrow(message);
  });

  const square = (...values: number[]) => ({ shape: [2, 2], data: Float64Array.from(values) });
  const [down, across] = [square(1, 1, 0, 0), square(0, 1, 0, 1)];
  const twice = ({ data }: NumericArray) => ({ shape: [3, 2, 2], data: Float64Array.of(...data, ...data, ...data) });
  const squareRun = (more: Record<string, NumericArray>) =>
    encodeNpz({ t: counting(3), u: counting(3, 2, 2), ...more });

  test.each<[string[], Record<string, NumericArray>]>([
    [['Y', 'X'], { X: across, Y: down }],
    [['X', 'Y'], { X: down, Y: across }],
    [['X', 'Y'], { x: counting(2), y: counting(2), X: down, Y: across }],
    [['X', 'Y'], { X: twice(down), Y: twice(across) }],
    [['X', 'Y'], { u: counting(3, 4, 2, 2), X: down, Y: across }],
    [['x', 'y'], { x: counting(2, 1), y: counting(1, 2) }],
  ])('meshgrid shows the axes of a square to be %j (case %#)', (names, arrays) => {
    expect(decodeRun(squareRun(arrays)).geometry).toMatchObject({ axes: names.map((name) => ({ name })) });
  });

  test('runs of a set agree on the order of their axes, and a guess about any is reported once', async () => {
    const set = (...runs: Uint8Array[]) =>
      decodeRuns([
        { name: 'params.csv', bytes: new TextEncoder().encode('file,k\na,1\nb,2\nc,3') },
        ...runs.map((bytes, i) => ({ name: 'abc'[i], bytes })),
      ]);
    const [xy, ij] = [squareRun({ X: across, Y: square(0, 0, 1, 1) }), squareRun({ Y: across, X: square(0, 0, 1, 1) })];
    await expect(set(xy, xy, ij)).rejects.toThrow('c: the order of the axes is "x, y", but in a it is "y, x"');
    const [timed, untimed] = [{ t: counting(9) }, {}].map((own) => encodeNpz({ ...own, u: counting(9, 2) }));
    expect(notesOf(await set(timed, untimed, untimed))).toEqual([expect.stringContaining('b has no times')]);
  });

  test("the structure of MATLAB's ODE solvers has its times in x", () => {
    expect(decodeRun(fixture('solution.mat'))).toMatchObject({
      t: Float64Array.of(0, 0.5, 2),
      u: Float64Array.of(1, 4, 2, 5, 3, 6),
      shape: [3, 2],
    });
  });

  test('nodes without positions are a mesh, and a stored step spaces the times', () => {
    const run = decodeRun(encodeNpz({ w: counting(3, 4), dt: { data: Float64Array.of(0.5), shape: [] } }), 'a', {
      axes: 'tn',
    });
    expect(run).toMatchObject({ t: Float64Array.of(0, 0.5, 1), shape: [3, 4, 1], geometry: { kind: 'mesh' } });
  });

  test('axes in any order put each value where its indices say', () => {
    const letters = ['t', 'z', 'y', 'x', 'c'];
    const orders = fc.shuffledSubarray([0, 1, 2, 3, 4], { minLength: 5 });
    const property = fc.property(
      orders,
      fc.array(fc.integer({ min: 2, max: 4 }), { minLength: 5, maxLength: 5 }),
      (order, shape) => {
        const stored: NumericArray = counting(...order.map((axis) => shape[axis]));
        // Each stored value is its own offset in the run.
        const data = stored.data.map((_: number, offset: number) => {
          const index = order.map(
            (_axis, k) => Math.floor(offset / counting(...stored.shape.slice(k + 1)).data.length) % stored.shape[k],
          );
          return shape.reduce((sum, length, axis) => sum * length + index[order.indexOf(axis)], 0);
        });
        const run = decodeRun(encodeNpy({ ...stored, data }), 'a.npy', {
          axes: order.map((axis) => letters[axis]).join(''),
        });
        expect({ shape: run.shape, data: run.u }).toEqual(counting(...shape));
      },
    );
    fc.assert(property, { seed: 1, numRuns: 30 });
  });
});

describe('a table', () => {
  test('has units in its titles, and a constant column is a state', () => {
    expect(table('Time (s);T [K];u[0]\n0;1,5;7\n0,5;2;7\n')).toEqual({
      name: 'a.csv',
      mu: {},
      t: Float64Array.of(0, 0.5),
      u: Float64Array.of(1.5, 7, 2, 7),
      shape: [2, 2],
      channels: ['T', 'u[0]'],
      units: { time: 's', channels: { T: 'K' } },
    });
    expect(table('t,T [K],p\n0,1,2\n1,3,4\n', { columns: ['T'] }).u).toEqual(Float64Array.of(1, 3));
    expect(table('T,X\n0,1\n1,2\n5,3\n').t).toEqual(Float64Array.of(0, 1, 5));
  });

  test('whose titles are positions is a field', () => {
    const axes = [{ name: 'x', values: Float64Array.of(0, 0.5, 2) }];
    expect(table('t,0,0.5,2\n0,1,2,3\n1,4,5,6\n')).toMatchObject({ shape: [2, 3, 1], geometry: { axes } });
  });

  test('with a row for each time and place is a grid, or else a mesh', () => {
    expect(table('x [m],t,T [K]\n5,1,4\n2,0,1\n2,1,3\n5,0,2\n')).toMatchObject({
      t: Float64Array.of(0, 1),
      u: Float64Array.of(1, 2, 3, 4),
      shape: [2, 2, 1],
      geometry: { axes: [{ name: 'x', values: Float64Array.of(2, 5), unit: 'm' }] },
      units: { channels: { T: 'K' } },
    });
    expect(table('t,node,x,y,u\n0,1,0,7,2\n0,2,3,4,1\n1,1,0,7,4\n1,2,3,4,3\n')).toMatchObject({
      u: Float64Array.of(1, 2, 3, 4),
      channels: ['u'],
      geometry: { points: Float64Array.of(3, 4, 0, 7) },
    });
    expect(table('t,x,y\n0,0,1\n0,1,2\n1,0,3\n1,1,4\n', { columns: ['y'] }).shape).toEqual([2, 2, 1]);
  });

  test.each([
    ['t,x,u\n0,0,1\n0,5,2\n1,0,3\n', 'there is no row for t = 1, x = 5'],
    ['t,x,u\n0,0,1\n0,5,2\n1,0,3\n1,0,4\n', 'lines 4 and 5 are both for t = 1, x = 0'],
    ['t,x,u\n0,0,1\n0,5,2\n1,0,3\n1,5,\n', 'line 5 has no value in the column "u"'],
    ['t,x,v\n0,1,0\n1,2,0\n0,3,0\n1,4,0\n', 'holds 2 runs'],
    ['t,x\n0,1\n1,NaN\n2,3\n', 'line 3 has no value in the column "x"'],
    ['t,x\n0,1\n1,2\n0,3\n1,4\n', 'holds 2 runs'],
  ])('%j is not a run', (text, message) => {
    expect(() => table(text)).toThrow(message);
  });
});

/** Their licences are their own, so they are kept beside the checkout. */
const DATA = fileURLToPath(new URL('../../../../shared/data', import.meta.url));
(existsSync(DATA) ? describe : describe.skip)("other people's files (skipped without their folder)", () => {
  // The sums, weighted by position, are NumPy's.
  test.each<[string, ReadOptions, number[], number, number]>([
    ['burgers.mat', {}, [101, 256, 1], 10, 137723.45552439228],
    ['Cylinder.mat', { dt: 0.02 }, [5000, 3], 99.98, -23866669.08798438],
    ['ezyrb_snapshots_vx.npy', {}, [59, 3067, 1], 58, 11599163.535146289],
    ['opinf_lstsq_example.npz', { columns: ['data_matrix'] }, [99, 9], 98, -21959.687154743973],
    ['opinf_lstsq_example.npz', { columns: ['lhs_matrix'], timeAxis: 1 }, [99, 8], 98, -477602.24466722476],
  ])('%s with %j', async (file, options, shape, last, sum) => {
    const run = await readRun(join(DATA, file), options);
    expect([run.shape, run.t.at(-1)]).toEqual([shape, expect.closeTo(last, 9)]);
    expect(Float64Array.from(run.u).reduce((total, own, i) => total + own * (i % 97), 0) / sum).toBeCloseTo(1, 10);
  });
});
