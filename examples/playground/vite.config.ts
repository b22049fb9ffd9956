import { defaultClientConditions, defineConfig } from 'vite';

/** These let a page share memory between threads, so that Wasm trains on every core. Without them it uses one. */
const ISOLATION = { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' };

export default defineConfig({
  base: './',
  // Turbo restores dist/ from its cache, which would undo a newer bundle.
  build: { outDir: 'site' },
  // In this checkout the packages run from their sources. An app that installs them needs no such line.
  resolve: { conditions: ['@pnode/source', ...defaultClientConditions] },
  // What only the worker imports would otherwise be found at the first fit, and the page would reload.
  optimizeDeps: { entries: ['index.html', 'src/worker/main.ts'] },
  worker: { format: 'es' },
  server: { headers: ISOLATION },
});
