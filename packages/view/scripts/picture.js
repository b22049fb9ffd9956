// Takes the picture at the top of the README: the viewer of a page, in Chromium. From the repository's root:
//   npx pnode reproduce flame && npx pnode view flame.pnode --out flame.html
//   node packages/view/scripts/picture.js flame.html docs/images/viewer.png
import { execFileSync } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';

const [source, path] = process.argv.slice(2);
const executablePath = execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).trim();
const browser = await chromium.launch({
  executablePath,
  args: ['--disable-background-networking', '--disable-lcd-text'],
});
try {
  const page = await browser.newPage({
    viewport: { width: 1100, height: 1100 },
    deviceScaleFactor: 1.25,
    colorScheme: 'dark',
  });
  await page.goto(pathToFileURL(source).href);
  await page.waitForFunction(() => !document.querySelector('[aria-busy=true]'));
  await page.addStyleTag({
    content: 'html { color-scheme: light } body.pn { background: none } .pn .pn-panels { display: none }',
  });
  await page.locator('.pn-viewer').screenshot({ path, omitBackground: true });
} finally {
  await browser.close();
}
