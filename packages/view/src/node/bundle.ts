import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

let bundled: Promise<string> | undefined;

async function bundle(): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL('../../src/page/main.ts', import.meta.url))],
    conditions: ['@pnode/source'],
    globalName: 'pnodePage',
    target: 'es2023',
    // Only readers of data files need it, and a page has none.
    external: ['h5wasm', 'h5wasm/*'],
    bundle: true,
    minify: true,
    write: false,
  });
  return outputFiles[0].text;
}

/** The pages' script, bundled from source. The build saves it for script.ts, so an installed package needs no esbuild. */
export const pageScript = (): Promise<string> => (bundled ??= bundle());
