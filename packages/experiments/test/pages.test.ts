import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { afterAll, expect, test } from '@jest/globals';
import { range } from '@pnode/engine';
import { problems } from '@pnode/fom';
import { writeRun } from '@pnode/io/node';
import { snapshotOf, type StoredRun } from '@pnode/train';
import type { LiveBlock } from '../../view/src/page/content.js';
import { unpack } from '../../view/src/page/pack.js';
import { unsketch } from '../../view/src/page/sketch.js';
import { hopf, wave } from '../../view/test/models.js';
import { placedRun } from '../src/placed-run.js';
import { reportPage } from '../src/report.js';
import { viewPage, viewToFile } from '../src/view.js';
import { assessedWave } from './pages.js';

const folder = mkdtempSync(join(tmpdir(), 'pnode-view-'));
afterAll(() => rmSync(folder, { recursive: true }));

function blockOf<Kind extends LiveBlock['kind']>(html: string, kind: Kind): Extract<LiveBlock, { kind: Kind }> {
  const packed = gunzipSync(Buffer.from(/id="data"[^>]*>([^<]*)/.exec(html)![1], 'base64'));
  return (unpack(Uint8Array.from(packed).buffer) as LiveBlock[]).find((block) => block.kind === kind) as never;
}

test("a report holds the model's errors, and the truth and error of its runs", async () => {
  const { model, runs } = await assessedWave();
  const html = await reportPage(model, runs);
  expect(html).toContain(`<dt>Test error</dt><dd>${(100 * model.info.errors[3].error).toPrecision(3)}%</dd>`);
  const compared = blockOf(html, 'comparison').comparison.runs.find(({ label }) => label === 'd.npz')!;
  const truth = Array.from(runs[3].u).filter((_, i) => i % 2 === 1);
  expect([...unsketch(compared.truth[1])]).toEqual(truth.map((value) => expect.closeTo(value, 2)));
  expect([...unsketch(compared.error[1])]).toEqual(truth.map((value) => expect.closeTo((20 - value) / 11, 3)));
});

test('a report reads a few snapshots of long runs, and starts its viewer from one if it must', async () => {
  const { model, runs } = await assessedWave({ knowsStart: false });
  let reads = 0;
  const long = runs.map(({ name, mu }, k): StoredRun => ({
    name,
    mu,
    t: range(100_001).map((n) => n / 100_000),
    shape: [100_001, 16, 2],
    snapshot: () => (reads++, snapshotOf(runs[k], 0)),
  }));
  const html = await reportPage(model, long);
  expect([reads < 300, html.length < 300_000]).toEqual([true, true]);
  expect(blockOf(html, 'viewer').options!.initial).toHaveLength(32);
});

test("a field's page has its bifurcation diagram", async () => {
  const [{ parameter, scene }] = blockOf(await viewPage(hopf()), 'viewer').options!.diagrams!;
  const point = scene.series!.find(({ label }) => label?.startsWith('Hopf'))!;
  expect([parameter, point.x[0], point.y[0]]).toEqual(['a', expect.closeTo(0, 6), expect.closeTo(0, 6)]);
});

test('a saved simulation has the positions of its points, unless a parameter moves them', () => {
  const { geometry } = placedRun(problems.burgers, { nx: 4, nt: 1 });
  expect([...geometry!.axes[0].values]).toEqual([12.5, 37.5, 62.5, 87.5]);
  expect(placedRun(problems.kuramoto, { T: 0.1, nt: 1, every: 1 }).geometry).toBeUndefined();
});

test('view says what it lacks, and writes nothing until it has it', async () => {
  const [path, out, initial] = ['m.pnode', 'page.html', 'start.npz'].map((name) => join(folder, name));
  writeFileSync(path, wave({ knowsStart: false }).toBytes());
  await writeRun(initial, await wave().predict({ speed: 1 }));
  await expect(viewToFile(path, { out })).rejects.toThrow(/m\.pnode: .*--initial/);
  await expect(viewToFile(path, { out, initial, set: { sped: 1 } })).rejects.toThrow(/no parameter "sped"/);
  await expect(viewToFile(path, { out: path, initial })).rejects.toThrow(/one of the inputs/);
  expect(existsSync(out)).toBe(false);
  await viewToFile(path, { out, initial, set: { speed: 1.25 } });
  const { mu, initial: state } = blockOf(readFileSync(out, 'utf8'), 'viewer').options!;
  expect([mu, state![0]]).toEqual([{ speed: 1.25 }, expect.closeTo(11, 5)]);
});
