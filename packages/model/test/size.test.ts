import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { build } from 'esbuild';

test('a page that opens a model and predicts downloads under 60 kB, and nothing that it does not use', async () => {
  const { outputFiles, metafile } = await build({
    stdin: {
      contents: "export { loadModel } from './index.js';",
      resolveDir: fileURLToPath(new URL('../src', import.meta.url)),
    },
    conditions: ['@pnode/source'],
    bundle: true,
    minify: true,
    format: 'esm',
    metafile: true,
    write: false,
  });
  expect(gzipSync(outputFiles[0].contents).length).toBeLessThan(60_000);
  const used = Object.values(metafile.outputs).flatMap(({ inputs }) =>
    Object.keys(inputs).filter((name) => inputs[name].bytesInOutput > 0),
  );
  expect(used).toContainEqual(expect.stringContaining('src/runner.ts'));
  expect(
    used.filter((name) => /tensorflow|delaunator|src\/(gpu|cuda|native|quantities|calibrate)\//.test(name)),
  ).toEqual([]);
});
