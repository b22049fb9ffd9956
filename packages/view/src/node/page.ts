import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { pageScript } from '#script';
import type { Block, LiveBlock, Page } from '../page/content.js';
import { pack } from '../page/pack.js';
import { THEME } from '../theme.js';
import { bodyMarkup, escape } from './markup.js';
import { PAGE_STYLE } from './style.js';

/** A page is one string, and a browser holds several copies of the model while it opens it. */
const MOST_MODEL_BYTES = 2 ** 27;

/** Opens the two compressed parts, runs the first, and hands it the second. */
const LOADER = `
const open = (id) => {
  const text = atob(document.getElementById(id).textContent);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = text.charCodeAt(i);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip')));
};
const [text, data] = await Promise.all([open('script').text(), open('data').arrayBuffer()]);
document.head.append(Object.assign(document.createElement('script'), { text }));
await pnodePage.start(data);
`;

const hashOf = (script: string): string => `'sha256-${createHash('sha256').update(script).digest('base64')}'`;

async function stored(id: string, content: string | Uint8Array): Promise<string> {
  const zipped = await promisify(gzip)(content);
  return `<script id="${id}" type="application/gzip">${zipped.toString('base64')}</script>`;
}

const isLive = (block: Block): block is LiveBlock => ['viewer', 'charts', 'comparison'].includes(block.kind);

/**
 * The text of one HTML file that needs nothing else. Its Content-Security-Policy lets only its own two scripts run, and
 * forbids every request.
 */
export async function renderPage(page: Page): Promise<string> {
  const live = page.sections.flatMap(({ blocks }) => blocks.filter(isLive));
  for (const block of live) {
    if (block.kind !== 'viewer' || block.model.length <= MOST_MODEL_BYTES) continue;
    const [size, most] = [block.model.length, MOST_MODEL_BYTES].map((bytes) => Math.ceil(bytes / 2 ** 20));
    throw new RangeError(
      `The model takes ${size} MiB, but a page holds at most ${most} MiB. Use mountViewer in an app.`,
    );
  }
  const script = await pageScript();
  const policy = [
    "default-src 'none'",
    `script-src ${hashOf(LOADER)} ${hashOf(script)} 'wasm-unsafe-eval'`,
    "style-src 'unsafe-inline'",
    'img-src data:',
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return [
    '<!doctype html><html lang="en"><head><meta charset="utf-8">',
    `<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">`,
    '<meta name="viewport" content="width=device-width,initial-scale=1"><link rel="icon" href="data:,">',
    `<title>${escape(page.title)}</title><style>${THEME}${PAGE_STYLE}</style></head>`,
    `<body class="pn" aria-busy="true">${bodyMarkup(page)}`,
    ...(await Promise.all([stored('script', script), stored('data', pack(live))])),
    `<script type="module">${LOADER}</script></body></html>\n`,
  ].join('\n');
}
