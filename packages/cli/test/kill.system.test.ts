import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { workplace } from './support.js';

const { at, start, succeed } = workplace();
const KILLS = 20;

test('killed at 20 random moments, a fit ends with the same model as an undisturbed one', async () => {
  await succeed('simulate burgers --hypercube 10 --set nx=64 nt=50 dt=0.7 --out runs');
  const command = (out: string) => `fit runs --device wasm --threads 1 --steps 6000 --ensemble 3 --out ${out}`;
  const began = performance.now();
  await succeed(command('whole.pnode'));
  const duration = performance.now() - began;

  // Up to a seventh of the fit each time: some land in the start-up or a trial, and most after a checkpoint.
  const shares = fc.sample(fc.noBias(fc.integer({ min: 1, max: 140 })), { seed: 1, numRuns: KILLS });
  let [killed, resumed] = [0, 0];
  for (const [i, share] of shares.entries()) {
    if (existsSync(at('killed.pnode.checkpoints'))) resumed++;
    const child = start(command('killed.pnode'));
    const timer = setTimeout(() => child.kill(i % 4 === 3 ? 'SIGINT' : 'SIGKILL'), (duration * share) / 1000);
    const [status] = await once(child, 'exit');
    clearTimeout(timer);
    if (status !== 0) killed++;
  }
  await succeed(command('killed.pnode'));
  expect(Math.min(killed, resumed)).toBeGreaterThanOrEqual(KILLS - 4);
  expect(readFileSync(at('killed.pnode')).equals(readFileSync(at('whole.pnode')))).toBe(true);
  expect(existsSync(at('killed.pnode.checkpoints'))).toBe(false);
}, 900_000);
