import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { readParameterTable } from '@pnode/io/node';
import { crossValidateFolder, simulateSweep, suggestAndFit, suggestForFile, type LoopOptions } from '../src/index.js';
import { appendRows } from '../src/suggest/append.js';

const folder = mkdtempSync(join(tmpdir(), 'pnode-suggest-'));
afterAll(() => rmSync(folder, { recursive: true }));

test.each([
  ['file,a\nx.npz,1.5\n', 'new.npz,2.1250\n'],
  ['\uFEFFMy runs\r\n# file;a\r\nNotes;A b;FILE;Split\r\n"one; two";1,5;x.npz;val', '\r\n;2,1250;new.npz;\r\n'],
  ['"file","a"\n"x.npz","1,5"\n\n# the end\n', 'new.npz,"2,1250"\n'],
  ['\ta\tfile\n0\t1.5\tx.npz\n', '\t2.1250\tnew.npz\n'],
])('a row is added to %j in its own style', (before, added) => {
  const mu = { [before.includes('A b') ? 'A b' : 'a']: 2.125 };
  const after = appendRows(Buffer.from(before), [{ file: 'new.npz', mu }], 'params.csv');
  expect(Buffer.from(after).toString()).toBe(before + added);
});

test('a row that does not fit the table is refused', () => {
  const append = () => appendRows(Buffer.from('file,a\nx.npz,1\n'), [{ file: 'y.npz', mu: { b: 1 } }], 'params.csv');
  expect(append).toThrow('params.csv: rows cannot be added');
});

const problem = join(folder, 'decay.ts');
writeFileSync(
  problem,
  `import { defineProblem } from '@pnode/fom';
  export default defineProblem({
    parameters: { rate: { range: [1, 3] } },
    channels: ['u'],
    grid: { x: { from: 0, to: 1, cells: 4 } },
    initial: (x) => 1 + x,
    equation: { step: (t, u, dt, { rate }) => u.forEach((own, i) => (u[i] = rate > 4 ? NaN : own * Math.exp(-rate * dt))) },
    time: { dt: 0.125, T: 1 },
  });`,
);
const choices = { device: 'wasm', threads: 1, latent: 2, steps: 5 };
const [runs, out] = [join(folder, 'runs'), join(folder, 'model.pnode')];
const table = join(runs, 'params.csv');
const loop = (options: Partial<LoopOptions>) => suggestAndFit(problem, { ...choices, runs, out, count: 2, ...options });
const ratesIn = async (path: string) => (await readParameterTable(path)).map(({ mu }) => mu.rate).sort((a, b) => a - b);

test('the loop starts from nothing, goes on after an interruption, and then has nothing to do', async () => {
  const interrupt: LoopOptions['onProgress'] = ({ stage }) => {
    if (stage === 'round 1, simulating') throw new Error('interrupted');
  };
  await expect(loop({ first: 3, rounds: 1, onProgress: interrupt })).rejects.toThrow('interrupted');
  expect(await ratesIn(table)).toEqual([1, 2, 3]);
  const edited = `# Mine\n${readFileSync(table, 'utf8')}`;
  writeFileSync(table, edited);

  const stages = new Set<string>();
  const result = await loop({ first: 3, rounds: 1, onProgress: ({ stage }) => stages.add(stage) });
  expect([...stages]).toEqual(['round 1, simulating', 'round 1, training']);
  expect(result).toMatchObject({ rounds: [{ round: 1, error: expect.any(Number) }], converged: false, failures: [] });
  expect((await ratesIn(table)).map((rate) => Math.round(2 * rate))).toEqual([2, 3, 4, 5, 6]);
  expect(readFileSync(table, 'utf8').startsWith(edited)).toBe(true);
  expect(readdirSync(runs).filter((name) => name.endsWith('.npz'))).toHaveLength(5);

  const { mtimeMs } = statSync(out);
  expect(await loop({ rounds: 5, tolerance: result.rounds[0].error })).toEqual({ ...result, converged: true });
  expect(statSync(out).mtimeMs).toBe(mtimeMs);
});

test('runs that cannot join the folder leave its table as it was', async () => {
  const before = readFileSync(table, 'utf8');
  await expect(loop({ rounds: 2, set: { nx: 6 } })).rejects.toThrow('Give the --set that made those');
  await expect(loop({ rounds: 2, ranges: { rate: [5, 6] } })).rejects.toThrow('Every run of round 2 failed');
  await expect(loop({ rounds: 2, ranges: { T: [1, 2] } })).rejects.toThrow('no column "T"');
  expect(readFileSync(table, 'utf8')).toBe(before);
});

test('a failed run is reported, and the others are kept', async () => {
  const { failures, errors } = await loop({ rounds: 2, ranges: { rate: [1, 4.5] } });
  expect(failures).toEqual([expect.stringMatching(/^At rate = 4.5: /)]);
  expect(errors).toHaveLength(6);
});

test('suggestions are a table that a sweep reads, and never replace a table of runs', async () => {
  const next = join(folder, 'next.csv');
  await suggestForFile(out, { count: 1, out: next });
  const suggested = await suggestForFile(out, { count: 3, out: next });
  const swept = await simulateSweep(problem, { params: next, out: join(folder, 'more'), threads: 1 });
  expect(swept.runs.map(({ mu }) => mu)).toEqual(suggested.runs);
  await expect(suggestForFile(out, { out: table })).rejects.toThrow('would be lost');
});

test('a folder is cross-validated with the choices of a fit', async () => {
  const stages = new Set<string>();
  const result = await crossValidateFolder(runs, {
    ...choices,
    folds: 2,
    onProgress: ({ stage, steps }) => stages.add(`${stage} ${steps}`),
  });
  expect([...stages]).toEqual(['fold 1 of 2, training 5', 'fold 2 of 2, training 5']);
  expect(result.runs.map(({ fold }) => fold).sort((a, b) => a - b)).toEqual([0, 0, 0, 1, 1, 1]);
  expect(result.findings[0]).toMatch('A baseline wins');
});
