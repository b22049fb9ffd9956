import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, afterEach, beforeAll, expect } from '@jest/globals';
import { chromium, type Browser, type BrowserContextOptions, type Page } from 'playwright-core';
import { chromiumOptions } from '../../../test/chromium.js';

export const settled = (page: Page): Promise<unknown> =>
  page.waitForFunction(() => !document.querySelector('[aria-busy=true]'));

/** Gives a function that opens a page from a file. A test fails if its pages ask for anything else, or log anything. */
export function pages(): (html: string, options?: BrowserContextOptions) => Promise<Page> {
  const folder = mkdtempSync(join(tmpdir(), 'pnode-pages-'));
  const faults: string[] = [];
  let [browser, count]: [Browser?, number?] = [];
  beforeAll(async () => void (browser = await chromium.launch(chromiumOptions())));
  afterEach(async () => {
    await Promise.all(browser!.contexts().map((context) => context.close()));
    expect(faults.splice(0)).toEqual([]);
  });
  afterAll(async () => {
    await browser?.close();
    rmSync(folder, { recursive: true });
  });
  return async (html, options) => {
    const url = pathToFileURL(join(folder, `${(count = (count ?? 0) + 1)}.html`));
    writeFileSync(url, html);
    const page = await browser!.newPage(options);
    page.on(
      'request',
      (request) => request.url() !== url.href && !/^(data|blob):/.test(request.url()) && faults.push(request.url()),
    );
    page.on('console', (message) => faults.push(message.text()));
    page.on('pageerror', (error) => faults.push(error.message));
    await page.goto(url.href);
    await settled(page);
    return page;
  };
}

export async function download(page: Page, button: string): Promise<Buffer> {
  const [file] = await Promise.all([page.waitForEvent('download'), page.getByRole('button', { name: button }).click()]);
  return readFileSync(await file.path());
}

/** The header line and the numbers of a downloaded CSV file. */
export async function downloadCsv(page: Page, button: string): Promise<{ header: string; rows: number[][] }> {
  const [header, ...lines] = (await download(page, button)).toString().trimEnd().split('\n');
  return { header, rows: lines.map((line) => line.split(',').map(Number)) };
}

export async function type(page: Page, name: string, value: number | string): Promise<void> {
  const field = page.getByLabel(`Value of ${name}`, { exact: true }).first();
  await field.fill(`${value}`);
  await field.press('Enter');
  await settled(page);
}
