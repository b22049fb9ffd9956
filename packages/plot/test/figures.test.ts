import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { decode } from 'fast-png';
import { DOMParser } from 'linkedom';
import {
  type Figure,
  grid,
  latentErrors,
  lines,
  maps,
  parameterSplits,
  points,
  snapshots,
  toSvg,
} from '../src/index.js';

const parse = (figure: Figure) =>
  new DOMParser().parseFromString(toSvg(figure), 'image/svg+xml') as unknown as Document;
const all = (figure: Figure, selector: string) => [...parse(figure).querySelectorAll(selector)];
const texts = (figure: Figure) => all(figure, 'text').map((element) => element.textContent);
const paths = (figure: Figure, mark = 'line') => all(figure, `svg svg [aria-label="${mark}"] path`);
const images = (figure: Figure) =>
  all(figure, 'image').map((element) => decode(Buffer.from(element.getAttribute('href')!.split(',')[1], 'base64')));
const square = { width: 100, height: 100, x: { domain: [0, 1] }, y: { domain: [0, 1] } } as const;

describe('lines', () => {
  test('a log axis spaces decades evenly, and breaks the line where it cannot show a value', () => {
    const series = [{ x: [0, 0.25, 0.5, 0.75, 1], y: [1, 10, 0, 10, 100] }];
    const figure = lines({ ...square, y: { log: true, domain: [1, 100] }, series });
    expect(paths(figure)[0].getAttribute('d')).toBe('M0,100L25,50M75,50L100,0');
  });

  test('a dense curve is thinned but stays within a fraction of a pixel', () => {
    const curve = (x: number) => 0.5 + 0.4 * Math.sin(12 * x);
    const x = Float64Array.from({ length: 50_001 }, (_, i) => i / 50_000);
    const d = paths(lines({ ...square, series: [{ x, y: x.map(curve) }] }))[0].getAttribute('d')!;
    const corners = d
      .slice(1)
      .split('L')
      .map((pair) => pair.split(',').map(Number));
    expect(corners.length).toBeLessThan(1000);
    for (let i = 1; i < corners.length; i++) {
      const [across, down] = [0, 1].map((axis) => (corners[i - 1][axis] + corners[i][axis]) / 2);
      expect(Math.abs(down - 100 * (1 - curve(across / 100)))).toBeLessThan(0.5);
    }
  });

  test('any data, constant or absent included, give finite coordinates', () => {
    const value = fc.oneof(fc.double({ min: -1e30, max: 1e30 }), fc.constantFrom(0, 1, NaN, Infinity));
    fc.assert(
      fc.property(fc.array(fc.tuple(value, value), { maxLength: 5 }), fc.boolean(), (pairs, log) => {
        const [x, y] = [0, 1].map((axis) => pairs.map((pair) => pair[axis]));
        expect(toSvg(lines({ y: { log }, series: [{ x, y, marker: 'square' }] }))).not.toMatch(/NaN|Infinity/);
      }),
      { seed: 1, numRuns: 60 },
    );
  });

  test('a short axis has more than one tick', () => {
    const figure = lines({ ...square, y: { domain: [-0.019, 0.019] }, series: [] });
    expect(texts(figure)).toEqual(expect.arrayContaining(['−0.01', '0.01']));
  });

  test('a range is shaded where it lies', () => {
    const [shade] = all(lines({ ...square, series: [], ranges: [{ from: 0.2, to: Infinity }] }), 'svg svg rect');
    expect([shade.getAttribute('x'), shade.getAttribute('width')]).toEqual(['20', '80']);
  });
});

test('many points make a small image with the points in their places', () => {
  const x = Float64Array.from({ length: 200_000 }, (_, i) => i / 200_000);
  const figure = points({ ...square, series: [{ x, y: x }] });
  expect(toSvg(figure).length).toBeLessThan(10_000);
  const [{ data, width }] = images(figure);
  expect([data[149 * width + 50], data[50 * width + 50]]).toEqual([1, 0]);
});

test('maps share one scale, put row 0 at the bottom and leave gaps blank', () => {
  const [first, second, bar] = images(
    maps({ shape: [2, 2], panels: [{ values: [0, 1, 1, NaN] }, { values: [2, 2, 0, 1] }] }),
  );
  expect([...first.data]).toEqual([128, 0, 1, 128]);
  expect([...second.data]).toEqual([1, 128, 255, 255]);
  expect([bar.data[0], bar.data[254]]).toEqual([255, 1]);
  expect(first.palette![0][3]).toBe(0);
  expect(first.palette![255].slice(0, 3)).toEqual([0xfd, 0xe7, 0x25]);
});

test('a diverging scale is centred on zero', () => {
  const [{ data }] = images(maps({ shape: [1, 2], panels: [{ values: [0, 5] }], color: { scheme: 'diverging' } }));
  expect([...data]).toEqual([128, 255]);
});

test('snapshots draw each profile apart', () => {
  const predictions = [
    {
      label: 'model',
      profiles: [
        [0, 0.5],
        [1, 0.5],
      ],
    },
  ];
  const figure = snapshots({
    ...square,
    positions: [0, 1],
    truth: [
      [0, 0],
      [1, 1],
    ],
    predictions,
  });
  expect(paths(figure).map((path) => path.getAttribute('d'))).toEqual([
    'M0,100L100,100M0,0L100,0',
    'M0,100L100,50M0,0L100,50',
  ]);
});

test('splits show every point, and name only the splits that have one', () => {
  const figure = parameterSplits({ train: [[1], [3]], test: [[2]] });
  expect(all(figure, 'svg svg [aria-label="dot"] > *')).toHaveLength(3);
  expect(texts(figure).filter((label) => /^[a-z]/.test(label))).toEqual(['train', 'test']);
});

test('latent errors share their scale across panels', () => {
  const panels = [
    [1, 0.1],
    [0.1, 0.01],
  ].map((errors) => ({ models: [{ label: 'model', errors }] }));
  const [first, second] = paths(latentErrors({ sizes: [1, 2], panels })).map((path) =>
    path.getAttribute('d')!.split(/[,L]/),
  );
  expect(first[3]).toBe(second[1]);
});

test('a grid is as large as its widest columns and tallest rows', () => {
  const blank = (width: number, height: number) => ({ width, height, description: '', markup: '' });
  expect(grid([blank(10, 5), blank(20, 7), blank(30, 1)], { columns: 2 })).toMatchObject({ width: 50, height: 8 });
});

test('labels stay text', () => {
  const label = '</svg><img src=x onerror="f()"> &amp; ]]>';
  const shared = { title: label, x: { label }, y: { label }, boundaries: [{ x: 1, label }] };
  const figure = grid(
    [
      lines({ ...shared, series: [{ label, x: [0], y: [0] }], ranges: [{ from: 0, to: 1, label }] }),
      maps({ ...shared, shape: [1, 1], panels: [{ title: label, values: [1] }], color: { label } }),
    ],
    { title: label },
  );
  expect(toSvg(figure)).not.toContain('<img');
  expect(texts(figure).filter((content) => content === label)).toHaveLength(13);
});

test.each<[() => unknown, RegExp]>([
  [() => lines({ series: [], tilte: '' } as never), /lines has no option "tilte"/],
  [() => points({ series: [{ x: [1, 2], y: [1] }] }), /points: series\[0\]\.y has 1 values, but needs 2/],
  [() => lines({ series: [{ x: [], y: [], color: '"/>' as never }] }), /has no color/],
  [() => lines({ series: [], y: { log: true, domain: [0, 1] } }), /two different positive numbers/],
  [() => lines({ series: [], width: 1e9 }), /width is 1000000000/],
  [() => lines({ series: [], boundaries: [{}] }), /needs an x or a y/],
  [() => maps({ shape: [2, 2], panels: [{ values: [1] }] }), /panels\[0\] has 1 values, but needs 4/],
  [() => parameterSplits({ train: [[1, 2, 3]] }), /all as \[x, y\]/],
  [() => grid([]), /no figures/],
])('bad input %# is named', (draw, message) => {
  expect(draw).toThrow(message);
});
