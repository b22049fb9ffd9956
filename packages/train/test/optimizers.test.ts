import { expect, test } from '@jest/globals';
import { evaluate, graph, noise, oracleDevice, range, type Node } from '@pnode/engine';
import { adam, adamax, constantRate, cosineDecay, createTrainer, exponentialDecay } from '../src/index.js';
import { linearDecay, soap, type Optimizer, type Schedule } from '../src/index.js';
import { device, expectClose, objectiveOf, openedUp, weightOf } from './support.js';

const { constant, matmul, square, sub, sum } = graph;

const [beta1, beta2, epsilon, rate, steps] = [0.8, 0.9, 0.01, 0.05, 30];
const start = [1, -2, 0.25];

/** One coordinate of w⁴. `size` is what the mean gradient is divided by. */
function byHand(w: number, size: (g: number, n: number) => number): number {
  for (let n = 1, m = 0; n <= steps; n++) {
    const g = 4 * w ** 3;
    m = beta1 * m + (1 - beta1) * g;
    w -= (rate * m) / (1 - beta1 ** n) / size(g, n);
  }
  return w;
}

const adamSize =
  (v = 0) =>
  (g: number, n: number) =>
    Math.sqrt((v = beta2 * v + (1 - beta2) * g * g) / (1 - beta2 ** n)) + epsilon;
const adamaxSize =
  (u = 0) =>
  (g: number) =>
    (u = Math.max(beta2 * u, Math.abs(g) + epsilon));

test.each([
  ['Adam', adam, adamSize],
  ['Adamax', adamax, adamaxSize],
  ['SOAP on a vector', soap, adamSize],
])('%s follows its formula', async (_, make, size) => {
  for (const own of [oracleDevice, device]) {
    const options = { optimizer: make({ beta1, beta2, epsilon }), schedule: constantRate(rate), steps, device: own };
    const trainer = createTrainer(
      objectiveOf([3], start, (w) => sum(square(square(w)))),
      options,
    );
    trainer.step(steps);
    expectClose(
      await weightOf(trainer),
      start.map((w) => byHand(w, size())),
      own === device ? 5 : 6,
    );
  }
});

/** Singular values from 1 to 1/30, along directions that are not the axes. */
function skewed(n: number, seed: number): Node {
  const v = range(n).map((i) => noise(i, seed) + 0.5);
  const length = v.reduce((all, own) => all + own * own, 0);
  const reflection = (i: number, j: number) => Number(i === j) - (2 * v[i] * v[j]) / length;
  const cosine = (i: number, j: number) => Math.sqrt(2 / n) * Math.cos((Math.PI * (i + 0.5) * (j + 0.5)) / n);
  const turned = (i: number, j: number) => range(n).reduce((all, k) => all + cosine(i, k) * reflection(k, j), 0);
  return constant(
    range(n).flatMap((i) => range(n).map((j) => 30 ** (-i / (n - 1)) * turned(i, j))),
    [n, n],
  );
}

const target = constant(
  range(48).map((i) => 2 * noise(i, 3) - 1),
  [8, 6],
);
const quadratic = objectiveOf([8, 6], range(48).fill(0), (w) =>
  sum(square(matmul(matmul(skewed(8, 1), sub(w, target)), graph.transpose(skewed(6, 2))))),
);

async function minimise(optimizer: Optimizer, own = device): Promise<number> {
  const trainer = createTrainer(quadratic, { optimizer, schedule: linearDecay(0.03), steps: 1000, device: own });
  trainer.step(1000);
  trainer.judge();
  return (await trainer.report()).score;
}

test('SOAP beats Adam on an ill-conditioned quadratic, and its bases turn but stay orthonormal', async () => {
  const opened = openedUp();
  let bases: Node[] = [];
  const watched: Optimizer = (...args) => {
    const update = soap()(...args);
    bases = update.reset!.map(([basis]) => basis);
    return update;
  };
  expect(await minimise(watched, opened.device)).toBeLessThan((await minimise(adam())) / 10);

  expect(bases.map(({ shape }) => shape)).toEqual([
    [8, 8],
    [6, 6],
  ]);
  for (const basis of bases) {
    const [[n], values] = [basis.shape, await opened.executable().read(basis)];
    const [gram] = evaluate([matmul(basis, graph.transpose(basis))], [[basis, values]]);
    expectClose(
      gram,
      range(n * n).map((i) => Number(i % (n + 1) === 0)),
      4,
    );
    expect(Math.abs(values[0])).toBeLessThan(0.99);
  }
});

test.each<[string, Schedule, number[]]>([
  ['constant', constantRate(2), [2, 2, 2, 2, 2]],
  ['exponential', exponentialDecay(2, 0.5, 0.125), [2, 1, 0.25, 0.125, 0.125]],
  ['linear', linearDecay(2, 3), [0.5, 0.9, 1.4, 1, 0]],
  ['cosine', cosineDecay(2, 1), [1, 1 + Math.cos(0.1 * Math.PI), 1 + Math.cos(0.3 * Math.PI), 1, 0]],
])('the %s schedule, at steps 0, 1, 3, 5 and 12 of 10', (_, schedule, expected) => {
  const rates = [0, 1, 3, 5, 12].map((step) => evaluate([schedule(graph.asNode(step), graph.asNode(10))])[0][0]);
  expectClose(rates, expected, 6);
});

test('bad settings are refused', () => {
  expect(() => adam({ beta1: 1 })).toThrow('expected 0 ≤ β < 1');
  expect(() => soap({ refresh: 3 } as never)).toThrow('no option "refresh"');
  expect(() => soap({ refreshEvery: 0 })).toThrow('refreshEvery is 0');
  expect(() => linearDecay(NaN)).toThrow('linearDecay: the rate is NaN');
});
