import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { study } from '../src/study.js';

const folder = mkdtempSync(join(tmpdir(), 'pnode-own-runs-'));
afterAll(() => rmSync(folder, { recursive: true }));

test.each(['front', 'blob', 'pulse'])(
  'the default fit of the %s is accurate, well under the baselines, with an honest band',
  async (name) => {
    const { error, median, baselines, coverage } = await study(name, folder);
    // A test run of the blob that turns further than any training run decides the root mean square.
    expect(median).toBeLessThan(0.002);
    expect(error).toBeLessThan(name === 'blob' ? 0.02 : 0.01);
    expect(3 * error).toBeLessThan(Math.min(...Object.values(baselines)));
    expect(coverage).toBeGreaterThan(0.8);
    expect(coverage).toBeLessThan(0.98);
  },
  900_000,
);
