import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { expect, test } from '@jest/globals';
import { build } from 'esbuild';
import { chromium } from 'playwright-core';
import { chromiumOptions } from '../../../test/chromium.js';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

/** Learns the rate of y' = −k · y, which is 2, by gradient descent through an adaptive solve. */
const FIT = `
import { graph as g, openDevice, solveGraph } from '../src/index.js';
import { BOGACKI_SHAMPINE } from './cases.js';

globalThis.fit = async () => {
  const [k, times] = [g.variable([]), g.constant([0.2, 0.5, 1])];
  const stepping = { rtol: 1e-4, atol: 1e-6, maxSteps: 32 };
  const { ys } = solveGraph((_, y) => g.mul(g.neg(k), y), g.constant([1], [1, 1]), times, BOGACKI_SHAMPINE, stepping);
  const loss = g.sum(g.square(g.sub(g.reshape(ys, [3]), g.exp(g.mul(times, -2)))));
  const device = await openDevice('webgpu');
  const executable = device.compile({ step: [[k, g.sub(k, g.mul(1.5, g.gradients(loss, [k])[0]))]] });
  executable.run('step', 40);
  const [rate] = await executable.read(k);
  return { rate, description: device.description, chosen: (await openDevice()).name };
};`;

test('a page fits a rate on webgpu, and auto passes over a software adapter', async () => {
  const { outputFiles } = await build({
    stdin: { contents: FIT, resolveDir: here('.') },
    plugins: [
      {
        name: 'host',
        setup: (own) => own.onResolve({ filter: /^#host$/ }, () => ({ path: here('../src/host/browser.ts') })),
      },
    ],
    bundle: true,
    write: false,
  });
  const server = createServer((_, response) => response.setHeader('Content-Type', 'text/html').end('<!doctype html>'));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const browser = await chromium.launch(chromiumOptions());
  try {
    const page = await browser.newPage();
    await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
    await page.addScriptTag({ content: outputFiles[0].text });
    const { rate, description, chosen } = await page.evaluate<Record<string, never>>('fit()');
    expect(rate).toBeCloseTo(2, 2);
    expect(description).toContain('(software)');
    expect(chosen).toBe('wasm');
  } finally {
    await browser.close();
    server.close();
  }
});
