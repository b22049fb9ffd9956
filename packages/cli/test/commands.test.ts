import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { beforeAll, expect, test } from '@jest/globals';
import { readRun } from '@pnode/io/node';
import { BIN, outcomeOf, preloading, workplace, type Outcome } from './support.js';

const { parent, at, start, succeed, json } = workplace();
const WASM = '--device wasm --threads 1';

const PROBLEM = `
import { defineProblem, rk4 } from '@pnode/fom';
const level: number = 2;
export default defineProblem({
  parameters: { rate: { range: [1, 3] } },
  channels: ['a', 'b'],
  initial: () => [level, 1],
  equation: { rhs(t, u, du, { rate }) { du[0] = -rate * u[0]; du[1] = rate * u[0]; } },
  time: { T: 1, steps: 20, method: rk4 },
});`;

let fitted: Outcome;
beforeAll(async () => {
  writeFileSync(at('decay.ts'), PROBLEM);
  writeFileSync(at('table.csv'), 'rate,split\n2.5,test\n1,train\n2,train\n3,train\n1.5,val\n');
  await succeed('simulate decay.ts --params table.csv --out runs/');
  fitted = await succeed(`fit runs/ --out model.pnode --steps 600 --latent 3 ${WASM}`);
});

test('a problem module is simulated in a folder where nothing is installed', async () => {
  const result = await json('simulate decay.ts --set rate=2 nt=40 --set T=2 --out one.npz');
  expect(result).toEqual({ file: 'one.npz', mu: { rate: 2 }, shape: [41, 2] });
  expect((await readRun(at('one.npz'))).u.at(-2)).toBeCloseTo(2 * Math.exp(-4), 6);
});

test('fit lists the errors by split, and predict has the error that it listed', async () => {
  const rows = fitted.stdout
    .split('\n')
    .filter((line) => line.includes('.npz  '))
    .map((line) => line.split(/ +/));
  expect(rows.map(([split]) => split)).toEqual(['train', 'train', 'train', 'val', 'test']);
  expect(fitted.stderr).toMatch(/^(step \d+\/600 {2}loss .*\n)+$/);

  expect((await succeed('predict model.pnode --set rate=2.5 --out p.npz')).stderr).toBe('');
  const [predicted, truth] = [await readRun(at('p.npz')), await readRun(at('runs/run-0.npz'))];
  const error = Math.hypot(...predicted.u.map((value, i) => value - truth.u[i])) / Math.hypot(...truth.u);
  expect([error.toExponential(2), predicted.t, predicted.channels]).toEqual([rows[4][3], truth.t, ['a', 'b']]);
  expect(error).toBeLessThan(0.05);
});

test('predict takes times and an initial state, and notes what is outside the training data', async () => {
  const line = 'predict model.pnode --set rate=4 --times 0:2:5 --initial runs/run-1.npz --out far.npz --json';
  const { stdout, stderr } = await succeed(line);
  expect(stderr).toBe('Note: rate = 4 is outside the training range, 1 to 3.\nNote: The training runs end at t = 1.\n');
  expect(JSON.parse(stdout).shape).toEqual([5, 2]);
  expect([...(await readRun(at('far.npz'))).t]).toEqual([0, 0.5, 1, 1.5, 2]);
});

test.each([
  ['--help', /^(?!.*node_modules.commander)/],
  ['simulate burgers --set nt=2 --out quick.npz', /tensorflow/],
  ['predict model.pnode --set rate=2 --out quick.npz', /tensorflow|koffi/],
  ['analyze fixed-points duffing', /tensorflow|koffi/],
])('"%s" loads no package that it does not need', async (line, needless) => {
  const report = `import { createRequire } from 'node:module';
    process.on('exit', () => console.error(JSON.stringify(Object.keys(createRequire(process.argv[1]).cache))));`;
  const loaded: string[] = JSON.parse((await succeed(line, preloading(report))).stderr);
  expect(loaded.some((path) => path.includes('commander'))).toBe(true);
  expect(loaded.filter((path) => path.includes('node_modules') && needless.test(path))).toEqual([]);
});

test('the tfjs device and the other choices work, with no banner', async () => {
  const { stdout, stderr } = await succeed(
    'fit runs --out t.pnode --steps 2 --model affine --seed 3 --device tfjs --json',
  );
  expect(JSON.parse(stdout).training).toMatchObject({ step: 2, device: 'tfjs' });
  expect(stderr).toMatch(/^step 2\/2 .*\n$/);
});

test('a step can be profiled and printed, and no model is written', async () => {
  const [{ stdout }, { graph }, { source }] = await Promise.all([
    succeed(`fit runs --profile --out none.pnode ${WASM}`),
    json(`fit runs --show graph --recipe paper ${WASM}`),
    json(`fit runs --show source ${WASM}`),
  ]);
  expect(stdout).toMatch(/^kernel +calls +ms +share +GFLOP\/s\n[^]+^total .* 100\.0%/m);
  expect([graph, source]).toEqual([expect.stringContaining('decoder.'), expect.stringContaining('(module')]);
  expect(existsSync(at('none.pnode'))).toBe(false);
});

test('a terminal gets a bar that fits it, and is left clean', async () => {
  writeFileSync(at('one.csv'), 'mu1\n4\n');
  const terminal = { ...preloading('Object.assign(process.stderr, { isTTY: true, columns: 40 })'), TERM: 'xterm' };
  const { stderr } = await succeed('simulate burgers --params one.csv --out bar', terminal);
  expect(stderr).toBe('\rPreparing…\u001B[K\r█████████ run 1/1\u001B[K\r\u001B[K');
});

test('Ctrl-C saves the best weights beside the model that is there', async () => {
  const before = readFileSync(at('model.pnode'));
  const child = start(`fit runs --out model.pnode --steps 10000000 ${WASM}`);
  await once(child.stderr, 'readable');
  child.kill('SIGINT');
  expect(await outcomeOf(child)).toMatchObject({ status: 130, stderr: expect.stringContaining('model.partial.pnode') });
  expect(readFileSync(at('model.pnode'))).toEqual(before);
  await succeed('predict model.partial.pnode --set rate=2 --out partial.npz');
});

test('a closed pipe is quiet', async () => {
  const child = start('simulate burgers --set nt=2 --out piped.npz');
  child.stdout.destroy();
  expect(await Promise.all([text(child.stderr), once(child, 'close')])).toEqual(['', [0, null]]);
});

test('devices says what to install, and what auto takes', async () => {
  const { devices, auto } = await json('devices', { CC: 'no-such-compiler' });
  const native = { name: 'native', available: false, description: expect.stringContaining('Install') };
  expect(devices).toEqual(expect.arrayContaining([native, expect.objectContaining({ name: 'tfjs', available: true })]));
  expect(auto).toBe(devices.find(({ available }: { available: boolean }) => available).name);
});

test('reproduce ends with a command that works from where npm was started, and then its page', async () => {
  const { stdout } = await succeed(`reproduce burgers-1 --steps 2 ${WASM}`, { INIT_CWD: parent });
  expect(stdout).toMatch(
    /4\.667 +0\.015 +\S+ +3\.65e-3 +1\.86e-2 +\S+\n +5\.223 +0\.015 +\S+ +5\.69e-3 +4\.14e-2 +\S+\n/,
  );
  expect(stdout).toMatch(/whole run +\S+ ms +\S+ ms +\S+×\n/);
  const lines = stdout.trimEnd().split('\n');
  expect(readFileSync(new URL(lines.at(-1)!), 'utf8')).toContain('<h2>Against the paper</h2>');
  const command = lines.at(-5)!;
  expect(command).toContain(BIN);
  expect(await outcomeOf(spawn(command, { shell: true, cwd: parent }))).toMatchObject({ status: 0, stderr: '' });
  expect((await readRun(join(parent, 'prediction.npz'))).shape).toEqual([501, 256, 1]);
});

test('reproduce compares a NODE with the published NODE', async () => {
  expect(await json(`reproduce burgers-1 --model node --steps 2 --out node.pnode ${WASM}`)).toMatchObject({
    errors: [expect.any(Number), expect.any(Number)],
    published: [4.3057e-2, 1.574e-1],
    seconds: expect.any(Number),
    file: 'node.pnode',
  });
});
