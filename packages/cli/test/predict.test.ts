import { copyFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { beforeAll, expect, test } from '@jest/globals';
import { readRun, readRuns } from '@pnode/io/node';
import { workplace } from './support.js';

const { at, pnode, succeed, json } = workplace();
const text = (name: string): string => readFileSync(at(name), 'utf8');

// A model of heat = 2 + x·exp(−rate·t) + y·t on the unit square, good to about 1%, for rates from 0.03 to 3.
beforeAll(() => {
  copyFileSync(new URL('../../model/test/fixtures/format-2-surrogate.pnode', import.meta.url), at('m.pnode'));
  writeFileSync(at('rates.csv'), 'rate;notes\n0,5;usual\n4,0;fast\n');
});

test('quantities for a table of parameters come with their bands, derivatives and flags', async () => {
  const line =
    'predict m.pnode --params rates.csv --times 0:1:2 --probe 1,0.25 heat#0 --integral --band --derivatives --out q.csv';
  const { stdout, stderr } = await succeed(`${line} --json`);
  const { columns, rows } = JSON.parse(stdout);
  const names = ['heat@1:0.25', 'heat#0', 'integral(heat)'];
  expect(columns).toEqual([
    'rate',
    't',
    ...names,
    ...names.map((own) => `band(${own})`),
    ...names.map((own) => `d(${own})/d(rate)`),
  ]);
  const faded = Math.exp(-0.5);
  expect(rows[1].slice(0, 5)).toEqual([0.5, 1, 2.25 + faded, 2, 2.5 + faded / 2].map((own) => expect.closeTo(own, 1)));
  expect(rows[1][8] / -faded).toBeCloseTo(1, 0);
  expect(stderr).toBe('Note on row 2: rate = 4 is outside the training range, 0.03 to 3.\n');
  expect(
    text('q.csv')
      .trimEnd()
      .split('\n')
      .map((own) => own.includes('outside')),
  ).toEqual([false, false, false, true, true]);
});

test('a table of parameters makes a folder of runs, and never writes over one', async () => {
  await succeed('predict m.pnode --params rates.csv --out many');
  expect((await readRuns(at('many'))).map(({ mu, shape }) => [mu.rate, shape])).toEqual(
    [0.5, 4].map((rate) => [rate, [11, 9, 1]]),
  );
  expect(text('many/params.csv')).toContain('rate = 4 is outside');
  expect((await pnode('predict m.pnode --params rates.csv --out many')).stderr).toContain('Name a new or empty one');
});

test('a run for ParaView has its mesh and band, and its flags beside it while they hold', async () => {
  await succeed('predict m.pnode --set rate=4 --band --out run.pvd');
  expect(text('run.pvd.outside.txt')).toBe('rate = 4 is outside the training range, 0.03 to 3.\n');
  await succeed('predict m.pnode --set rate=1 --out run.pvd');
  expect(existsSync(at('run.pvd.outside.txt'))).toBe(false);
  expect((await readRun(at('run.pvd'))).geometry).toMatchObject({
    kind: 'mesh',
    cells: { types: Int32Array.of(9, 9, 9, 9) },
  });
});

test('calibrate finds the parameter of a predicted table, a predicted run and true sensor readings', async () => {
  await succeed('predict m.pnode --set rate=0.7 --probe 0.8,0.1 --mean --out seen.csv');
  await succeed('predict m.pnode --set rate=0.7 --out seen.npz');
  const readings = [0.4, 1].flatMap((t) =>
    [0.6, 1].map((x) => [t, x, 0.2, 2 + x * Math.exp(-0.7 * t) + 0.2 * t, 0.001].join(';')),
  );
  writeFileSync(at('sensors.csv'), ['Time;X;Y;heat;sigma', ...readings].join('\r\n').replaceAll('.', ','));
  for (const file of ['seen.csv', 'seen.npz'])
    expect((await json(`calibrate m.pnode ${file}`)).mu.rate).toBeCloseTo(0.7, 3);
  const [{ value, modelError }] = (await json('calibrate m.pnode sensors.csv')).estimates;
  expect(Math.abs(value - 0.7)).toBeLessThan(Math.min(0.1, modelError));
});

test.each([
  ['predict m.pnode --set rate=1', /Give --out for the run/],
  ['predict m.pnode --set rate=1 --derivatives --out a.npz', /Add --probe/],
  ['predict m.pnode --set rate=1 --probe 3,0', /m\.pnode: The point \(3, 0\) is off the mesh/],
  ['predict m.pnode --set rate=1 --params rates.csv --mean', /rates\.csv: it has a column "rate", which is also set/],
  ['calibrate m.pnode rates.csv', /rates\.csv: it has no column "t"/],
])('%s is refused', async (line, message) => {
  expect(await pnode(line)).toEqual({ status: 1, stdout: '', stderr: expect.stringMatching(message) });
});
