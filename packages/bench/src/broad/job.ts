// One library call as a user's program would make it. Each imports only what it needs, which is part of its cost.
import { readFile } from 'node:fs/promises';

const evenTimes = (count: number, end: number): number[] =>
  Array.from({ length: count }, (_, n) => (end * n) / (count - 1));

const CALLS: Readonly<Record<string, (...words: string[]) => Promise<unknown>>> = {
  /** A ring of Lorenz-96 states, with the default method. */
  async solve(states, duration) {
    const { solve } = await import('@pnode/ode/float64');
    const size = Number(states);
    const start = Array.from({ length: size }, (_, i) => 8 + Math.sin(i));
    return solve(
      (_, y, dy) => {
        for (let i = 0; i < size; i++) {
          dy[i] = (y[(i + 1) % size] - y[(i + size - 2) % size]) * y[(i + size - 1) % size] - y[i] + 8;
        }
      },
      start,
      evenTimes(101, Number(duration)),
    );
  },
  /** The gradient of a batch of solves in the weights of their field. */
  async odeint(batch, times) {
    const [{ odeint }, tf] = [await import('@pnode/ode'), await import('@tensorflow/tfjs-core')];
    const [start, inner, outer] = [
      [Number(batch), 3],
      [3, 37],
      [37, 3],
    ].map((shape, seed) => tf.randomNormal(shape, 0, 0.4, 'float32', seed + 1));
    const gradientOf = tf.grad((weights) =>
      tf.sum(odeint((_, y) => tf.matMul(tf.tanh(tf.matMul(y, inner)), weights), start, evenTimes(Number(times), 3))),
    );
    return gradientOf(outer).data();
  },
  async simulate(problem, ...settings) {
    const { problems, simulate } = await import('@pnode/fom');
    const pairs = settings.map((setting) => setting.split('='));
    const values = Object.fromEntries(pairs.map(([name, value]) => [name, Number(value)]));
    return simulate(problems[problem as keyof typeof problems], values);
  },
  async readRun(file) {
    return (await import('@pnode/io/node')).readRun(file);
  },
  async predict(file, count) {
    const model = await (await import('@pnode/model')).loadModel(await readFile(file));
    for (const share of evenTimes(Number(count) + 1, 1).slice(1)) await model.predict({ p0: 1 + share, p1: 2 - share });
  },
};

const [name, ...words] = process.argv.slice(2);
await CALLS[name](...words);
