import { describe, expect, test } from '@jest/globals';
import { evaluate, graph, range } from '@pnode/engine';
import { fit, RunError, scalingsOf, type Run } from '../src/index.js';
import { checkRuns } from '../src/run.js';
import { fitInitialState } from '../src/surrogate/initial-state.js';
import { splitRuns } from '../src/surrogate/split.js';
import { decay, device, expectClose } from './support.js';

describe('scalings', () => {
  const runs: Run[] = [
    { mu: { a: 2, b: 7 }, t: [10, 12], u: [1e9 + 1, 5, 1e9 + 3, 5], shape: [2, 2], channels: ['p', 'q'] },
    { mu: { a: 6, b: 7 }, t: [10, 14], u: [1e9 + 5, 5, 1e9 + 7, 5], shape: [2, 2] },
  ];

  test('standardise each channel, whatever its offset, and centre the parameters', () => {
    expect(scalingsOf(runs, { channels: 'standard', parameterReach: 0.5 })).toEqual({
      channels: [
        { name: 'p', offset: 1e9 + 4, scale: Math.sqrt(5) },
        { name: 'q', offset: 5, scale: expect.closeTo(0, 7) },
      ],
      parameters: [
        { name: 'a', range: [2, 6], offset: 4, scale: 4 },
        { name: 'b', range: [7, 7], offset: 7, scale: 1 },
      ],
      time: { offset: 10, scale: 4 },
    });
  });

  test.each([
    ['range', { offset: 1e9 + 1, scale: 6 }],
    ['none', { offset: 0, scale: 1 }],
  ] as const)('may be "%s"', (channels, expected) => {
    expect(scalingsOf(runs, { channels, parameterReach: 1 }).channels[0]).toMatchObject(expected);
  });
});

describe('the split', () => {
  const splitsOf = (runs: Run[]) => splitRuns(checkRuns(runs)).map(({ split }) => split);
  const marked = (...splits: Run['split'][]) => splitsOf(splits.map((split, i) => decay(i, [2], split)));

  test.each([4, 5, 7, 10, 21, 40])('holds some of %i runs out, and never the ends of the range', (count) => {
    const splits = splitsOf(range(count).map((i) => decay(i)));
    expect(splits.filter((split) => split === 'val')).toHaveLength(Math.max(1, Math.round(0.15 * count)));
    expect([splits[0], splits.at(-1)]).toEqual(['train', 'train']);
  });

  test('never holds out the end of an unevenly sampled range', () => {
    const splits = splitsOf([1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024].map((rate) => decay(rate)));
    expect([splits[0], splits.at(-1)]).toEqual(['train', 'train']);
  });

  test('trains on all of a few runs, and follows the marks that it is given', () => {
    expect(marked(undefined, undefined, undefined, 'test')).toEqual(['train', 'train', 'train', 'test']);
    expect(marked('val', ...range(4).map(() => undefined))).toEqual(['val', 'train', 'train', 'train', 'train']);
    expect(() => marked('val', 'test')).toThrow('No run is for training');
  });
});

describe('the initial state', () => {
  const points = range(16).map((i) => [(i % 4) / 3 - 0.5, Math.floor(i / 4) / 3 - 0.5]);
  const fitTo = (start: (a: number, b: number) => number[], mus = points) =>
    fitInitialState(
      mus,
      mus.map(([a, b]) => Float32Array.from(start(a, b))),
      [2],
    );

  test.each<[number, (a: number, b: number) => number[]]>([
    [0, () => [1, 2]],
    [1, (a, b) => [1 + a, 2 * b - a]],
    [2, (a, b) => [a * b, 1 - b * b]],
    [3, (a, b) => [a * a * b, b]],
  ])('is found as a polynomial of degree %i', (degree, start) => {
    const { graph: own, weights, ...found } = fitTo(start)!;
    const matrix = graph.ancestry([own.output]).find((node) => node.op === 'variable' && weights.has(node.name))!;
    const [value] = evaluate(
      [own.output],
      [
        [own.inputs[0], [0.3, -0.7]],
        [matrix, [...weights.values()][0].values],
      ],
    );
    expect(found.degree).toBe(degree);
    expectClose(value, start(0.3, -0.7));
  });

  test('is not guessed from unrelated starts, nor with no run to spare', () => {
    expect(fitTo((a, b) => [Math.sin(97 * a + 31 * b), 0])).toBeUndefined();
    expect(fitTo((a) => [a, 0], points.slice(0, 2))).toBeUndefined();
  });
});

test.each<[string, Partial<Run>, RegExp]>([
  ['a NaN', { u: Array.from(decay(2).u).with(9, NaN) }, /^b\.npz: it holds NaN at t = 0\.5/],
  ['another shape', decay(2, [3]), /^b\.npz: it has the shape \[9, ?3\], but run 0 has \[9, ?2\]/],
  ['too few values', { u: [1] }, /^b\.npz: its shape .* does not fit/],
  ['other parameters', { mu: { speed: 1 } }, /^b\.npz: its parameters are \(speed\), but those of run 0 are \(rate\)/],
  ['an infinite parameter', { mu: { rate: Infinity } }, /^b\.npz: its parameter "rate" is Infinity/],
  ['repeated times', { t: range(9).with(3, 2) }, /^b\.npz: t\[3\] is 2/],
])('a run with %s is named', async (_, change, message) => {
  const failure = fit([decay(1), { ...decay(2), ...change, name: 'b.npz' }], { device, steps: 1 });
  await expect(failure).rejects.toThrow(RunError);
  await expect(failure).rejects.toThrow(message);
});
