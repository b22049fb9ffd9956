import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from '@jest/globals';
import { analyze, type AnalyzeOptions, type ToolName } from '../../src/analyze/analyze.js';
import { TOOLS } from '../../src/analyze/options.js';
import { lorenzModel, waveModel } from './models.js';

const folder = mkdtempSync(join(tmpdir(), 'pnode-analyze-'));
afterAll(() => rmSync(folder, { recursive: true }));

function save(name: string, content: string | Uint8Array): string {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const learned = save(
  'lorenz.pnode',
  lorenzModel([
    { error: 0.05, sigma: 10 },
    { error: 0, sigma: 12 },
  ]),
);
const wave = save('wave.pnode', waveModel());
const span = (name: string, from: number, to: number, count?: number) => ({ name, from, to, count });
const near = (value: number, digits = 4) => expect.closeTo(value, digits);
const hopf = (sigma: number): number => (sigma * (sigma + 8 / 3 + 3)) / (sigma - 8 / 3 - 1);

const CASES: Record<ToolName, [source: string, options: AnalyzeOptions, expected: Record<string, unknown>]> = {
  trajectory: [
    wave,
    { duration: Math.PI, samples: 2 },
    {
      states: [
        [2, 0],
        [near(-2), near(0)],
      ],
    },
  ],
  'fixed-points': ['duffing', {}, { points: [{ state: [near(-1), near(0)] }, { kind: 'saddle' }, { stable: true }] }],
  lyapunov: [
    'oscillator',
    { set: { gamma: 2.5 }, duration: 20, transient: 20 },
    { exponents: [near(-0.5), near(-2)], kaplanYorke: 0 },
  ],
  separation: ['oscillator', { set: { gamma: 2.5 }, count: 4, duration: 15 }, { exponent: near(-0.5, 1) }],
  section: [wave, { plane: { state: 'a', value: 0 }, transient: 0, duration: 5 }, { t: [near(1.5 * Math.PI)] }],
  'return-map': [wave, { transient: 1, duration: 13 }, { current: [near(2)], next: [near(2)] }],
  spectrum: [wave, { duration: 1000, samples: 4096 }, { peak: near(0.5 / Math.PI, 1) }],
  response: [
    'oscillator',
    { force: 'y', set: { force: 0.01 }, vary: span('frequency', 0.5, 1.5, 4) },
    { peak: { parameter: near(0.999975), amplitude: near(1) } },
  ],
  'orbit-diagram': [
    learned,
    { vary: span('rho', 10, 28, 2), state: 'z' },
    {
      columns: [
        { repeats: 1, extrapolated: false },
        { repeats: undefined, extrapolated: true },
      ],
    },
  ],
  bifurcations: [
    'lorenz',
    { vary: span('rho', 0, 30, 30), tries: 10 },
    {
      points: [
        { kind: 'branch', parameter: near(1) },
        ...[0, 1].map(() => ({ kind: 'hopf', parameter: near(hopf(10)) })),
      ],
    },
  ],
  'periodic-orbit': [
    'duffing',
    { set: { gamma: 0.28 }, start: [1, 0] },
    { period: near((4 * Math.PI) / 1.2), stable: true },
  ],
  doublings: [
    'duffing',
    { vary: span('gamma', 0.2, 0.3) },
    { doublings: [0.26558, 0.28669, 0.29109].map((value) => ({ parameter: near(value) })) },
  ],
  basins: ['duffing', { box: [span('x', -1, 1, 2), span('y', -0.1, 0.1, 2)] }, { labels: [0, 1, 0, 1] }],
  errors: [
    learned,
    { truth: 'lorenz', duration: 0.5, samples: 2 },
    { local: { norm: [near(0.05, 7), near(0.05, 6)] } },
  ],
  latent: [
    wave,
    { shifts: [0, 1], samples: 401 },
    { components: { shares: [near(0.8, 2), near(0.2, 2)] }, walks: [{ extrapolated: false }, { extrapolated: true }] },
  ],
};

test.each(Object.keys(TOOLS) as ToolName[])('%s gives its known answer, a table and a figure', async (tool) => {
  const [source, options, expected] = CASES[tool];
  const [csv, figure] = ['csv', 'svg'].map((kind) => join(folder, `${tool}.${kind}`));
  const { result, summary, files } = await analyze(tool, source, { ...options, csv, figure, threads: 1 });
  expect(result).toMatchObject(expected);
  expect(files).toEqual([csv, figure]);
  expect(new Set(summary.rows.map((row) => row.length))).toEqual(new Set([summary.columns.length]));
  const lines = readFileSync(csv, 'utf8').trimEnd().split('\n');
  expect(lines.length).toBeGreaterThan(1);
  expect(new Set(lines.map((line) => line.replace(/".*?"/g, '').split(',').length)).size).toBe(1);
  expect(readFileSync(figure, 'utf8')).toMatch(/^<svg.*<(path|image)/s);
  for (const file of files)
    expect(readFileSync(file, 'utf8').replace(/base64,[^"]*/g, '')).not.toMatch(/NaN|undefined/);
});

test("a model's diagram shows where its data end, and how its fits differ", async () => {
  const figure = join(folder, 'learned.svg');
  const { result, notes } = await analyze('bifurcations', learned, {
    vary: span('rho', 0, 30, 30),
    tries: 10,
    figure,
    threads: 1,
  });
  const oscillation = { kind: 'hopf', extrapolated: true, spread: { found: 2, members: 2, high: near(hopf(12)) } };
  expect(result).toMatchObject({
    points: [{ kind: 'branch', parameter: near(1), imperfect: { folds: [{}] } }, oscillation, oscillation],
  });
  expect(notes).toEqual([
    expect.stringContaining('slightly imperfect'),
    expect.stringContaining('outside the training data'),
  ]);
  expect(readFileSync(figure, 'utf8')).toMatch(
    /stable, extrapolated.*range over 2 fits.*rho not in the training data/s,
  );
});

test("a state's name stays text in a spreadsheet", async () => {
  const csv = join(folder, 'names.csv');
  await analyze('trajectory', wave, { samples: 2, csv });
  expect(readFileSync(csv, 'utf8')).toMatch(/^t,a,'=b\n0,2,0\n/);
});

test('finding nothing is an answer, with a note and an empty figure', async () => {
  const options = { box: [span('x', 2, 3), span('y', 2, 3)], figure: join(folder, 'none.svg'), threads: 1 };
  expect(await analyze('fixed-points', 'duffing', options)).toMatchObject({
    result: { points: [] },
    notes: [expect.stringContaining('No fixed point')],
  });
  expect(await analyze('bifurcations', 'duffing', { ...options, vary: span('delta', 0.1, 1) })).toMatchObject({
    result: { branches: [] },
  });
});

describe('a mistake', () => {
  test.each<[ToolName, string, AnalyzeOptions, RegExp]>([
    [
      'bifurcations',
      learned,
      { vary: span('sigma', 5, 15) },
      /lorenz.pnode: the training data never varied "sigma": it was always 10/,
    ],
    ['orbit-diagram', wave, { vary: span('nu', 0, 1) }, /never varied "nu". The system has no parameters/],
    ['lyapunov', learned, { set: { sigma: 9 } }, /never varied "sigma"/],
    [
      'bifurcations',
      'lorenz',
      { vary: span('r', 0, 1) },
      /^lorenz: there is no parameter "r". The system has sigma, rho, beta/,
    ],
    ['bifurcations', 'lorenz', { vary: span('rho', 0, 1), set: { rho: 3 } }, /both set and varied/],
    ['bifurcations', 'lorenz', {}, /"vary" is required/],
    ['lyapunov', 'lorenz', { turns: 1 }, /no option "turns"/],
    ['lyapunov', 'lorentz', {}, /no such file.*lorenz/],
    ['lyapunov', 'kdv-single', {}, /512 states.*--set n=32 keep=32/],
    ['lyapunov', 'lorenz', { start: [1, 2] }, /start is \[1, 2\].*x, y, z/],
    ['spectrum', 'lorenz', { state: 'w' }, /no state "w"/],
    ['section', 'lorenz', {}, /needs a plane/],
    ['response', 'lorenz', { vary: span('rho', 1, 2) }, /no forcing period.*--force/],
    ['response', wave, { force: 'a', vary: span('frequency', 1, 2) }, /the added force is 0/],
    ['errors', wave, { truth: 'duffing' }, /latent/],
    ['errors', learned, { truth: 'duffing' }, /duffing has x, y/],
    ['fixed-points', 'lorenz', { box: [span('x', 0, 1)] }, /no range for y/],
    ['lyapunov', learned, { csv: learned }, /is one of the inputs/],
    ['lyapunov', 'lorenz', { figure: 'a.png' }, /ends in .svg/],
  ])('in %s is named (%#)', async (tool, source, options, message) => {
    const csv = join(folder, 'never.csv');
    await expect(analyze(tool, source, { csv, threads: 1, ...options })).rejects.toThrow(message);
    expect(existsSync(csv)).toBe(false);
  });
});
