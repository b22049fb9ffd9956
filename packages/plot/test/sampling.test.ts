import { expect, test } from '@jest/globals';
import { sampleGrid, sampleNodes, samplePolygons, type Sampling } from '../src/live/index.js';

const window = { x: [0, 2], y: [0, 1] } as const;
const linear = (x: number, y: number) => 3 + 2 * x - 5 * y;

/** The place and value of every seventh pixel. Outside the geometry the value is undefined. */
function pixelsOf({ columns, rows, taps, index, weight, alpha }: Sampling, values: readonly number[]) {
  return Array.from({ length: Math.floor((columns * rows) / 7) }, (_, k) => {
    const at = 7 * k;
    let value = 0;
    for (let tap = at * taps; tap < (at + 1) * taps; tap++) value += weight[tap] * values[index[tap]];
    const [x, y] = [(2 * ((at % columns) + 0.5)) / columns, 1 - (Math.floor(at / columns) + 0.5) / rows];
    return { x, y, value: alpha[at] > 0 ? value : undefined };
  });
}

test('an uneven grid with a falling axis gives a linear field exactly', () => {
  const [xs, ys] = [
    [0, 0.1, 0.5, 2],
    [1, 0.7, 0],
  ];
  const values = [NaN, ...ys.flatMap((y) => xs.map((x) => linear(x, y)))];
  const pixels = pixelsOf(sampleGrid({ positions: xs, stride: 1 }, { positions: ys, stride: 4 }, window, 1), values);
  expect(pixels.filter(({ x, y, value }) => !(Math.abs(value! - linear(x, y)) < 1e-5))).toEqual([]);
});

test('polygons give a linear field exactly, or the value of their cell, and leave the rest blank', () => {
  const [xs, ys] = [
    [0, 1, 1, 0, 2],
    [0, 0, 1, 1, 0],
  ];
  const polygons = [
    [0, 1, 2, 3],
    [1, 2, 4],
  ];
  const smooth = pixelsOf(
    samplePolygons(xs, ys, window, polygons, 'points'),
    xs.map((x, i) => linear(x, ys[i])),
  );
  const flat = pixelsOf(samplePolygons(xs, ys, window, polygons, 'cells'), [10, 20]);
  const wrong = smooth.filter(({ x, y, value }, k) =>
    x + y > 2 + 1e-9
      ? value !== undefined
      : !(Math.abs(value! - linear(x, y)) + Math.abs(flat[k].value! - (x < 1 ? 10 : 20)) < 1e-4),
  );
  expect(wrong).toEqual([]);
});

test('a pixel takes its nearest node within reach, counting the depth', () => {
  const [xs, ys, depth] = [
    [0.5, 0.9, 1.6],
    [0.5, 0.4, 0.8],
    [0, 0.2, 0.5],
  ];
  const wrong = pixelsOf(sampleNodes(xs, ys, window, 0.4, depth), [0, 1, 2]).filter(({ x, y, value }) => {
    const distances = xs.map((_, i) => Math.hypot(x - xs[i], y - ys[i], depth[i]));
    return Math.abs((value === undefined ? 0.4 : distances[value]) - Math.min(0.4, ...distances)) > 1e-6;
  });
  expect(wrong).toEqual([]);
});
