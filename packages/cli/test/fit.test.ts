import { spawn } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { BIN, outcomeOf, workplace } from './support.js';

const { parent, at, pnode, succeed, json } = workplace();
const FIT = 'fit runs --device wasm --threads 1';

beforeAll(async () => {
  writeFileSync(at('table.csv'), 'mu1,mu2\n4.3,0.02\n4.5,0.02\n4.7,0.02\n4.9,0.02\n5.1,0.02\n');
  await succeed('simulate burgers --params table.csv --set nx=16 nt=10 dt=1 --out runs --threads 1');
  symlinkSync(at('runs'), join(parent, 'linked'));
});

test('with no option it saves model.pnode and its report, and leaves no checkpoint', async () => {
  const { stdout } = await succeed(`${FIT} --steps 300`);
  expect(stdout).toMatch(/grid of 16[^]*compression +dynamics[^]*nearest run[^]*model\.report\.html/);
  expect(readdirSync(at('.')).filter((name) => name.startsWith('model'))).toEqual(['model.pnode', 'model.report.html']);
});

test('the model does not tell where the runs lie', async () => {
  const { runs } = await json(`fit ${join(parent, 'linked')} --device wasm --threads 1 --steps 5 --out away.pnode`);
  expect(runs[0].run).toContain(parent);
  const model = readFileSync(at('away.pnode'), 'latin1');
  expect([model.includes('linked/'), model.includes(basename(parent))]).toEqual([true, false]);
});

test('a better model is not overwritten unless that is asked for', async () => {
  const good = readFileSync(at('model.pnode'));
  const { file, outdone } = await json(`${FIT} --steps 5`);
  expect([file, outdone.existing < outdone.fitted]).toEqual(['model.worse.pnode', true]);
  expect(readFileSync(at('model.pnode')).equals(good)).toBe(true);
  await succeed(`${FIT} --steps 5 --out model.worse.pnode`);
  writeFileSync(at('copy.pnode'), good);
  await succeed(`${FIT} --steps 5 --out copy.pnode --replace`);
  expect(readFileSync(at('copy.pnode')).equals(readFileSync(at('model.worse.pnode')))).toBe(true);
});

test('when no more can be written, the earlier files stay whole', async () => {
  const before = ['model.pnode', 'model.report.html'].map((name) => readFileSync(at(name)));
  const limited = ['-c', 'ulimit -f 16; exec "$@"', 'sh', process.execPath, BIN, ...`${FIT} --steps 400`.split(' ')];
  const { status, stderr } = await outcomeOf(spawn('sh', limited, { cwd: at('.') }));
  expect([status, stderr]).toEqual([1, expect.stringMatching(/pnode: .*model\.pnode.* cannot be written/)]);
  expect(['model.pnode', 'model.report.html'].map((name, i) => readFileSync(at(name)).equals(before[i]))).toEqual([
    true,
    true,
  ]);
  expect(readdirSync(at('.'), { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.tmp'))).toEqual(
    [],
  );
});

test('a config file sets any option of fit, and flags win over it', async () => {
  const config = `import { adam, type FitOptions } from '@pnode/train';
    export default { latent: 3, steps: 60, log: ['mu1'], optimizer: adam() } satisfies FitOptions;`;
  writeFileSync(at('fit.config.ts'), config);
  const { choices, training } = await json(`${FIT} --config fit.config.ts --steps 20 --out config.pnode`);
  expect(choices).toEqual(expect.arrayContaining(['The latent size is 3.', 'On a logarithmic scale: mu1.']));
  expect(training.steps).toBe(20);
});

test.each([
  ['{ "latnet": 3 }', /bad\.json: .*latnet/],
  ['{ "latent": "three" }', /latent is "three"; expected a whole number/],
  ['{ "optimizer": "adam" }', /optimizer is "adam"; expected a function/],
  ['[3]', /bad\.json: its default export is not an object/],
])('the config %s is refused', async (text, message) => {
  writeFileSync(at('bad.json'), text);
  const { status, stderr } = await pnode(`${FIT} --config bad.json --out bad.pnode`);
  expect([status, stderr, existsSync(at('bad.pnode'))]).toEqual([1, expect.stringMatching(message), false]);
});
