import { describe, expect, test } from '@jest/globals';
import { noise, range, wasmDevice } from '@pnode/engine';
import { loadModel, relativeError, type FieldModel } from '@pnode/model';
import { adamsMoulton } from '@pnode/ode/float64';
import { learn, paperField, tunedField, type Run } from '../src/index.js';
import { evenTimes, noisy, onRing, solved, spring, vanDerPol } from './series.js';

const device = wasmDevice({ threads: 1 });
const once = { ensemble: 1, device };
const times = evenTimes(0.05, 400);
const swing = solved(spring(), [1, 0], times);
const SPRING = ['dx/dt = y', 'dy/dt = -x - 0.2 y'];
const notesOf = (model: FieldModel): string => model.info.notes.join(' ');

function slopeAt(model: Pick<FieldModel, 'rhs'>, x: number[], mu?: Run['mu']): number[] {
  const slope = new Float64Array(x.length);
  model.rhs(0, x, slope, mu);
  return [...slope];
}

async function errorOn(model: FieldModel, run: Run): Promise<number> {
  return relativeError((await model.predict(run.mu, { times: run.t })).u, run.u);
}

describe('a polynomial', () => {
  test('is found exactly, survives its file, and flags a start outside the data', async () => {
    const model = await loadModel((await learn([solved(vanDerPol, [0.5, 0], times)], once)).toBytes());
    expect(model.info).toMatchObject({ equations: ['dx/dt = y', 'dy/dt = -x + y - x^2 y'] });
    expect((await model.predict({}, { initial: [10, 0] })).outside[0]).toContain('outside the training data: x = 10');
  });

  test('is found from uneven times with a gap', async () => {
    const t = times.map((own, i) => own + 0.03 * noise(i, 1)).filter((own) => own < 8 || own > 11);
    const model = await learn([solved(spring(), [1, 0], t)], once);
    expect(model.info.equations).toEqual(SPRING);
    expect(notesOf(model)).toContain('1 gap');
  });

  test('is found whatever the units and origins of time and the states', async () => {
    const t = times.map((own) => 1.7e9 + 3600 * own);
    const model = await learn(
      [{ ...swing, t, u: Array.from(swing.u, (own, i) => (i % 2 ? own * 1e-6 : own + 300)) }],
      once,
    );
    const [dx, dy] = slopeAt(model, [301, 1e-6]);
    expect([dx * 3600, dy * 3600e6]).toEqual([expect.closeTo(1, 4), expect.closeTo(-1.2, 4)]);
  });

  test('depends on the parameter that varies, and never sees a test run', async () => {
    const runs = [1, 2, 3].map((k) => solved(spring(k), [1, 0], times, { fixed: 5, k }));
    const model = await learn([...runs, { ...swing, mu: { fixed: 5, k: 9 }, split: 'test' }], once);
    expect(model.info.equations).toEqual(['dx/dt = y', 'dy/dt = -0.2 y - x k']);
    expect(model.info.parameters).toEqual([
      { name: 'fixed', range: [5, 5] },
      { name: 'k', range: [1, 3] },
    ]);
    expect(slopeAt(model, [1, 0], { k: 7 })[1]).toBeCloseTo(-7, 4);
  });

  test('is found under noise, which is measured, and which the ensemble reflects', async () => {
    const model = await learn([noisy(swing, 0.02)], { ensemble: 5 });
    expect(notesOf(model)).toMatch(/3 terms.*weakForm.*shooting.*noise is about [56]/);
    const slopes = model.members.map((member) => slopeAt(member, [1, 1])[1]);
    expect(Math.abs(slopes[0] + 1.2)).toBeLessThan(0.02);
    expect(Math.max(...slopes) - Math.min(...slopes)).toBeGreaterThan(1e-3);
    expect(Math.max(...slopes) - Math.min(...slopes)).toBeLessThan(0.2);
  });

  test('is found from samples too far apart for a multistep formula', async () => {
    const model = await learn([solved(spring(), [1, 0], evenTimes(0.9, 48))], once);
    expect(slopeAt(model, [1, 1])).toEqual([expect.closeTo(1, 3), expect.closeTo(-1.2, 3)]);
  });
});

describe('one variable', () => {
  test('is the state if it can be', async () => {
    const model = await learn([solved((_, [x], dx) => dx.set([-x]), [1], evenTimes(0.1, 50))], once);
    expect(model.info.equations).toEqual(['dx/dt = -x']);
  });

  test('is otherwise embedded with delays', async () => {
    const x = Array.from(swing.u).filter((_, i) => i % 2 === 0);
    const model = await learn([{ mu: {}, t: times, u: x, shape: [400, 1] }], once);
    const { window, states } = model.info;
    expect(states).toHaveLength(2);
    const { u } = await model.predict({}, { initial: x.slice(100, 100 + window), times: times.slice(100) });
    expect(relativeError(u, x.slice(100))).toBeLessThan(1e-4);
  });
});

describe('a latent space', () => {
  const later = evenTimes(0.1, 300);

  test("of Fourier modes finds Cole and Hopf's decaying wave, with a drift, from another start too", async () => {
    const wave = (a: number) => (x: number, t: number) => {
      const size = a * Math.exp(-0.1 * t);
      return 0.5 + (0.2 * size * Math.sin(x - 0.5 * t)) / (1 + size * Math.cos(x - 0.5 * t));
    };
    const [model, other] = [
      await learn([onRing(wave(0.7), later.slice(0, 150))], once),
      onRing((x, t) => wave(0.5)(x + 1, t), later),
    ];
    expect(notesOf(model)).toContain('Fourier');
    const { u } = await model.predict({}, { times: later, initial: Array.from(other.u).slice(0, 32) });
    expect(relativeError(u, other.u)).toBeLessThan(1e-3);
  });

  test('of two states follows a sharp pulse round a ring, in a moving frame', async () => {
    const pulse = (x: number, t: number): number => (1 + Math.exp(-0.2 * t)) * Math.exp(3 * Math.cos(x - 0.3 * t));
    const model = await learn([onRing(pulse, later.slice(0, 150))], { ...once, latent: 2 });
    expect(notesOf(model)).toContain('moving frame');
    expect(await errorOn(model, onRing(pulse, later))).toBeLessThan(1e-4);
  });

  test('of principal components serves a grid of any shape', async () => {
    const u = times.flatMap((_, n) =>
      range(300).map((cell) => swing.u[2 * n] * Math.sin(cell) + swing.u[2 * n + 1] * (cell % 7)),
    );
    const run = { mu: {}, t: times.slice(0, 120), u: u.slice(0, 120 * 300), shape: [120, 10, 15, 2] };
    const model = await learn([run], once);
    expect(model.info.states).toHaveLength(2);
    expect(await errorOn(model, run)).toBeLessThan(1e-5);
  });
});

test("the paper's recipe trains its ReLU network, the same for the same seed", async () => {
  const options = { device, recipe: paperField({ formula: adamsMoulton(2) }) };
  const losses: number[] = [];
  const model = await learn([swing], { ...options, onProgress: ({ loss }) => loss !== undefined && losses.push(loss) });
  expect(losses.at(-1)).toBeLessThan(losses[0] / 10);
  expect(await errorOn(model, swing)).toBeLessThan(0.2);
  expect((await learn([swing], options)).toBytes()).toEqual(model.toBytes());
});

test('what cannot be learned from, and a cancellation, are errors', async () => {
  await expect(learn([{ ...swing, u: Array(800).fill(1) }])).rejects.toThrow('constant');
  await expect(learn([solved(spring(), [1, 0], evenTimes(0.1, 5))])).rejects.toThrow('at least 12');
  const swapped = [
    ['x', 'v'],
    ['v', 'x'],
  ].map((channels) => ({ ...swing, channels }));
  await expect(learn(swapped)).rejects.toThrow('run 1: its columns are (v, x), but those of run 0 are (x, v)');
  await expect(learn([swing], { latent: 0 })).rejects.toThrow('latent is 0');
  expect(() => tunedField({ delays: 2.5 })).toThrow('delays is 2.5');
  await expect(learn([swing], { recipe: tunedField({ delays: 300 }) })).rejects.toThrow('evenly spaced');
  await expect(
    learn([onRing((x, t) => Math.sin(x) * t, times)], { latent: 33, recipe: tunedField({ delays: 1 }) }),
  ).rejects.toThrow('smaller latent');
  await expect(learn([swing], { signal: AbortSignal.abort(new Error('enough')) })).rejects.toThrow('enough');
});

test("linear layers are added to the paper's own hidden ones", async () => {
  const { info } = await learn([swing], { recipe: paperField({ linear: [3], epochs: 1 }), device });
  expect(info.notes.join()).toContain('widths 40, 20, 10, 3,');
});
