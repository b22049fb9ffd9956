import { readFile } from 'node:fs/promises';
import type { Browser } from 'playwright-core';

/** Opens the playground in a tab of its own, and gives what a user can do there. */
export async function visit(browser: Browser, address: string) {
  const page = await browser.newPage();
  page.setDefaultTimeout(280_000);
  /** Script errors, dialogs, failed loads, and requests to anywhere else, which are also blocked. */
  const incidents: string[] = [];
  const isForeign = (url: URL) => url.origin !== new URL(address).origin;
  await page.context().route(isForeign, (route) => {
    incidents.push(`a request to ${route.request().url()}`);
    return route.abort();
  });
  page.on('pageerror', ({ message }) => incidents.push(message));
  page.on('dialog', (dialog) => incidents.push(`a dialog: ${dialog.message()}`));
  page.on('response', (response) => response.status() >= 400 && incidents.push(`no ${response.url()}`));
  await page.goto(address);

  const text = async (selector: string) => (await page.textContent(selector)) ?? '';
  const idle = () => page.locator('#go[aria-disabled=false]', { hasText: 'Train' }).waitFor();
  await idle();

  return {
    page,
    incidents,
    text,
    idle,
    shows: (selector: string, hasText: string | RegExp) => page.locator(selector, { hasText }).first().waitFor(),

    /** Drags files or folders from the disk onto the page. */
    async drop(...files: string[]) {
      const session = await page.context().newCDPSession(page);
      for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
        const data = { items: [], files, dragOperationsMask: 1 };
        await session.send('Input.dispatchDragEvent', { type, x: 300, y: 200, data });
      }
    },

    /** Trains to the end, and gives each loss and each error of the live prediction that the page showed on the way. */
    async train(settings: Record<string, string>) {
      for (const [name, value] of Object.entries(settings)) {
        await (/\d/.test(value) ? page.fill(`[name=${name}]`, value) : page.selectOption(`[name=${name}]`, value));
      }
      const seen = await page.evaluateHandle(() => {
        const shown = { losses: [] as number[], errors: [] as number[] };
        const [loss, error] = ['latest-loss', 'error'].map((id) => document.getElementById(id) as HTMLDataElement);
        new MutationObserver(() => shown.losses.push(Number(loss.value))).observe(loss, { attributes: true });
        const note = () => error.textContent && shown.errors.push(parseFloat(error.textContent));
        new MutationObserver(note).observe(error, { childList: true });
        return shown;
      });
      await page.click('#go');
      await idle();
      return seen.jsonValue();
    },

    async save(label: string) {
      const [download] = await Promise.all([page.waitForEvent('download'), page.getByText(label).click()]);
      return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
    },
  };
}

export type Visitor = Awaited<ReturnType<typeof visit>>;
