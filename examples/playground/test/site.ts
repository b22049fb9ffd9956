import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));
export const VITE = join(ROOT, 'node_modules/vite/bin/vite.js');

/** Vite would take Jest's NODE_ENV for its own. */
export const ENVIRONMENT = { ...process.env, NODE_ENV: undefined, BROWSER: 'none', NO_COLOR: '1' };

export async function bundleInto(folder: string): Promise<void> {
  await promisify(execFile)(process.execPath, [VITE, 'build', '--outDir', folder], { cwd: ROOT, env: ENVIRONMENT });
}

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };

/** Serves a folder twice, as any static host would: under /plain/, and under /isolated/ with the headers for threads. */
export async function serve(folder: string): Promise<{ server: Server; origin: string }> {
  const server = createServer(({ url }, response) => {
    const [, mode, ...path] = new URL(url!, 'http://127.0.0.1').pathname.split('/');
    const file = join(folder, path.join('/') || 'index.html');
    if (mode === 'isolated') {
      response.setHeader('Cross-Origin-Opener-Policy', 'same-origin');
      response.setHeader('Cross-Origin-Embedder-Policy', 'require-corp');
    }
    readFile(file).then(
      (bytes) => response.setHeader('Content-Type', TYPES[extname(file)] ?? 'application/octet-stream').end(bytes),
      () => response.writeHead(404).end(),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { server, origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
}
