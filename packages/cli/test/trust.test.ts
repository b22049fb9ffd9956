import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { describeReport } from '../src/report.js';
import { workplace } from './support.js';

const { at, pnode, succeed, json } = workplace();
const TINY = '--latent 2 --steps 2 --device wasm --threads 1';

test('the loop fills a folder, which can be cross-validated, and its model suggests more', async () => {
  const set = '--set nx=8 nt=4 T=35 mu2=0.02';
  const { stdout } = await succeed(
    `suggest --problem burgers ${set} --runs runs --first 3 --count 1 --rounds 1 ${TINY}`,
  );
  expect(stdout).toMatch(/A baseline wins[^]*The model of 4 runs is in model.pnode/);
  const [validated, suggested] = await Promise.all([
    succeed(`cross-validate runs --folds 2 ${TINY}`),
    json('suggest model.pnode --count 1 --range mu1=4.25:9 --out next.csv'),
  ]);
  expect(validated.stdout).toMatch(
    /^run +fold +mu1 +mu2 +surrogate +nearest run +interpolation +POD-RBF\n(runs.*\n){4}all /,
  );
  expect(suggested.runs).toEqual([{ mu1: 9, mu2: 0.02 }]);
  expect(readFileSync(at('next.csv'), 'utf8')).toBe('mu1,mu2\n9,0.02\n');
});

test.each([
  ['suggest', 'Give either a model file'],
  ['suggest model.pnode --rounds 2', '--rounds has no effect without --problem'],
  ['suggest model.pnode --range mu1=5:4', 'Write name=low:high'],
  ['suggest --problem burgers', '--runs is missing'],
])('%s is a mistake', async (line, message) => {
  expect(await pnode(line)).toEqual({ status: 1, stdout: '', stderr: expect.stringContaining(message) });
});

test('a report of many runs lists the worst', () => {
  const errors = Array.from({ length: 100 }, (_, i) => ({ run: `r${i}`, split: 'train' as const, mu: {}, error: i }));
  const lines = describeReport({ parameters: [], channels: [], errors });
  expect([lines[1], lines.at(-1)]).toEqual(['train  r76  7.60e+1', 'Not listed: 76 train runs with smaller errors.']);
});
