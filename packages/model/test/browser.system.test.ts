import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { range } from '@pnode/engine';
import { chromium, type Browser } from 'playwright-core';
import { chromiumOptions } from '../../../test/chromium.js';
import { createModel, loadModel, mean, predictQuantities, type Model } from '../src/index.js';
import { expectClose, fadingSurrogate, fixture } from './support.js';

/** The large model has enough work to start helper threads, where the page may have them. */
const WORK = `
import { loadModel, mean, predictQuantities } from '/model.js';
const open = async (path) => loadModel(await (await fetch(path)).arrayBuffer());
export async function work() {
  const [small, large] = [await open('/small.pnode'), await open('/large.pnode')];
  const { u, band } = await small.predict({ rate: 0.5 }, { band: true });
  const [{ derivatives }] = await predictQuantities(small, [mean(small.info)], [{ rate: 0.5 }], { derivatives: true });
  const ends = [];
  for (let i = 0; i < 12; i++) ends.push((await large.predict({ k: 4, height: 2 }, { times: Array(64).fill(0.5) })).u.at(-1));
  return { values: [...u, ...band, ...derivatives.rate, ...ends], isolated: crossOriginIsolated };
}`;

const FILES: Record<string, () => string | Uint8Array> = {
  '/model.js': () => readFileSync(new URL('../dist/browser.js', import.meta.url)),
  '/small.pnode': () => fixture('format-2-surrogate'),
  '/large.pnode': () =>
    createModel(fadingSurrogate(range(20_000).fill(1), [20_000, 1], undefined, { latent: 32 })).toBytes(),
  '/work.js': () => WORK,
  '/worker.js': () =>
    "import { work } from '/work.js'; work().then(postMessage, (error) => postMessage(String(error)));",
  '/page.html': () => "<script type=module>import { work } from '/work.js'; window.result = work();</script>",
  '/worker.html': () => `<script>window.result = new Promise((onmessage, onerror) =>
    Object.assign(new Worker('/worker.js', { type: 'module' }), { onmessage, onerror })).then(({ data }) => data);</script>`,
};

const serve = (isolated: boolean) =>
  createServer(({ url = '' }, response) => {
    const isolation = { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' };
    const headers = {
      'Content-Type': url.endsWith('.js') ? 'text/javascript' : 'text/html',
      ...(isolated && isolation),
    };
    response.writeHead(url in FILES ? 200 : 404, headers).end(FILES[url]?.());
  });

const servers = [serve(false), serve(true)];
let browser: Browser;
beforeAll(async () => {
  await Promise.all(servers.map((server) => once(server.listen(0, '127.0.0.1'), 'listening')));
  browser = await chromium.launch(chromiumOptions());
});
afterAll(async () => {
  await browser.close();
  for (const server of servers) server.close();
});

test.each([
  ['page', false],
  ['page', true],
  ['worker', false],
  ['worker', true],
])("with no bundler, a %s gives Node's values; isolated: %s", async (place, isolated) => {
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${(servers[Number(isolated)].address() as AddressInfo).port}/${place}.html`);
  const result = await page.evaluate<{ values: number[] }>('result');
  await page.close();

  const model = (await loadModel(fixture('format-2-surrogate'))) as Model;
  const { u, band } = await model.predict({ rate: 0.5 }, { band: true });
  const [{ derivatives }] = await predictQuantities(model, [mean(model.info)], [{ rate: 0.5 }], { derivatives: true });
  expect(result).toMatchObject({ isolated });
  expectClose(result.values, [...u, ...band!, ...derivatives!.rate, ...range(12).fill(12)]);
});
