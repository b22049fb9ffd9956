import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { buildSurrogate } from '../src/surrogate.js';

const folder = mkdtempSync(join(tmpdir(), 'pnode-bloom-'));
afterAll(() => rmSync(folder, { recursive: true }));

test('a small bloom goes from its definition to a surrogate that predicts an unseen run', async () => {
  const set = { nx: 8, ny: 8, nt: 40, every: 4 };
  expect(await buildSurrogate(folder, { runs: 6, steps: 300, set, device: 'wasm' })).toBeLessThan(0.1);
});
