import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { workplace } from './support.js';

const { at, json, pnode, succeed } = workplace();

writeFileSync(
  at('wells.ts'),
  `import { defineSystem } from '@pnode/phase';
  export default defineSystem({
    states: ['x', 'v'],
    parameters: { depth: 1 },
    start: [1, 0],
    rhs(t: number, u, du, { depth }) {
      du[0] = u[1];
      du[1] = depth * u[0] - u[0] ** 3 - 0.3 * u[1];
    },
  });`,
);

test('lyapunov prints its exponents and dimension as JSON', async () => {
  const found = await json('analyze lyapunov oscillator --set gamma=2.5 --start -1,0 --transient 20 --duration 20');
  expect(found).toMatchObject({ exponents: [expect.closeTo(-0.5, 4), expect.closeTo(-2, 4)], kaplanYorke: 0 });
});

test('an option that has no effect gets a note', async () => {
  const { stderr } = await succeed('analyze trajectory oscillator --duration 1 --device webgpu --seed 3');
  expect(stderr).toMatch(/--device webgpu has no effect[^]*--seed has no effect/);
});

test("bifurcations prints a table for a user's module, and saves its files", async () => {
  const { stdout } = await succeed('analyze bifurcations wells.ts --vary depth=-1:2:30 --csv out/b.csv');
  expect(stdout).toMatch(/^kind +depth +x +v +frequency\nbranch +0 +0 +0\nSaved out\/b.csv\n$/);
  expect(readFileSync(at('out/b.csv'), 'utf8')).toMatch(/^branch,kind,depth,x,v,stable,/);
});

test('threads load the module for themselves, and give the numbers that one thread gives', async () => {
  const line = 'analyze orbit-diagram wells.ts --force v --set frequency=1.2 --vary force=0.26:0.29:4 --threads';
  const [alone, shared] = await Promise.all([json(`${line} 1`), json(`${line} 2`)]);
  expect(shared).toEqual(alone);
  expect(alone.columns).toMatchObject([1, 2, 2, 4].map((repeats) => ({ repeats })));
});

test.each([
  ['basins wells.ts --box x=-1:1:2 w=0:1:2', /^pnode: wells.ts: there is no state "w". Choose from x, v.\n$/],
  ['orbit-diagram lorenz --vary r=0:1:2 --threads 2', /^pnode: lorenz: there is no parameter "r". [^\n]*\n$/],
  ['bifurcations lorenz --vary rho=3', /Write name=from:to/],
  ['bifurcations lorenz', /required option '--vary/],
  ['lyapunof lorenz', /Did you mean lyapunov/],
])('"%s" fails with one message', async (line, message) => {
  expect(await pnode(`analyze ${line}`)).toEqual({ status: 1, stdout: '', stderr: expect.stringMatching(message) });
});
