import { fileURLToPath } from 'node:url';
import { expect, test } from '@jest/globals';
import { range } from '@pnode/engine';
import { decodeRun } from '@pnode/io';
import type { FieldModel, Geometry, Model } from '@pnode/model';
import { build } from 'esbuild';
import type { Page } from 'playwright-core';
import { renderPage, type ViewerOptions } from '../src/node/index.js';
import { download, downloadCsv, pages, settled, type } from './browser.js';
import { blowUp, hopf, HOSTILE, wave } from './models.js';

const open = pages();
const pageOf = (model: Model | FieldModel, options?: ViewerOptions, title = 'A model') =>
  renderPage({ title, sections: [{ blocks: [{ kind: 'viewer', model: model.toBytes(), options }] }] });

const stage = (page: Page) => page.locator('.pn-stage canvas[role]');
const picture = (page: Page) => stage(page).evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
const reading = async (page: Page) =>
  parseFloat((await page.locator('.pn-panel:has-text("Probe") header span').textContent())!);
const valueOf = async (page: Page, name: string) =>
  Number(await page.getByLabel(`Value of ${name}`, { exact: true }).inputValue());
const close = (values: ArrayLike<number>) => Array.from(values, (value) => expect.closeTo(value, 4));
const boxes = (page: Page) =>
  page
    .locator('canvas, input, button')
    .evaluateAll((all) => all.map((own) => JSON.stringify(own.getBoundingClientRect())));

test.each([1200, 390])('at %i pixels, dragging a slider gives the values of Node, and moves nothing', async (width) => {
  const model = wave();
  const page = await open(await pageOf(model), { viewport: { width, height: 2000 } });
  const [before, places] = [await picture(page), await boxes(page)];
  const rail = (await page.getByRole('slider', { name: 'speed' }).boundingBox())!;
  await page.mouse.move(rail.x + rail.width / 2, rail.y + rail.height / 2);
  await page.mouse.down();
  await page.mouse.move(rail.x + 0.93 * rail.width, rail.y + rail.height / 2, { steps: 5 });
  await settled(page);
  expect(await picture(page)).not.toBe(before);
  expect(await boxes(page)).toEqual(places);
  await page.mouse.up();

  const [speed, t] = [await valueOf(page, 'speed'), await valueOf(page, 't')];
  expect(await page.getByRole('status').textContent()).toBe(`speed = ${speed} is outside the training range, 1 to 3.`);
  const { u, band } = await model.predict({ speed }, { times: [t], band: true });
  const { header, rows } = await downloadCsv(page, 'Snapshot');
  expect(header).toBe('index,p,p band,q,q band');
  expect(rows).toEqual(range(16).map((i) => close([i, u[2 * i], band![2 * i], u[2 * i + 1], band![2 * i + 1]])));
  expect(await reading(page)).toBeCloseTo(u[2 * 7], 1);
  expect([...decodeRun(await download(page, 'Whole run')).u]).toEqual(close((await model.predict({ speed })).u));
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
});

test('typed values, the channel, the keyboard and playing all reach the probe', async () => {
  const page = await open(await pageOf(wave()), { colorScheme: 'dark' });
  await type(page, 'speed', 'fast');
  expect(await page.getByLabel('Value of speed').getAttribute('aria-invalid')).toBe('true');
  await type(page, 'speed', 2.125);
  await type(page, 't', 0.8);
  await page.getByRole('button', { name: 'q', exact: true }).click();
  for (const _ of range(6)) await stage(page).press('Shift+ArrowLeft');
  const exact = (t: number) => 20 + Math.cos(1 - 2.125 * t);
  expect(await reading(page)).toBeCloseTo(exact(0.8), 1);
  const { rows } = await downloadCsv(page, 'Probe');
  expect(rows.map((row) => row[3])).toEqual(close(rows.map(([t]) => exact(t))));

  await page.getByRole('button', { name: 'Play' }).click();
  await page.waitForFunction(
    () => document.querySelector<HTMLInputElement>('[aria-label="Value of t"]')!.value !== '0.8',
  );
  await page.getByRole('button', { name: 'Pause' }).click();
  expect(await reading(page)).toBeCloseTo(exact(await valueOf(page, 't')), 1);
});

const axes = (...sizes: number[]): Geometry => ({
  kind: 'grid',
  axes: sizes.map((size, k) => ({ name: 'xyz'[sizes.length - 1 - k], values: Float64Array.from(range(size)) })),
});
const points = Float64Array.from(range(9).flatMap((i) => [i % 3, Math.floor(i / 3)]));
const squares = {
  connectivity: Int32Array.from([0, 1, 3, 4].flatMap((i) => [i, i + 1, i + 4, i + 3])),
  offsets: Int32Array.of(4, 8, 12, 16),
  types: Int32Array.of(9, 9, 9, 9),
};

test.each<[string, number[], Geometry, number]>([
  ['a grid', [3, 4, 1], axes(3, 4), 11],
  ['a slice', [3, 3, 4, 1], axes(3, 3, 4), 23],
  ['nodes', [9, 1], { kind: 'mesh', dimension: 2, points, at: 'points' }, 8],
  ['cells', [4, 1], { kind: 'mesh', dimension: 2, points, cells: squares, at: 'cells' }, 3],
])('a click at the top right of %s probes what is there', async (_, shape, geometry, node) => {
  const model = wave({ shape, geometry });
  const page = await open(await pageOf(model));
  const { width } = (await stage(page).boundingBox())!;
  await stage(page).click({ position: { x: width - 5, y: 10 } });
  expect(await reading(page)).toBeCloseTo((await model.predict({ speed: 2 }, { times: [0.3] })).u[node], 2);
  const values = await picture(page);
  await page.getByRole('button', { name: 'Error band' }).click();
  expect(await picture(page)).not.toBe(values);
});

test('the slice picker moves the plane and the probe', async () => {
  const page = await open(await pageOf(wave({ shape: [3, 3, 5, 1], geometry: axes(3, 3, 5) })));
  await page.getByRole('button', { name: 'x', exact: true }).click();
  await type(page, 'x', 4);
  expect(await page.getByText(/^p at /).textContent()).toMatch(/^p at x = 4, y = \d, z = \d$/);
  expect(await stage(page).locator('..').textContent()).toMatch(/^z.*y$/);
});

test('a click in a phase portrait starts a trajectory there, which finds the limit cycle', async () => {
  const page = await open(await pageOf(hopf()));
  await type(page, 'a', 0.64);
  const { width, height } = (await stage(page).boundingBox())!;
  await stage(page).click({ position: { x: 0.8 * width, y: 0.2 * height } });
  const { header, rows } = await downloadCsv(page, 'trajectory');
  expect([header, rows[0][1] > 1, rows[0][2] > 1]).toEqual(['t,x,y', true, true]);
  expect(Math.hypot(...rows.at(-1)!.slice(1))).toBeCloseTo(0.8, 4);

  // The keyboard starts in the middle of axes that are 4.2 long.
  for (const key of [...range(2).map(() => 'Shift+ArrowDown'), 'ArrowRight', 'Enter']) await stage(page).press(key);
  const [, x, y] = (await downloadCsv(page, 'trajectory')).rows[0];
  expect([x, y]).toEqual(close([0.01 * 4.2, -0.2 * 4.2]));
});

test('a latent field is shown up to where it diverges, and says that it does', async () => {
  const page = await open(await pageOf(blowUp()));
  await type(page, 't', 0.5);
  expect((await downloadCsv(page, 'Snapshot')).rows).toEqual(range(4).map((i) => close([i, 2 * (i + 1)])));
  expect(await page.getByRole('status').textContent()).toMatch(/^The prediction diverged 1 time units/);
  await type(page, 't', 1.5);
  expect(await reading(page)).toBeNaN();
});

test('names and units stay text, in the page and in a spreadsheet', async () => {
  const model = wave({ parameter: HOSTILE, channels: [HOSTILE, '=1+1'], unit: HOSTILE });
  const page = await open(await pageOf(model, {}, HOSTILE));
  const label = `${HOSTILE} (${HOSTILE})`;
  await type(page, label, 5);
  expect([await page.title(), await page.locator('h1').textContent(), await page.locator('img').count()]).toEqual([
    HOSTILE,
    HOSTILE,
    0,
  ]);
  expect(await page.locator('.pn-side .pn-slider > span').textContent()).toBe(label);
  expect(await page.locator('option').allTextContents()).toEqual([HOSTILE, '=1+1']);
  expect(await page.getByRole('status').textContent()).toContain(`${HOSTILE} = 5 is outside`);
  const quoted = (text: string) => `"${text.replaceAll('"', '""')}"`;
  const names = [label, `${HOSTILE} band (${HOSTILE})`, `'=1+1 (${HOSTILE})`, `'=1+1 band (${HOSTILE})`];
  expect((await downloadCsv(page, 'Snapshot')).header).toBe(['index', ...names.map(quoted)].join());
});

test('a model that needs an initial state says so, and runs when it has one', async () => {
  const model = wave({ knowsStart: false });
  expect(await (await open(await pageOf(model))).getByRole('status').textContent()).toMatch(/initial state/);
  const page = await open(await pageOf(model, { initial: new Float64Array(32), mu: { speed: 1 } }));
  expect(await reading(page)).toBeCloseTo(10 + Math.cos((6 * 7) / 16 - 0.3), 2);
});

const APP = `
import { loadModel } from '@pnode/model';
import { lossChart, mountViewer } from '../src/index.js';
const load = (bytes) => loadModel(Uint8Array.from(bytes));
let viewer;
globalThis.mount = async (bytes) => (viewer = mountViewer(document.body, await load(bytes))).ready;
globalThis.update = async (bytes) => viewer.update(await load(bytes));
globalThis.dispose = () => viewer.dispose();
globalThis.chart = (curve) => lossChart(document.body).update(curve, 100);`;

test('in an app, a newer model takes over with the sliders where they were', async () => {
  const resolveDir = fileURLToPath(new URL('.', import.meta.url));
  const options = { conditions: ['@pnode/source'], external: ['h5wasm*'], bundle: true, write: false };
  const { outputFiles } = await build({ ...options, stdin: { contents: APP, resolveDir } });
  const page = await open('<!doctype html><body></body>');
  await page.addScriptTag({ content: outputFiles![0].text });
  const call = (name: string, model: Model) => page.evaluate(`${name}([${model.toBytes().join()}])`);
  await call('mount', wave());
  await type(page, 'speed', 1.5);
  await call('update', wave({ gain: 3 }));
  await settled(page);
  expect(await reading(page)).toBeCloseTo(10 + 3 * Math.cos((6 * 7) / 16 - 1.5 * 0.3), 2);
  await expect(call('update', wave({ shape: [8, 2] }))).rejects.toThrow(/shape \[8, 2\]; expected .* \[16, 2\]/);
  await page.evaluate('dispose()');
  expect(await page.locator('body > *').count()).toBe(0);

  await page.evaluate('chart([{ step: 1, loss: 1, score: 2 }, { step: 50, loss: 0.01 }])');
  expect(await page.locator('body').textContent()).toBe('losstrainingvalidationstep');
});
