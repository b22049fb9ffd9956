import { mkdirSync, writeFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { encodeNpz } from '@pnode/io';
import { workplace } from './support.js';

const { at, json, pnode, succeed } = workplace();
const array = (shape: number[], ...values: number[]) => ({ shape, data: Float64Array.from(values) });

test('a choice is listed, and once settled the data are summarized', async () => {
  const field = array([3, 2], 1, 2, 3, 4, 5, -6);
  writeFileSync(at('a.npz'), encodeNpz({ time: array([2], 1, 3), x: array([3], 0, 1, 2), p: field, q: field }));
  expect(await pnode('inspect a.npz')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/"p".*"q".*--variable/),
  });
  expect(await json('inspect a.npz --variable q')).toMatchObject({ shape: [2, 3, 1], times: [1, 3], min: -6, max: 5 });

  mkdirSync(at('runs'));
  writeFileSync(at('runs/params.csv'), 'file,k\n../a.npz,4\n');
  const { stdout } = await succeed('inspect runs --columns p,q');
  expect(stdout).toMatch(
    /2 channels on a grid of 3\n.*x: 0 to 2\n.*p: -6 to 5\n[^]*k: 4\n[^]*Axis 1 .* taken to be time/,
  );
});

test('a model is told from data by its contents', async () => {
  const rows = Array.from({ length: 200 }, (_, i) => `${i / 50},${Math.exp(-i / 50)}`);
  writeFileSync(at('decay.csv'), ['t,x', ...rows].join('\n'));
  await succeed('learn decay.csv --variable x --out field');
  expect(await json('inspect field')).toMatchObject({ kind: 'field', states: [{ name: 'x' }] });
});
