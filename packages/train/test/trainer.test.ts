import { expect, jest, test } from '@jest/globals';
import { graph } from '@pnode/engine';
import { adam, constantRate, createTrainer, DivergedError, soap, train } from '../src/index.js';
import type { Optimizer, Progress } from '../src/index.js';
import { device, expectClose, objectiveOf, openedUp, weightOf } from './support.js';

const { add, mul, square, sub, sum } = graph;

const descent: Optimizer = (gradients) => ({ directions: gradients, state: [] });
const bowl = objectiveOf([1], [1], (w) => sum(square(w)));

/** Each step multiplies w by 1 − 2·rate. */
const descend = (rate: number, objective = bowl) =>
  createTrainer(objective, { optimizer: descent, schedule: constantRate(rate), steps: 1000, device });

test.each([NaN, Infinity, 1e30])('a step whose loss is scaled by %p changes nothing', async (poison) => {
  const factor = graph.variable([]);
  const objective = objectiveOf([2, 2], [1, 2, -3, 4], (w) => mul(factor, sum(square(graph.matmul(w, w)))));
  async function stepWith(factors: number[]) {
    const { device: own, executable } = openedUp();
    const optimizer: Optimizer = (...args) => ({ ...soap()(...args), upkeep: undefined });
    const trainer = createTrainer(objective, { optimizer, schedule: constantRate(0.1), steps: 9, device: own });
    for (const value of factors) {
      executable().write(factor, [value]);
      trainer.step();
    }
    return { ...(await trainer.report()), w: await weightOf(trainer) };
  }
  expect(await stepWith([1, 1, poison, 1, 1])).toEqual({ ...(await stepWith([1, 1, 1, 1])), skipped: 1 });
});

test('the weights with the best score are kept, not the last', async () => {
  const score = () => sum(square(sub(bowl.weights[0].variable, 0.5)));
  const trainer = descend(0.05, { ...bowl, score });
  const { bestScore } = await train(trainer, { steps: 40, judgeEvery: 1 });
  expectClose([...(await weightOf(trainer, 'best')), ...(await weightOf(trainer))], [0.9 ** 7, 0.9 ** 40]);
  expect(bestScore).toBeCloseTo((0.9 ** 7 - 0.5) ** 2, 7);
});

test('a diverging fit goes back to its best weights with a lower rate', async () => {
  const trainer = descend(2);
  expect(await train(trainer, { steps: 200, judgeEvery: 10 })).toMatchObject({ step: 200, retreats: 1 });
  expectClose(await weightOf(trainer, 'best'), [0]);
});

test('a fit that diverges at every rate says so', async () => {
  const failure = train(descend(1e9), { steps: 1000, judgeEvery: 10 });
  await expect(failure).rejects.toThrow(DivergedError);
  await expect(failure).rejects.toThrow('Lower the rate');
});

test('a loss that is not finite at the start says so', async () => {
  const trainer = descend(
    0.1,
    objectiveOf([1], [-1], (w) => sum(graph.sqrt(w))),
  );
  await expect(train(trainer, { steps: 10, judgeEvery: 1 })).rejects.toThrow('not finite at the starting weights');
});

test('a loss that falls below zero is no divergence', async () => {
  for (const level of [-5, -1]) {
    const trainer = descend(
      0.05,
      objectiveOf([1], [1], (w) => add(sum(square(w)), level)),
    );
    expect(await train(trainer, { steps: 200, judgeEvery: 10 })).toMatchObject({ retreats: 0 });
  }
});

test('progress comes every 50 steps, and a signal ends training there', async () => {
  const [controller, seen, trainer] = [new AbortController(), [] as number[], descend(0.005)];
  const onProgress = ({ step }: Progress) => seen.push(step) === 2 && controller.abort();
  const end = await train(trainer, { steps: 1000, judgeEvery: 7, onProgress, signal: controller.signal });
  expect([seen.slice(0, 2), end.step, end.retreats]).toEqual([[50, 100], 100, 0]);
  expectClose(await weightOf(trainer, 'best'), [0.99 ** 100]);
});

test('a timer can cancel a long fit', async () => {
  const end = await train(descend(1e-9), { steps: 2 ** 24 - 1, judgeEvery: 1, signal: AbortSignal.timeout(20) });
  expect(end.step).toBeLessThan(end.steps);
});

test('a slow GPU is never given more than half a second of steps', async () => {
  const trainer = descend(0.005);
  let [clock, queued, longest] = [0, 0, 0];
  const now = jest.spyOn(performance, 'now').mockImplementation(() => clock);
  const step = (count = 1) => {
    trainer.step(count);
    longest = Math.max(longest, (queued += count));
  };
  const finished = async () => void ([clock, queued] = [clock + 100 * queued, 0]);
  await train({ ...trainer, step, finished }, { steps: 100, judgeEvery: 7 }).finally(() => now.mockRestore());
  expect(longest).toBeGreaterThan(1);
  expect(longest).toBeLessThanOrEqual(5);
});

test('steps and seeds must be whole numbers', () => {
  const options = { optimizer: adam(), schedule: constantRate(1), steps: 1, device };
  expect(() => createTrainer(bowl, { ...options, steps: 0 })).toThrow('steps is 0');
  expect(() => createTrainer(bowl, { ...options, seed: 0.5 })).toThrow('seed is 0.5');
});
