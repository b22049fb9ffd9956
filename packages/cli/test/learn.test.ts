import { readFileSync, writeFileSync } from 'node:fs';
import { beforeAll, expect, test } from '@jest/globals';
import { readRun } from '@pnode/io/node';
import { workplace, type Outcome } from './support.js';

const { at, json, pnode, succeed } = workplace();
const WASM = '--device wasm --threads 1';

/** x′ = k·x² from 1, which blows up at t = 1/k, for two values of k. */
const rows = [0.1, 0.2].flatMap((k) =>
  Array.from({ length: 60 }, (_, n) => `${n / 20};${k};${1 / (1 - (k * n) / 20)}`),
);
writeFileSync(at('growth.csv'), `Time (s);k;x\n${rows.join('\n')}\n`);
writeFileSync(at('far.csv'), 'k,x\n1,10\n');

let learned: Outcome;
beforeAll(async () => {
  learned = await succeed(`learn growth.csv --out growth.pnode ${WASM}`);
});

test('learn says what it chose, and prints the equations', () => {
  expect(learned.stdout).toMatch(
    /"k" .* is a parameter[^]*polynomial[^]*\n {2}dx\/dt = x\^2 k\n\nSaved growth.pnode, with 8 fits/,
  );
});

test('predict starts from a file, flags a start outside the data, and stops when it diverges', async () => {
  const line = 'predict growth.pnode --set k=0.1 --initial far.csv --out a.npz --times';
  const [near, far] = await Promise.all([succeed(`${line} 0:0.5:2`), pnode(`${line} 0:2:3`)]);
  expect(near.stderr).toContain('The initial state is outside the training data: x = 10');
  expect((await readRun(at('a.npz'))).u[1]).toBeCloseTo(20, 3);
  expect(far).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^pnode: growth.pnode: The prediction diverged 1 time/),
  });
});

test('an experiment prints its claims, and draws its figure', async () => {
  const { claims, seconds } = await json(`reproduce resonance --figures drawn ${WASM}`);
  // The peak is at ω = 1. From rest its height grows as 1 − e^(−γt/2), and it is measured at t = 1500.
  expect(claims).toMatchObject(
    [1, 1 - Math.exp(-7.5)].map((peak) => ({
      learned: expect.closeTo(peak, 3),
      true: expect.closeTo(peak, 3),
      holds: true,
    })),
  );
  expect(seconds).toBeGreaterThan(0);
  expect(readFileSync(at('drawn/resonance-response.svg'), 'utf8')).toContain('steady amplitude');
});

test.each([
  ['learn growth.csv --out growth.csv', /is one of the inputs/],
  ['learn growth.csv --out b.pnode --loss bdf9', /from 1 to 6/],
  ['reproduce lorenz --latent 3', /--latent does not apply/],
])('"%s" fails with one message', async (line, message) => {
  expect(await pnode(`${line} ${WASM}`)).toEqual({ status: 1, stdout: '', stderr: expect.stringMatching(message) });
});
