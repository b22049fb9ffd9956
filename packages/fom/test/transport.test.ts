import { describe, expect, test } from '@jest/globals';
import { advectionDiffusion, backwardEuler, bdf2, defineProblem, rk4, simulate } from '@pnode/fom';
import type { Nodes, TimeDefinition, Transport } from '@pnode/fom';

const TAU = 2 * Math.PI;
const SHIFTS = { centres: [0.5, 0], both: [0, -1], from: [0, 0], to: [1, 0], neither: [1, 1] };
type Points = Nodes | 'centres';

// u = e^(−t)·sin(2πx + 0.3)·cos(2πy + 0.7), under variable diffusion and wind, with a reaction of −u².
const wave = (x: number, y: number, t: number) => {
  const [sx, cx, sy, cy] = [TAU * x + 0.3, TAU * y + 0.7].flatMap((angle) => [Math.sin(angle), Math.cos(angle)]);
  return { u: Math.exp(-t) * sx * cy, ux: Math.exp(-t) * TAU * cx * cy, uy: -Math.exp(-t) * TAU * sx * sy };
};
const diffusion = (x: number) => 0.2 + 0.1 * Math.sin(TAU * x);
const wind = (x: number) => Math.cos(TAU * x + 1);
const value = { value: (x: number, y: number, t: number) => wave(x, y, t).u };
const gradient = (sign: number, along: 'ux' | 'uy') => ({
  gradient: (x: number, y: number, t: number) => sign * wave(x, y, t)[along],
});

function errorOf(
  dimensions: number,
  cells: number,
  points: Points,
  walls: Transport,
  method = bdf2 as TimeDefinition['method'],
) {
  const equation = advectionDiffusion({
    diffusion,
    velocity: (x) => [wind(x), 0.5].slice(0, dimensions),
    reaction: (w, out) => void (out[0] = -w[0] * w[0]),
    source(x, y, t) {
      const { u, ux, uy } = wave(x, y, t);
      const diffused = 0.1 * TAU * Math.cos(TAU * x) * ux - dimensions * TAU ** 2 * diffusion(x) * u;
      return -u + wind(x) * ux + (dimensions - 1) * 0.5 * uy - diffused + u * u;
    },
    ...walls,
  });
  const [first, extra] = SHIFTS[points];
  const count = cells - extra;
  const axis = { from: 0, to: 1, cells: count, nodes: points === 'centres' ? undefined : points };
  const time = { T: 0.02, steps: method === rk4 ? 200 : cells / 2, method };
  const common = { channels: ['u'], equation, time };
  const { u } =
    dimensions === 1
      ? simulate(defineProblem({ ...common, grid: { x: axis }, initial: (x) => wave(x, 0, 0).u }))
      : simulate(defineProblem({ ...common, grid: { x: axis, y: axis }, initial: (x, y) => wave(x, y, 0).u }));
  const at = (index: number) => (index + first) / cells;
  const exact = (i: number) => wave(at(i % count), dimensions === 1 ? 0 : at(Math.floor(i / count)), 0.02).u;
  return Math.max(...u.slice(-(count ** dimensions)).map((found, i) => Math.abs(found - exact(i))));
}

describe('order on a manufactured solution', () => {
  const [left, right] = [gradient(-1, 'ux'), gradient(1, 'ux')];
  test.each<[string, Points, Transport]>([
    ['values', 'centres', { left: value, right: value }],
    ['gradients', 'centres', { left, right }],
    ['values', 'neither', { left: value, right: value }],
    ['gradients', 'neither', { left, right }],
    ['gradients', 'both', { left, right }],
    ['a value and a gradient', 'to', { left: value, right }],
    ['joined ends', 'from', { periodic: ['x'] }],
    ['joined ends', 'centres', { periodic: ['x'] }],
  ])('is two in 1D with %s on %s', (_, points, walls) => {
    expect(Math.log2(errorOf(1, 256, points, walls) / errorOf(1, 512, points, walls))).toBeCloseTo(2, 1);
  });

  test.each<[string, Points, Transport, TimeDefinition['method']]>([
    ['mixed walls', 'centres', { left: value, right, bottom: gradient(-1, 'uy'), top: value }, bdf2],
    ['a channel', 'to', { periodic: ['x'], bottom: value, top: gradient(1, 'uy') }, bdf2],
    ['a torus', 'centres', { periodic: ['x', 'y'] }, bdf2],
  ])('is two in 2D with %s on %s', (_, points, walls, method) => {
    const order = Math.log2(errorOf(2, 24, points, walls, method) / errorOf(2, 48, points, walls, method));
    expect(Math.abs(order - 2)).toBeLessThan(0.1);
  });

  test('is one with upwind differences, here with explicit steps', () => {
    const error = (cells: number) => errorOf(1, cells, 'centres', { periodic: ['x'], upwind: true }, rk4);
    expect(Math.abs(Math.log2(error(64) / error(128)) - 1)).toBeLessThan(0.1);
  });
});

describe('sparse implicit steps', () => {
  const rate = (cells: number) => (2 * cells * Math.sin(Math.PI / (2 * cells))) ** 2;

  test('are solved at a step thousands of times the explicit limit, for channels that diffuse differently', () => {
    const problem = defineProblem({
      channels: ['fast', 'slow'],
      grid: { x: { from: 0, to: 1, cells: 80 }, y: { from: 0, to: 1, cells: 60 } },
      initial: (x, y) => [Math.cos(Math.PI * x), Math.cos(Math.PI * y)],
      equation: advectionDiffusion({ diffusion: [1, 0.01] }),
      time: { dt: 0.2, steps: 2, method: backwardEuler },
    });
    const { u } = simulate(problem);
    const factors = [rate(80), 0.01 * rate(60)].map((decay) => (1 + 0.2 * decay) ** -2);
    expect(Math.max(...u.slice(-9600).map((found, i) => Math.abs(found - factors[i % 2] * u[i])))).toBeLessThan(1e-10);
  });

  test('serve a right-hand side in 3D from its reach', () => {
    const axis = { from: 0, to: 1, cells: 10 };
    const problem = defineProblem({
      channels: ['u'],
      grid: { x: axis, y: axis, z: axis },
      initial: (x, y, z) => Math.cos(Math.PI * x) * Math.cos(Math.PI * y) * Math.cos(Math.PI * z),
      equation: {
        reach: 1,
        rhs(_t, u, du) {
          for (const stride of [1, 10, 100]) {
            for (let i = 0; i < 1000; i++) {
              if (Math.floor(i / stride) % 10 === 0) continue;
              du[i] += 100 * (u[i - stride] - u[i]);
              du[i - stride] += 100 * (u[i] - u[i - stride]);
            }
          }
        },
      },
      time: { dt: 0.1, steps: 1, method: backwardEuler },
    });
    const { u } = simulate(problem);
    expect(Math.max(...u.slice(-1000).map((found, i) => Math.abs(found * (1 + 0.3 * rate(10)) - u[i])))).toBeLessThan(
      1e-9,
    );
  });
});

test.each<[object, Nodes | undefined, string]>([
  [{ difusion: 1 }, undefined, 'no option "difusion"'],
  [{ diffusion: -1 }, undefined, 'diffusion is -1'],
  [{ diffusion: [1, 2] }, undefined, 'diffusion returned [1,2]; expected a number'],
  [{ velocity: [1, 2] }, undefined, 'for each of the 1 axes'],
  [{ left: 1 }, undefined, 'expected either { value } or { gradient }'],
  [{ left: { value: 1 }, periodic: ['x'] }, undefined, 'there is no left wall'],
  [{ periodic: true }, undefined, 'expected a list of axes'],
  [{ top: { value: 1 } }, undefined, 'no axis y'],
  [{ left: { value: 1 } }, 'both', "cannot be one of the grid's points"],
  [{ periodic: ['x'] }, 'both', 'exactly one of its ends'],
])('the mistake %j is named', (mistake, nodes, message) => {
  const grid = { x: { from: 0, to: 1, cells: 4, nodes } };
  const time = { dt: 0.1, steps: 1, method: rk4 };
  expect(() =>
    simulate(defineProblem({ channels: ['u'], grid, initial: () => 0, equation: advectionDiffusion(mistake), time })),
  ).toThrow(message);
});
