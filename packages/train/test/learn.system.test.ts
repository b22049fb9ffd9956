import { expect, test } from '@jest/globals';
import { openDevice, range } from '@pnode/engine';
import { relativeError } from '@pnode/model';
import type { Rhs } from '@pnode/ode/float64';
import { autoencoderCoder } from '../src/field/coders/autoencoder.js';
import { encodeAll } from '../src/field/coders/coder.js';
import { prepareData } from '../src/field/data.js';
import { compiled } from '../src/field/functions.js';
import { rowsOf } from '../src/field/series.js';
import { learn, paperField } from '../src/index.js';
import { evenTimes, onRing, solved } from './series.js';

const device = await openDevice('native', { threads: 1 });

async function errorFrom(rhs: Rhs, trained: number[], unseen: number[]) {
  const model = await learn([solved(rhs, trained, evenTimes(0.05, 1200))], { device, ensemble: 1 });
  const truth = solved(rhs, unseen, evenTimes(0.05, 400));
  const { u } = await model.predict({}, { initial: unseen, times: truth.t });
  return { error: relativeError(u, truth.u), notes: model.info.notes.join(' ') };
}

test('a pendulum is learned well enough to swing from another start', async () => {
  const { error } = await errorFrom((_, [x, y], dx) => dx.set([y, -Math.sin(x) - 0.1 * y]), [3, 0], [-2, 0.5]);
  expect(error).toBeLessThan(0.01);
});

test('a field that no polynomial fits gets a network', async () => {
  const repressilator: Rhs = (_, x, dx) => dx.set(range(3).map((i) => 10 / (1 + x[(i + 2) % 3] ** 4) - x[i]));
  const { error, notes } = await errorFrom(repressilator, [1, 1.2, 3], [1, 1.2, 3]);
  expect(notes).toContain('SiLU network');
  expect(error).toBeLessThan(0.02);
});

const pulse = onRing((x, t) => Math.exp(2 * Math.cos(x - t)), evenTimes(0.05, 600));

test('a dense autoencoder holds in two states what two principal components cannot', async () => {
  const { series } = prepareData([pulse]);
  const coder = await autoencoderCoder(series, 2, { seed: 0, device: async () => device, report() {} });
  const decode = compiled(coder.decoder);
  const decoded = rowsOf(encodeAll(coder, series)).flatMap((state) => [...decode(state)]);
  expect(relativeError(decoded, series[0].u)).toBeLessThan(0.01);
});

test("the paper's two stages carry a pulse along", async () => {
  const model = await learn([pulse], { device, latent: 2, recipe: paperField() });
  const { u } = await model.predict({}, { times: evenTimes(0.05, 20) });
  expect(relativeError(u, Array.from(pulse.u).slice(0, u.length))).toBeLessThan(0.2);
});
