import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { beforeAll, expect, test } from '@jest/globals';
import { encodeNpz } from '@pnode/io';
import { writeBytes } from '@pnode/io/node';
import { workplace } from './support.js';

const { at, pnode, succeed } = workplace();

async function writeSet(folder: string, ...runs: number[][]): Promise<void> {
  for (const [i, u] of runs.entries()) {
    const arrays = {
      t: { data: Float64Array.of(0, 1), shape: [2] },
      u: { data: Float64Array.from(u), shape: [2, u.length / 2] },
    };
    await writeBytes(at(`${folder}/${i}.npz`), encodeNpz(arrays));
  }
  writeFileSync(at(`${folder}/params.csv`), ['file,rate', ...runs.map((_, i) => `${i}.npz,${i}`)].join('\n'));
}

beforeAll(async () => {
  await writeSet('good', [1, 2], [1, 3]);
  await writeSet('nan', [1, 2], [1, NaN]);
  await writeSet('unlike', [1, 2], [1, 1, 2, 2]);
  await writeSet('odd', [1, 2], [1, 3]);
  writeFileSync(at('odd/params.csv'), 'file,rate\u009B2J\n0.npz,1\n1.npz,2\n');
  writeFileSync(at('broken.ts'), 'export default {{');
  writeFileSync(at('other.js'), 'export default 3;');
  await succeed('fit good --out good.pnode --steps 1 --device wasm');
  writeFileSync(at('cut.pnode'), readFileSync(at('good.pnode')).subarray(0, -100));
});

/** Were any of these found only after training, the test would time out. */
const FIT = '--device wasm --steps 16000000';

test.concurrent.each([
  [`fit nan --out x ${FIT}`, /nan.1\.npz: it holds NaN at t = 1/],
  [`fit unlike --out x ${FIT}`, /unlike.1\.npz: u has shape \[2, 2\], but in unlike.0\.npz/],
  [`fit nowhere --out x ${FIT}`, /nowhere: .* no such file or folder/],
  [`fit good --out good.pnode/x ${FIT}`, /good\.pnode\/x: cannot be written: a file stands where/],
  [`fit good --out nan ${FIT}`, /nan: cannot be written: it names a folder/],
  [`fit good --out good/0.npz ${FIT}`, /good\/0\.npz: is one of the inputs/],
  ['fit good --out x --recipe best', /no recipe "best"\. Choose from tuned, paper/],
  ['fit good --out x --device tpu', /no device "tpu"\. Choose from auto, .*tfjs/],
  ['fit good --out x --steps 1.5', /--steps.*Give a whole number/],
  ['fit good --out x --step 1', /unknown option '--step'.*Did you mean/],
  ['fit good --epochs 3', /unknown option '--epochs'\. See "pnode fit --help"/],
  ['analyze lyapunov', /missing required argument 'source'\. See "pnode analyze lyapunov --help"/],
  ['fit good/0.npz --out x', /0\.npz: it is a file, but a set of runs is a folder/],
  ['predict good/0.npz --out x', /0\.npz cannot be opened: it is not a model file/],
  ['simulate burgers --set mu1=4.5,mu2=0.02 --out x', /Put spaces between them/],
  ['simulate --set mu1=4.5 burgers --out x', /goes before this option/],
  ['predict cut.pnode --out x', /cut\.pnode cannot be opened: it is cut short/],
  ['predict good.pnode --set speed=1 --out x', /good\.pnode: .* no parameter "speed"\. Its parameters are rate/],
  ['predict good.pnode --set rate= --out x', /--set.*Write name=number/],
  ['predict good.pnode --set rate=1 --times 1:0:5 --out x', /--times.*Write start:end:count/],
  ['predict good.pnode --set rate=1 --times 0:1:1e12 --out x', /Ask for fewer times/],
  [
    'predict good.pnode --set rate=1 --initial unlike/1.npz --out x',
    /1\.npz: .* shape \[2\], but the model's have \[1\]/,
  ],
  ['simulate burgers --set mu3=1 --out x', /no parameter or setting "mu3"\. The parameters are mu1, mu2/],
  ['simulate burger --out x', /no problem "burger"\. Choose from burgers/],
  ['simulate missing.ts --out x', /missing\.ts: .* no such file/],
  ['simulate broken.ts --out x', /broken\.ts: the module cannot be loaded/],
  ['simulate other.js --out x', /other\.js: its default export is not a problem/],
  ['reproduce constructor', /no experiment "constructor"\. Choose from burgers-1/],
  ['predict \u001B[2J\n\u202E.pnode --out x', /\\u001b\[2J\\u000a\\u202e\.pnode: /],
  ['\u001B[2J', /unknown command '\\u001b\[2J'/],
])('%j gives one message', async (line, message) => {
  const { status, stdout, stderr } = await pnode(line);
  expect(stderr).toMatch(message);
  expect(stderr).toMatch(/^pnode: \P{Cc}+\n$/u);
  expect([status, stdout, existsSync(at('x'))]).toEqual([1, '', false]);
});

test('control characters in a table are escaped in results', async () => {
  const { stdout } = await succeed('fit odd --out odd.pnode --steps 1 --device wasm');
  expect(stdout).toMatch(/^split +run +rate\\u009b2J +error /m);
});
