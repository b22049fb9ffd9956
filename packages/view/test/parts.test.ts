import { createHash } from 'node:crypto';
import { gunzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { range } from '@pnode/engine';
import fc from 'fast-check';
import { reachOf, STEPS } from '../src/controls/reach.js';
import { shortened } from '../src/labels.js';
import { renderPage } from '../src/node/index.js';
import { pack, unpack } from '../src/page/pack.js';
import { sketch, thin, unsketch } from '../src/page/sketch.js';
import { spaceOf } from '../src/runs/space.js';
import { coalesce } from '../src/work.js';
import { HOSTILE } from './models.js';

test('a slider rises, meets both ends of the training range, goes beyond, and keeps a positive parameter positive', () => {
  const size = fc.double({ min: 1e-3, max: 1e3, noNaN: true });
  fc.assert(
    fc.property(size, size, fc.integer({ min: -12, max: 12 }), fc.boolean(), (start, width, power, log) => {
      const [low, high] = [start, start + width].map((end) => end * 10 ** power);
      const { positions, valueAt, positionOf } = reachOf({ name: 'a', range: [low, high], log });
      const all = range(positions[1] - positions[0] + 1).map((k) => k + positions[0]);
      expect([valueAt(0), valueAt(STEPS), valueAt(positions[1]) > high, valueAt(positions[0]) > 0]).toEqual([
        low,
        high,
        true,
        true,
      ]);
      expect(all.filter((at) => Math.abs(positionOf(valueAt(at)) - at) >= 0.5)).toEqual([]);
    }),
    { seed: 1, numRuns: 200 },
  );
  expect(reachOf({ name: 'a', range: [1, 100], log: true }).valueAt(STEPS / 2)).toBe(10);
});

test('a warning has its long numbers shortened, and nothing else', () => {
  expect(shortened('a12345678 = -3700000000000 is outside 12345678.5 to 25000000.')).toBe(
    'a12345678 = -3.7e12 is outside 12345678.5 to 2.5e7.',
  );
});

test('packed data come back with their arrays and their gaps', () => {
  const data = { a: [1, NaN], $array: 3, b: [{ c: Float64Array.of(1, 2, 3).subarray(1), d: Int16Array.of(-4) }] };
  const { bytes, ...rest } = unpack(pack({ bytes: Buffer.from([7, 8, 9]), ...data }).buffer) as { bytes: Uint8Array };
  expect([[...bytes], JSON.stringify(rest)]).toEqual([[7, 8, 9], JSON.stringify(data)]);
  expect(rest).toMatchObject({ a: [1, NaN] });
});

test('a sketch is within half a level of its values', () => {
  const values = range(500).map((i) => 1e6 + Math.sin(i * i));
  const back = unsketch(sketch(values, 1000));
  expect(Math.max(...values.map((value, i) => Math.abs(value - back[i])))).toBeLessThan(1.001e-3);
});

const strewn = Float64Array.from(range(60_000), (i) => Math.sin(i * i));

test.each([
  [[100_000, 1], undefined],
  [[700, 900, 2], undefined],
  [[3, 100_000, 1], undefined],
  [[51, 60, 70, 1], undefined],
  [[30_000, 1], { kind: 'mesh', at: 'points', dimension: 2, points: strewn } as const],
])('thinning %j keeps a few thousand nodes, each at its own place', (shape, geometry) => {
  const { nodes, ...thinned } = thin(shape, geometry);
  const [whole, part] = [spaceOf(shape, geometry), spaceOf(thinned.shape, thinned.geometry)];
  expect([nodes.length >= 1000, nodes.length <= 4096, new Set(nodes).size]).toEqual([true, true, part.nodes]);
  for (const k of part.directions.keys()) {
    expect(nodes.map((node) => whole.coordinate(node, k))).toEqual(nodes.map((_, i) => part.coordinate(i, k)));
  }
});

test('requests that come during a job are served by one more', async () => {
  let [asked, served]: [number, number[]] = [0, []];
  const request = coalesce(async () => void (served = [...served, await Promise.resolve(asked)]));
  await Promise.all(range(5).map(() => (asked++, request())));
  expect(served).toEqual([1, 5]);
});

test("a page's policy allows its own two scripts and no address, and its words are escaped", async () => {
  const table = {
    kind: 'table',
    columns: [HOSTILE],
    rows: [[{ text: HOSTILE, tone: 'bad' }]],
    wordColumns: 1,
  } as const;
  const html = await renderPage({
    title: HOSTILE,
    summary: HOSTILE,
    facts: [{ label: HOSTILE, value: HOSTILE, note: HOSTILE }],
    sections: [
      {
        heading: HOSTILE,
        lead: HOSTILE,
        blocks: [table, { kind: 'list', items: [HOSTILE] }, { kind: 'text', text: HOSTILE }],
      },
    ],
  });
  expect([html.includes('<img'), html.split('&#60;img').length - 1]).toEqual([false, 12]);
  const [stored, , loader] = [...html.matchAll(/<script[^>]*>([^]*?)<\/script>/g)].map(([, text]) => text);
  const hashes = [loader, gunzipSync(Buffer.from(stored, 'base64'))].map(
    (own) => `'sha256-${createHash('sha256').update(own).digest('base64')}'`,
  );
  expect(html).toContain(
    `"default-src 'none'; script-src ${hashes.join(' ')} 'wasm-unsafe-eval'; style-src 'unsafe-inline'; img-src data:;`,
  );
  // With the weights of Burgers, 250 kB as text, and the data of a report, this keeps its page under 600 kB.
  expect(html.length).toBeLessThan(160_000);
});
