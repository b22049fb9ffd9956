import { spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { afterAll, afterEach, beforeAll, expect, jest, test } from '@jest/globals';
import { burgers, simulate } from '@pnode/fom';
import { decodeRun, encodeRun } from '@pnode/io';
import { loadModel, relativeError } from '@pnode/model';
import { chromium, type Browser } from 'playwright-core';
import { chromiumOptions } from '../../../test/chromium.js';
import { bundleInto, ENVIRONMENT, ROOT, serve, VITE } from './site.js';
import { visit, type Visitor } from './visitor.js';

// A GPU in software is slow enough without other tests on the same cores.
jest.setTimeout(300_000);

const HOSTILE = '</script><img src=x onerror=alert(1)>';

const scratch = mkdtempSync(join(tmpdir(), 'pnode-playground-'));
let site: Awaited<ReturnType<typeof serve>>;
let browser: Browser;
let user: Visitor;

beforeAll(async () => {
  await bundleInto(join(scratch, 'site'));
  [site, browser] = await Promise.all([serve(join(scratch, 'site')), chromium.launch(chromiumOptions())]);
});

afterEach(async () => {
  await user.page.close();
  if (user.incidents.length > 0) throw new Error(`The page met with: ${user.incidents.join('; ')}`);
});

afterAll(async () => {
  await browser.close();
  site.server.close();
  rmSync(scratch, { recursive: true });
});

const arrive = async (mode: 'plain' | 'isolated') => (user = await visit(browser, `${site.origin}/${mode}/`));

function write(path: string, contents: string | Uint8Array): string {
  writeFileSync(join(scratch, path), contents);
  return join(scratch, path);
}

/** Writes a folder of four tiny runs, and gives the paths of its files. */
function writeRuns(folder: string, parameter = 'inflow'): string[] {
  mkdirSync(join(scratch, folder));
  const rows = [4.25, 4.5, 4.75, 5].map((mu1, i) => ({ mu1, file: `run${i}.npz` }));
  const runs = rows.map(({ mu1, file }) =>
    write(`${folder}/${file}`, encodeRun({ ...simulate(burgers, { mu1, nx: 4, nt: 4, T: 35 }), mu: {} })),
  );
  const table = [`file,${parameter}`, ...rows.map(({ file, mu1 }) => `${file},${mu1}`)];
  return [...runs, write(`${folder}/params.csv`, table.join('\n'))];
}

test('an isolated page trains Burgers on Wasm threads, and Node predicts the same from the saved model', async () => {
  await arrive('isolated');
  const { losses, errors } = await user.train({ device: 'wasm', steps: '400' });
  expect(await user.text('#device')).toMatch(new RegExp(`^WebAssembly.* ${availableParallelism()} threads?$`));
  expect(losses.at(-1)).toBeLessThan(losses[0] / 10);
  // The last is that of the finished model, and the others are live.
  expect(errors.length).toBeGreaterThan(1);
  expect(errors.at(-1)).toBeLessThan(errors[0] / 3);

  const { name, bytes } = await user.save('Save model');
  expect(name).toBe('burgers.pnode');
  const inPage = decodeRun((await user.save('Whole run')).bytes, 'the run');
  const inNode = await (await loadModel(bytes)).predict(inPage.mu);
  expect(relativeError(inNode.u, inPage.u)).toBeLessThan(1e-4);
  expect(relativeError(inNode.u, simulate(burgers, { ...inPage.mu, nx: 64, every: 5 }).u)).toBeLessThan(0.1);
});

test('a plain page passes over a software GPU for one thread, and the keyboard stops a fit that keeps its model', async () => {
  const { page } = await arrive('plain');
  await page.fill('[name=steps]', '1000000');
  await page.press('#go', 'Enter');
  await user.shows('#steps', 'steps');
  expect(await user.text('#device')).toMatch(/^WebAssembly.* 1 thread, as the page is not isolated$/);
  await page.keyboard.press('Enter');
  await user.idle();
  expect(await user.text('#status')).toMatch(/^Stopped after/);
  expect((await loadModel((await user.save('Save model')).bytes)).kind).toBe('surrogate');
});

// SOAP, which the tuned recipe uses, takes seconds a step on a software adapter.
test('chosen files train on WebGPU', async () => {
  const { page } = await arrive('plain');
  await page.setInputFiles('#files', writeRuns('tiny'));
  await user.shows('#about-data', '4 runs, 5 times, 1 channel at 4 points');
  const { losses } = await user.train({ device: 'webgpu', recipe: 'paper', steps: '70', latent: '2' });
  expect([await user.text('#alert'), await user.text('#device')]).toEqual(['', expect.stringMatching(/^WebGPU/)]);
  expect(losses.at(-1)).toBeLessThan(losses[0] / 2);
  const { info } = await loadModel((await user.save('Save model')).bytes);
  expect(info.parameters).toMatchObject([{ name: 'inflow', range: [4.25, 5] }]);
});

test('a dropped folder trains, its hostile parameter name stays text, and its model opens again', async () => {
  const { page } = await arrive('plain');
  writeRuns('my runs', HOSTILE);
  await user.drop(join(scratch, 'my runs'));
  await user.shows('#about-witness', HOSTILE);
  await user.train({ steps: '50', latent: '2' });
  const { name, bytes } = await user.save('Save model');
  expect(name).toBe('my runs.pnode');

  await user.drop(write('again.pnode', bytes));
  await user.shows('#about-model', 'again.pnode');
  expect(await user.text('#viewer')).toContain(HOSTILE);
  expect(await page.locator('img[src=x]').count()).toBe(0);
});

test('a bad file gets a message that names it, and the data that was open stays so', async () => {
  const { page } = await arrive('plain');
  const files = writeRuns('broken');
  write('broken/run2.npz', readFileSync(files[2]).subarray(0, 100));
  const mistakes = [
    [files, /run2\.npz: .*(cut short|not a|damaged)/],
    [[write('typo.csv', 't,x\n0,1\n1,2\n2,three\n3,4\n')], /typo\.csv.*"three"/],
    [[write('text.pnode', 'not a model')], /text\.pnode cannot be opened/],
  ] as const;
  for (const [paths, message] of mistakes) {
    await user.drop(...paths);
    await user.shows('#alert', paths.length > 1 ? 'run2' : paths[0].slice(scratch.length + 1));
    expect(await user.text('#alert')).toMatch(message);
  }
  expect(await page.isChecked('[value=burgers]')).toBe(true);
  expect((await user.train({ steps: '1' })).losses).toHaveLength(1);
});

test('a dropped time series gives its equations, also after a network was stopped', async () => {
  const { page } = await arrive('plain');
  const rows = Array.from({ length: 300 }, (_, n) => `${Math.cos(n / 10)},${-Math.sin(n / 10)}`);
  await user.drop(write('spring.csv', ['x,v', ...rows].join('\n')));
  await user.shows('#data-notes', '--dt');
  await page.fill('[name=dt]', '0.05');
  await page.press('[name=dt]', 'Enter');
  await user.idle();

  await page.selectOption('[name=field]', 'network');
  // The page itself presses Stop at the first loss, as this short fit may end before a click from outside arrives.
  await page.evaluate(() => {
    const observer = new MutationObserver(() => {
      if (!/\d/.test(loss.textContent!)) return;
      observer.disconnect();
      document.getElementById('go')!.click();
    });
    const loss = document.getElementById('latest-loss')!;
    observer.observe(loss, { childList: true });
  });
  await page.click('#go');
  await user.shows('#status', 'Stopped');

  await user.train({ field: 'simplest' });
  expect(await page.locator('#equations p').allTextContents()).toEqual(['dx/dt = 2 v', 'dv/dt = -2 x']);
});

test("the start script's server learns Lorenz's equations, from a cold cache and with no reload", async () => {
  const { start } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).scripts;
  const options = `${start.split('&& vite ')[1]} --force --host 127.0.0.1`.split(' ');
  const server = spawn(process.execPath, [VITE, ...options], { cwd: ROOT, env: ENVIRONMENT });
  try {
    let address: string | undefined;
    for await (const line of createInterface(server.stdout)) if ((address = /http:\S+/.exec(line)?.[0])) break;
    const { page } = (user = await visit(browser, address!));
    page.on('load', () => user.incidents.push('a reload'));
    await page.check('[value=lorenz]');
    await user.idle();
    await user.train({});
    expect(await user.text('#equations')).toContain('dx/dt = -10 x + 10 y');
    expect(await page.evaluate('crossOriginIsolated')).toBe(true);
  } finally {
    server.kill();
  }
});
