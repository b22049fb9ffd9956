import { appendFileSync, existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { parseRequest } from '../src/jobs.js';
import { readJournal } from '../src/journal.js';
import { median } from '../src/report.js';
import { runJobs } from '../src/run.js';

const out = mkdtempSync(join(tmpdir(), 'pnode-paper-'));
afterAll(() => rmSync(out, { recursive: true }));

const SMALL = '--model pnode --steps 2 --set nx=8,nt=5,T=35 --device wasm --threads 1';
const run = (line: string) => runJobs(parseRequest([...`${SMALL} ${line}`.split(' '), '--out', out]), () => {});

test('it resumes after a crash, and reports the median with its figures', async () => {
  const journal = join(out, 'results.jsonl');
  await run('--experiments burgers-1 --seeds 0');
  appendFileSync(journal, '{"job":{"exp');
  const { page, failures } = await run('--experiments burgers-1 --seeds 0,1');

  const entries = readJournal(journal, () => {});
  expect([failures, entries.map(({ job }) => job.seed)]).toEqual([0, [0, 1]]);
  const text = readFileSync(page, 'utf8');
  const middle = (entries[0].result.errors[0] + entries[1].result.errors[0]) / 2;
  expect(text).toContain(`| 4.667 | 0.015 | ${middle.toExponential(2)} |`);
  const figures = [...text.matchAll(/\]\((.+\.svg)\)/g)].map(([, path]) => existsSync(join(out, path)));
  expect(figures).toEqual([true, true, true]);
});

test('a fit that fails is counted, and the next still runs', async () => {
  expect((await run('--experiments burgers-1,nozzle --seeds 0 --set ny=4')).failures).toBe(2);
});

test('by default it plans three seeds of both models, which one sweep covers', () => {
  const { jobs } = parseRequest([]);
  const count = (name: string) => jobs.filter(({ experiment }) => experiment === name).length;
  expect([count('flame'), count('burgers-latent')]).toEqual([6, 3]);
});

test('the median ignores an outlier', () => {
  expect([median([10, Number.MAX_VALUE, 2]), median([4, 1, 2, 100])]).toEqual([10, 3]);
});

test.each([
  ['--experiments burgers-1,flames', /"flames"\. Choose from/],
  ['--seeds 0,x', /--seeds has "x"/],
  ['--set nx', /name=number/],
  ['--sedes 1', /--sedes/],
])('%s is refused at once', (line, message) => {
  expect(() => parseRequest(line.split(' '))).toThrow(message);
});
