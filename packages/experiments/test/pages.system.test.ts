import { expect, test } from '@jest/globals';
import { lines } from '@pnode/plot';
import { pages, type } from '../../view/test/browser.js';
import { hopf, HOSTILE } from '../../view/test/models.js';
import { within } from '../src/learn/studies/claims.js';
import { reportPage } from '../src/report.js';
import { claimsPage } from '../src/report/claims.js';
import { assessedWave } from './pages.js';

const open = pages();

test.each([[[2]], [[16, 2]], [[4, 6, 2]], [[3, 4, 5, 2]]])(
  'a report on snapshots of %j draws every chart, and shows names as text',
  async (shape) => {
    const { model, runs } = await assessedWave(
      { shape, parameter: HOSTILE, channels: [HOSTILE, 'q'], unit: HOSTILE },
      HOSTILE,
    );
    const page = await open(await reportPage(model, runs, { title: HOSTILE }), {
      viewport: { width: 390, height: 800 },
    });
    await page.getByLabel('Run', { exact: true }).selectOption({ label: HOSTILE });
    await page.getByLabel('Channel', { exact: true }).last().selectOption('q');
    const label = `${HOSTILE} (${HOSTILE})`;
    expect(await page.locator('td, th').allTextContents()).toEqual(expect.arrayContaining([HOSTILE, label]));
    expect(await page.getByText(`test run · ${label} = 2.5`).count()).toBe(1);
    expect([
      await page.title(),
      await page.locator('img').count(),
      await page.locator('.pn-slot > .pn-bad').count(),
    ]).toEqual([HOSTILE, 0, 0]);
    const inked = await page
      .locator('canvas[role]')
      .evaluateAll((all: HTMLCanvasElement[]) =>
        all.map((canvas) =>
          canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height).data.includes(255),
        ),
      );
    expect([inked.length >= 9, inked.every(Boolean)]).toEqual([true, true]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  },
);

test("an experiment's page has its claims, its figures and a bifurcation diagram that follows the slider", async () => {
  const figure = lines({ title: HOSTILE, series: [{ x: [0, 1], y: [0, 1] }] });
  const findings = { model: hopf(), claims: [within('near', 1, 1, 0.1), within('far', 2, 1, 0.1)], draw: () => ({}) };
  const page = await open(await claimsPage('hopf', 'A cycle', findings, { figure }));
  expect(await page.locator('h2').first().textContent()).toBe('1 of 2 claims hold');
  expect(await page.locator('img').evaluate((image: HTMLImageElement) => image.naturalWidth)).toBe(figure.width);
  const diagram = () =>
    page
      .locator('.pn-panel:has-text("Bifurcation diagram") canvas[role]')
      .evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  const before = await diagram();
  await type(page, 'a', -0.25);
  expect(await diagram()).not.toBe(before);
});
