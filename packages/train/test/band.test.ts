import { expect, test } from '@jest/globals';
import { range } from '@pnode/engine';
import { createModel, mergeSurrogates, type Surrogate } from '@pnode/model';
import { fadingSurrogate, faded } from '../../model/test/support.js';
import type { Run, StoredRun } from '../src/run.js';
import { calibrateBand } from '../src/trust/band.js';

const profile = range(2000).map((i) => Math.exp(-(((i - 900) / 300) ** 2)));
const shape = [2000, 1];
const t = range(60).map((n) => n / 59);
const surrogate = fadingSurrogate(profile, shape);
const noise = (i: number): number => (Math.sin(i * i) * 1e4) % 1;

/** The truth, which the surrogate misses by a little everywhere, and by more where it changes quickly. */
function runAt(k: number, height: number): Run {
  const mu = { k, height };
  const u = faded(profile, mu, t).map(
    (own, i) => own + (i < 2000 ? 0 : noise(i + k) * (1e-3 + 0.01 * Math.log(k) * (own - 10))),
  );
  return { mu, t, u, shape: [t.length, ...shape] };
}

const training = [1, 10, 100].flatMap((k) => [1, 2, 3].map((height) => ({ mu: { k, height }, t, u: [], shape: [] })));
const heldOut = [runAt(5, 1.7), runAt(20, 2.2)];

async function coverageOf(banded: Surrogate, { mu, u: truth }: Run): Promise<number[]> {
  const { u, band } = await createModel(banded).predict(mu, { times: t, band: true });
  const share = (isIn: (i: number) => boolean): number => {
    const all = range(u.length).filter(isIn);
    return all.filter((i) => Math.abs(truth[i] - u[i]) <= band![i]).length / all.length;
  };
  return [share(() => true), share((i) => u[i] > 10.5)];
}

test('the band covers about its share of a fresh run, also where the errors are largest, from a bounded sample', async () => {
  const read = new Set<number>();
  const stored = heldOut.map(({ u, ...run }): StoredRun => ({
    ...run,
    snapshot: (n) => (read.add(n), (u as number[]).slice(2000 * n, 2000 * (n + 1))),
  }));
  const banded = await calibrateBand(surrogate, stored, training);
  for (const share of await coverageOf(banded, runAt(30, 1.4))) expect(Math.abs(share - 0.9)).toBeLessThan(0.09);
  expect(banded.info.band).toMatchObject({ level: 0.9, reach: 1.25, channels: [{ spread: 0 }] });
  expect(read.size).toBeLessThanOrEqual(17);
});

test("an ensemble's band has its members' spread", async () => {
  const ensemble = mergeSurrogates([0.99, 1.01].map((gain) => fadingSurrogate(profile, shape, undefined, { gain })));
  const banded = await calibrateBand(ensemble, heldOut, training);
  expect(banded.info.band!.channels[0].spread).toBeGreaterThan(0);
  expect(Math.abs((await coverageOf(banded, runAt(8, 2.5)))[0] - 0.9)).toBeLessThan(0.09);
});

test('there is no band without a run that the model can predict', async () => {
  expect(await calibrateBand(surrogate, [])).toBe(surrogate);
  expect(await calibrateBand(surrogate, [{ ...heldOut[0], mu: { k: 1e-300, height: 2 } }])).toBe(surrogate);
});
