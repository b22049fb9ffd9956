import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { problems, simulate } from '@pnode/fom';
import { decodeNpz } from '@pnode/io';

const always = (tolerance: number) => () => tolerance;
const untilChaos = (t: number) => (t <= 50 ? 1e-9 : 1e-4);

// The files come from an independent float64 implementation. Each holds some snapshots, and the norms of all.
test.each<[file: string, problem: string, values: Record<string, number>, tolerance: (t: number) => number]>([
  ['burgers', 'burgers', {}, always(1e-11)],
  ['reacting_flow', 'flame', {}, always(1e-8)],
  ['nozzle', 'nozzle', {}, always(1e-8)],
  ['nozzle_literal', 'nozzle', { exit_factor: 1, time_unit: 1 }, always(1e-8)],
  ['viscous_burgers', 'viscous-burgers', {}, always(1e-10)],
  ['kdv_single', 'kdv-single', {}, always(1e-9)],
  ['kdv_multi', 'kdv-multi', {}, always(1e-9)],
  ['ks22', 'kuramoto', {}, untilChaos],
  ['ks50', 'kuramoto', { L: 50 }, untilChaos],
  ['oscillator', 'oscillator', {}, always(1e-7)],
  ['duffing', 'duffing', {}, always(1e-7)],
  ['lorenz', 'lorenz', { T: 10 }, always(1e-5)],
])('the reference simulation %s is matched by %s with %j', (file, name, values, tolerance) => {
  const golden = decodeNpz(readFileSync(new URL(`golden/${file}.npz`, import.meta.url)));
  const { mu, t, u, shape } = simulate(problems[name], values);
  expect(Object.values(mu)).toEqual(Array.from(golden.mu.data));
  expect(shape).toEqual([golden.t.shape[0], ...golden.snapshots.shape.slice(1)]);
  expect(Math.max(...t.map((time, n) => Math.abs(time - golden.t.data[n])))).toBeLessThan(1e-12);

  const size = u.length / t.length;
  const channels = golden.l2.shape[1];
  for (let c = 0; c < channels; c++) {
    const norm = (at: (i: number) => number) => {
      let sum = 0;
      for (let i = c; i < size; i += channels) sum += at(i) ** 2;
      return Math.sqrt(sum);
    };
    const norms = Array.from(t, (_, n) => golden.l2.data[n * channels + c]);
    const errors = [
      ...norms.map((value, n) => Math.abs(norm((i) => u[n * size + i]) - value) / tolerance(t[n])),
      ...Array.from(
        golden.steps.data,
        (n, k) => norm((i) => u[n * size + i] - golden.snapshots.data[k * size + i]) / tolerance(t[n]),
      ),
    ];
    expect(Math.max(...errors) / Math.max(...norms)).toBeLessThan(1);
  }
});
