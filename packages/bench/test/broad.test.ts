import { mkdtempSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { readRuns } from '@pnode/io/node';
import { inputsIn } from '../src/broad/inputs.js';
import { launch } from '../src/broad/launch.js';
import { casesNamed, measureCase, rowOf } from '../src/broad/survey.js';

const bench = {
  folder: mkdtempSync(join(tmpdir(), 'pnode bench ')),
  node: [process.execPath, '--conditions=@pnode/source', '--import', createRequire(import.meta.url).resolve('tsx')],
};
afterAll(() => rmSync(bench.folder, { recursive: true }));

test('a case runs at two sizes, each in a process that reports its memory', async () => {
  const { sizes, costs } = await measureCase(bench, 'readRun/npz', 0.01);
  expect(sizes).toEqual([71, 710]);
  expect(costs).toHaveLength(2);
  for (const cost of costs) expect(Math.min(cost.peak_mb, cost.cpu_s, cost.wall_s)).toBeGreaterThan(0);
});

test('a command that fails is an error, not a quick result', () => {
  expect(() => launch(bench, ['call', 'readRun', 'absent.npz'])).toThrow(/call readRun absent.npz failed:.*DataError/s);
});

test('a set of runs has the sizes asked for', async () => {
  const runs = await readRuns(await inputsIn(bench).runs({ runs: 3, cells: 5, times: 4, channels: 2, parameters: 6 }));
  expect(runs.map(({ shape, mu }) => [...shape, Object.keys(mu).length])).toEqual(Array(3).fill([4, 5, 2, 6]));
});

test('cases are chosen by name or family', () => {
  expect(casesNamed(['help', 'solve'])).toEqual(['help', 'solve/states', 'solve/time']);
  expect(() => casesNamed(['solv'])).toThrow('There is no case "solv"');
});

test('a row gives the growth of each cost beside that of the job', () => {
  const costs = [
    { wall_s: 0.5, cpu_s: 0.4, peak_mb: 80 },
    { wall_s: 1.25, cpu_s: 2, peak_mb: 120 },
  ];
  expect(rowOf({ case: 'view', grows: 'cells', sizes: [311, 3110], costs })).toBe(
    '| `view` | cells 311 → 3,110 (10×) | 0.50 → 1.25 (2.5×) | 0.40 → 2.00 (5×) | 80 → 120 (1.5×) |',
  );
});
