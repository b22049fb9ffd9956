import { describe, expect, test } from '@jest/globals';
import { graph, range } from '@pnode/engine';
import fc from 'fast-check';
import {
  createModel,
  integral,
  loadModel,
  mean,
  mergeSurrogates,
  predictQuantities,
  probe,
  quantityNamed,
} from '../src/index.js';
import type { Geometry, Grid, Layout, Mesh, Quantity } from '../src/index.js';
import { applyStencil } from '../src/quantities/stencil.js';
import { decaySurrogate, expectClose, fadingSurrogate, fixture, square } from './support.js';

const layoutOf = (geometry: Geometry | undefined, places: readonly number[]): Layout => ({
  geometry,
  shape: [...places, 1],
  channels: [{ name: 'u' }],
});
const onMesh = (mesh: Mesh): Layout =>
  layoutOf(mesh, [mesh.at === 'cells' ? mesh.cells!.types.length : mesh.points.length / mesh.dimension]);
const sampled = ({ points, dimension }: Mesh, f: (...x: number[]) => number): number[] =>
  range(points.length / dimension).map((i) => f(...points.subarray(i * dimension, (i + 1) * dimension)));
const unit = fc.double({ min: 0, max: 1, noNaN: true });

describe('on a grid', () => {
  const [zs, ys, xs] = [
    [0, 1],
    [2, 0.5, 0],
    [0, 0.1, 0.4, 1],
  ];
  const grid: Grid = {
    kind: 'grid',
    axes: [zs, ys, xs].map((own, i) => ({ name: 'zyx'[i], values: Float64Array.from(own) })),
  };
  const layout = { geometry: grid, shape: [2, 3, 4, 2], channels: [{ name: 'a' }, { name: 'b' }] };
  const f = (x: number, y: number, z: number): number => (1 + 2 * x) * (3 - y) * (1 + z);
  const u = zs.flatMap((z) => ys.flatMap((y) => xs.flatMap((x) => [7, f(x, y, z)])));

  test('probes and integrals are exact for a trilinear field, on uneven and falling axes', () => {
    fc.assert(
      fc.property(unit, unit, unit, (x, y, z) =>
        expect(applyStencil(probe(layout, { channel: 'b', at: [x, 2 * y, z] }), u)).toBeCloseTo(f(x, 2 * y, z), 12),
      ),
      { seed: 1 },
    );
    const values = ['integral(b)', 'mean(b)', 'b#1:0:2', 'b@0.5,1,0'].map((name) =>
      applyStencil(quantityNamed(layout, name), u),
    );
    expectClose(values, [12, 6, f(0.4, 2, 1), 4], 12);
    expect(applyStencil(integral(layout, { channel: 'a', rule: 'midpoint' }), u)).toBeCloseTo(7 * 2 * 3 * 1.35, 12);
  });

  test.each([
    ['b@1.4:0:0', 'x = 1.4 is off the grid, which runs from 0 to 1'],
    ['b@1:0', 'Give 3 finite coordinates'],
    ['b@1::0', 'Give 3 finite coordinates'],
    ['@1:0:0', 'No channel is named. Choose from a, b'],
    ['mean(c)', 'no channel "c"'],
    ['a#0:3:0', '[0, 3, 0] is no index among [2, 3, 4]'],
    ['max(a)', 'is no quantity'],
  ])('%s is refused', (name, message) => expect(() => quantityNamed(layout, name)).toThrow(message));
});

describe('on a mesh', () => {
  const cube = [0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0, 0, 0, 1, 1, 0, 1, 1, 1, 1, 0, 1, 1];
  const cell = (type: number, corners: number[]): Mesh => ({
    kind: 'mesh',
    dimension: 3,
    at: 'points',
    points: Float64Array.from(cube),
    // The vertex marks a boundary, and has no part in an integral.
    cells: {
      connectivity: Int32Array.of(...corners, 0),
      offsets: Int32Array.of(corners.length, corners.length + 1),
      types: Int32Array.of(type, 1),
    },
  });
  const f = (x: number, y: number, z: number): number => 1 + x + 2 * y + 4 * z;

  test.each<[string, Mesh, number, [number, number, number]]>([
    ['line', cell(3, [0, 6]), Math.sqrt(3), [0.5, 0.5, 0.5]],
    ['strip', cell(6, [0, 1, 3, 2]), 1, [0.5, 0.5, 0]],
    ['polygon', cell(7, [0, 1, 6, 7]), Math.SQRT2, [0.5, 0.5, 0.5]],
    ['pixel', cell(8, [0, 1, 3, 2]), 1, [0.5, 0.5, 0]],
    ['quadrilateral', cell(9, [4, 5, 6, 7]), 1, [0.5, 0.5, 1]],
    ['tetrahedron', cell(10, [0, 1, 3, 4]), 1 / 6, [0.25, 0.25, 0.25]],
    ['voxel', cell(11, [0, 1, 3, 2, 4, 5, 7, 6]), 1, [0.5, 0.5, 0.5]],
    ['hexahedron', cell(12, range(8)), 1, [0.5, 0.5, 0.5]],
    ['wedge', cell(13, [0, 3, 1, 4, 7, 5]), 0.5, [1 / 3, 1 / 3, 0.5]],
    ['pyramid', cell(14, [0, 1, 2, 3, 4]), 1 / 3, [3 / 8, 3 / 8, 0.25]],
  ])('a linear field on a %s has its mean at the centroid', (_, mesh, size, at) => {
    const layout = onMesh(mesh);
    const values = [integral(layout), mean(layout), probe(layout, { at })].map((own) =>
      applyStencil(own, sampled(mesh, f)),
    );
    expectClose(values, [size * f(...at), f(...at), f(...at)], 10);
  });

  test('values of cells hold all over them, and there are none off the mesh', () => {
    const layout = onMesh({ ...square, at: 'cells' });
    const quantities = [probe(layout, { at: [0.52, 0.5] }), probe(layout, { at: [0.48, 0.5] }), integral(layout)];
    expect(quantities.map((own) => applyStencil(own, [3, 5]))).toEqual([3, 5, 4]);
    expect(() => probe(layout, { at: [1.2, 0.5] })).toThrow('(1.2, 0.5) is off the mesh');
  });
});

describe('among scattered nodes', () => {
  /** The corners of the unit cube, and nodes strewn inside it. */
  const cloud = (dimension: 1 | 2 | 3, count: number): Mesh => ({
    kind: 'mesh',
    dimension,
    at: 'points',
    points: Float64Array.from(
      range(count).flatMap((i) =>
        range(dimension).map((axis) => (i < 2 ** dimension ? (i >> axis) & 1 : (i * Math.sqrt([2, 3, 5][axis])) % 1)),
      ),
    ),
  });

  test.each([1, 2, 3] as const)('a probe in %iD is exact for a quadratic', (dimension) => {
    const f = (x: number, y = 0, z = 0): number => 1 + x * x - 2 * x * y + y + z * (z - x);
    const mesh = cloud(dimension, 400);
    fc.assert(
      fc.property(
        fc.array(
          unit.map((own) => 0.1 + 0.8 * own),
          { minLength: dimension, maxLength: dimension },
        ),
        (at) =>
          expect(applyStencil(probe(onMesh(mesh), { at }), sampled(mesh, f))).toBeCloseTo(f(at[0], at[1], at[2]), 7),
      ),
      { seed: 1, numRuns: 8 },
    );
    expect(() => probe(onMesh(mesh), { at: range(dimension).map(() => 2) })).toThrow('off the mesh');
  });

  test.each([1, 2] as const)('an integral in %iD is that over their hull', (dimension) => {
    const mesh = cloud(dimension, 2000);
    const bump = sampled(mesh, (...x) => x.reduce((all, own) => all * Math.sin(Math.PI * own), 1) + x[0]);
    expect(applyStencil(integral(onMesh(mesh)), bump)).toBeCloseTo((2 / Math.PI) ** dimension + 0.5, 2);
  });

  test('an integral in 3D needs weights', () => {
    expect(() => integral(onMesh(cloud(3, 9)))).toThrow('Give weights');
    expect(applyStencil(integral(onMesh(cloud(3, 9)), { weights: range(9) }), range(9))).toBe(204);
  });
});

describe('predicted quantities', () => {
  const profile = range(200).map((i) => 1 + i / 199);
  const line: Grid = {
    kind: 'grid',
    axes: [{ name: 'x', values: Float64Array.from(profile, (own) => 2 * (own - 1)) }],
  };
  const fading = (gain: number, latent: number) => fadingSurrogate(profile, [200, 1], line, { gain, latent });
  const model = createModel(mergeSurrogates([fading(0.9, 2), fading(1.1, 3)]));
  const quantities = [probe(model.info, { at: [0.5] }), integral(model.info)];
  const [offsets, sizes] = [
    [10, 20],
    [2.5, 6],
  ];

  test('match the exact solution and its derivatives, for more sets than one batch holds', async () => {
    const sets = range(150).map((i) => ({ k: 1 + i, height: 1 + (i % 3) }));
    const results = await predictQuantities(model, quantities, sets, { derivatives: true });
    for (const {
      mu: { k, height },
      t,
      values,
      derivatives,
      outside,
    } of results) {
      const over = (f: (time: number, i: number) => number): number[] =>
        [...t].flatMap((time) => [f(time, 0), f(time, 1)]);
      expectClose(
        values,
        over((time, i) => offsets[i] + sizes[i] * height * k ** -time),
      );
      expectClose(
        derivatives!.k,
        over((time, i) => -time * sizes[i] * height * k ** (-time - 1)),
      );
      expectClose(
        derivatives!.height,
        over((time, i) => sizes[i] * k ** -time),
      );
      expect(outside).toHaveLength(k > 100 ? 1 : 0);
    }
  });

  test('do not depend on a parameter through an initial state that is given', async () => {
    const [options, mu] = [
      { initial: profile.map((own) => 10 + own), times: [1], derivatives: true },
      { k: 2, height: 2 },
    ];
    const { parts } = createModel(fading(1, 1));
    const [{ values, derivatives, outside }] = await predictQuantities(createModel(parts), quantities, [mu], options);
    expectClose([...values, ...derivatives!.height], [10 + 2.5 / 4, 20 + 6 / 4, 0, 0]);
    expect(outside).toEqual([expect.stringContaining('initial state')]);
  });

  test('of a fitted network agree with whole predictions and their finite differences', async () => {
    const fitted = await loadModel(fixture('format-1'));
    const own = [probe(fitted.info, { index: [2] }), mean(fitted.info)];
    const read = async (rate: number): Promise<number[]> => {
      const { u } = await fitted.predict({ rate }, { times: [0.35] });
      return own.map((quantity) => applyStencil(quantity, u));
    };
    const [{ values, derivatives }] = await predictQuantities(fitted, own, [{ rate: 1.6 }], {
      times: [0.35],
      derivatives: true,
    });
    const [below, above] = [await read(1.59), await read(1.61)];
    expectClose(values, await read(1.6), 5);
    expectClose(
      derivatives!.rate,
      above.map((value, i) => (value - below[i]) / 0.02),
      3,
    );
  });

  test('pass through an encoder that is saved as the identity, and ignore a parameter that never varied', async () => {
    const surrogate = decaySurrogate();
    const same = graph.variable([1, 2]);
    const graphs = {
      ...surrogate.graphs,
      encoder: { inputs: [same], output: same },
      decoder: { inputs: [same], output: same },
    };
    const saved = await loadModel(createModel({ ...surrogate, graphs }).toBytes());
    const [{ derivatives }] = await predictQuantities(saved, [quantityNamed(saved.info, 'q')], [{ rate: 2 }], {
      times: [7],
      derivatives: true,
    });
    expectClose([...derivatives!.rate, ...derivatives!.fixed], [Math.E / 2, 0]);
  });

  test('have a band that adds up those of their values', async () => {
    const band = { level: 0.9, channels: [{ floor: 0.5, time: 0, parameters: 0, spread: 0 }], centres: [], reach: 1 };
    const banded = createModel({ ...model.parts, info: { ...model.info, band } });
    const [result] = await predictQuantities(banded, quantities, [{ k: 2, height: 2 }], { times: [1], band: true });
    expectClose(result.band!, [1, 2]);
  });

  test.each<[Quantity, number, string]>([
    [{ name: 'far', indices: [200], weights: [1] }, 2, '"far" does not fit the model'],
    [quantities[0], 1e-300, 'The prediction diverged at k = 1e-300, height = 2. k = 1e-300 is outside'],
  ])('are refused when they cannot be had', async (quantity, k, message) => {
    await expect(predictQuantities(model, [quantity], [{ k, height: 2 }])).rejects.toThrow(message);
  });
});
