import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { readRun, readRuns } from '@pnode/io/node';
import { workplace } from './support.js';

const { at, pnode, json } = workplace();

// u' = k·u², which has a pole at t = 1/k. The imported factor matters only late in a run.
const GROWTH = `import { defineProblem } from '@pnode/fom';
import { late } from './late.js';
export default defineProblem({
  parameters: { k: { range: [0, 0.5] } },
  channels: ['u'],
  initial: () => 1,
  equation: { rhs: (t: number, u, du, { k }) => du.set([k * u[0] ** 2 * (t > 0.5 ? late : 1)]) },
  time: { dt: 0.25, T: 1 },
});`;

test('threads keep the runs that succeed, resume, and notice an edit to an imported file', async () => {
  writeFileSync(at('growth.ts'), GROWTH);
  writeFileSync(at('late.ts'), 'export const late: number = 1;');
  const failed = await pnode('simulate ./growth.ts --grid k=0.1,2,0.5,4 --threads 2 --out runs');
  expect(failed).toMatchObject({ status: 1, stdout: expect.stringContaining('Saved 2 runs') });
  expect(failed.stderr).toMatch(
    /run-3\.npz: .*k = 4: .*\npnode: 2 of 4 runs failed.*run-1\.npz: .*k = 2: .* at t = 0\.[45]/,
  );
  expect(readFileSync(at('runs/params.csv'), 'utf8')).toBe('file,k\nrun-0.npz,0.1\nrun-2.npz,0.5\n');

  const again = 'simulate ./growth.ts --grid k=0.1,0.2,0.5 --threads 1 --out runs --force';
  expect(await json(again)).toMatchObject({ skipped: 2, failures: [] });
  expect((await readRuns(at('runs')))[2].u.at(-1)).toBeCloseTo(2, 6);
  writeFileSync(at('late.ts'), 'export const late: number = 0;');
  expect(await json(again)).toMatchObject({ skipped: 0 });
  expect((await readRuns(at('runs')))[2].u.at(-1)).toBeCloseTo(4 / 3, 6);
});

test('a hypercube follows its seed, on any number of threads', async () => {
  const sweep = (options: string) =>
    json(`simulate burgers --hypercube 3 --vary mu1=4:5 mu2 --set nx=8 nt=2 ${options}`);
  const first = await sweep('--seed 1 --threads 2 --out cube');
  expect(await sweep('--seed 1 --threads 1 --out cube')).toEqual({ ...first, skipped: 3 });
  expect((await sweep('--seed 2 --threads 1 --out other')).runs).not.toEqual(first.runs);
});

test('a module may give its equation in tensor ops', async () => {
  const source = `import { defineProblem } from '@pnode/fom';
    import { tensorEquation } from '@pnode/fom/tensor';
    import * as tf from '@tensorflow/tfjs-core';
    const equation = tensorEquation((t, u) => tf.neg(u));
    export default defineProblem({ channels: ['u'], initial: () => 1, equation, time: { dt: 0.5, T: 1 } });`;
  writeFileSync(at('decay.ts'), source);
  expect(await pnode('simulate decay.ts --out decay.npz')).toMatchObject({ status: 0 });
  expect((await readRun(at('decay.npz'))).u.at(-1)).toBeCloseTo(Math.exp(-1), 4);
});

test.each([
  ['--grid mu1=4:5', 'Write name=from:to:count'],
  ['--grid mu3=2', 'no parameter "mu3"'],
  ['--grid mu1=2 --hypercube 2', 'cannot be used with'],
  ['--vary mu1', 'Add --hypercube'],
  ['--slurm', '--slurm runs a sweep'],
  ['--grid mu1=2 --max-running 2', 'Add --slurm'],
  ['--grid mu1=2 --slurm', 'sbatch is not on the PATH'],
  ['--grid mu1=2 --slurm --sbatch out=log', '"out=log" cannot be passed on'],
  ['--grid mu1=2 --slurm --sbatch=-p', 'Write its long name'],
])('the mistake %s is named', async (options, message) => {
  expect(await pnode(`simulate burgers --out mistake ${options}`, { PATH: '' })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(message),
  });
});
