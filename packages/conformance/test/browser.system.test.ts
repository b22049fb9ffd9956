import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { chromium, type Browser } from 'playwright-core';
import { chromiumOptions } from '../../../test/chromium.js';
import { bundle } from './bundle.js';
import { expectAgreement, expectProgress, wasm } from './expectations.js';
import type * as Page from './page.js';
import { predictOn, TINY, type FitSize } from './short-fit.js';

declare const pnode: typeof Page;

const ISOLATION = { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' };
const HTML = `<!doctype html><script type="module">import * as own from '/page.js'; window.pnode = own;</script>`;

/** Enough work for the wasm device to start its threads. */
const WIDE: FitSize = { cells: 256, times: 33, filters: 16, steps: 100 };

let script: string;
let browser: Browser;
const server = createServer(({ url }, response) => {
  const type = url === '/page.js' ? 'text/javascript' : 'text/html';
  response.writeHead(200, { 'Content-Type': type, ...(url === '/isolated' && ISOLATION) });
  response.end(url === '/page.js' ? script : HTML);
});

beforeAll(async () => {
  script = (await bundle({ entryPoints: [fileURLToPath(new URL('page.ts', import.meta.url))] })).outputFiles[0].text;
  await once(server.listen(0, '127.0.0.1'), 'listening');
  browser = await chromium.launch(chromiumOptions());
});

afterAll(async () => {
  server.close();
  await browser?.close();
});

test.each([
  { name: 'webgpu', path: 'plain', size: TINY, runsOn: /^WebGPU/, threaded: false },
  { name: 'wasm', path: 'plain', size: WIDE, runsOn: /1 thread$/, threaded: false },
  { name: 'wasm', path: 'isolated', size: WIDE, runsOn: /2 threads$/, threaded: true },
] as const)(
  'the $path page fits on $name, and predicts as Node does',
  async ({ name, path, size, runsOn, threaded }) => {
    const page = await browser.newPage();
    const errors: Error[] = [];
    page.on('pageerror', (error) => errors.push(error));
    await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/${path}`, { timeout: 100_000 });
    expect(errors).toEqual([]);
    const made = await page.evaluate((args) => pnode.fitInPage(...args), [name, size] as const);
    await page.waitForFunction((count) => pnode.sleepingHelpers() === count, made.helpers);
    await page.close();

    expect(errors).toEqual([]);
    expect(made.description).toMatch(runsOn);
    expect(made.helpers > 0).toBe(threaded);
    await expectProgress(made.score, size);
    expectAgreement(made.prediction, await predictOn(wasm, Uint8Array.from(made.bytes)));
  },
);
