import { describe, expect, test } from '@jest/globals';
import { graph as g, range, sizeOf, solveGraph, wasmDevice } from '../src/index.js';
import { BOGACKI_SHAMPINE, makeCase, probe, RK4 } from './cases.js';
import { compute, relativeError } from './conformance.js';

const layer = ({ input }, x, width) => {
  const bound = 1 / Math.sqrt(x.shape[1]);
  return g.add(g.matmul(x, input([x.shape[1], width], -bound, bound)), input([width]));
};

function latentSolve(random, rows, width, tableau, stepping) {
  const [mu, y0] = [random.input([rows, 2]), random.input([rows, 5])];
  const weights = [7, width, width].map((n, i) => [
    random.input([n, i < 2 ? width : 5], -(n ** -0.5), n ** -0.5),
    random.input([i < 2 ? width : 5]),
  ]);
  const field = (_, y) =>
    weights.reduce((x, [w, b], i) => g.add(g.matmul(i > 0 ? g.map('elu', x) : x, w), b), g.concat([y, mu], 1));
  return solveGraph(field, y0, g.constant([0, 0.3, 0.45, 1]), tableau, stepping).ys;
}

function upsample({ input }, x, taps, stride, channels) {
  const space = x.shape.slice(1, -1);
  const geometry = { strides: space.map(() => stride), padding: space.map(() => (taps - stride) >> 1) };
  const filter = input([...space.map(() => taps), channels, x.shape.at(-1)], -0.2, 0.2);
  const shape = [x.shape[0], ...space.map((n) => n * stride), channels];
  return g.add(g.conv('fine', g.map('elu', x), filter, geometry, shape), input([channels]));
}

/** A decoder and its loss, whose arrays are far larger than its inputs. The widest has 1,024 floats for each row. */
export function wideDecoder(random, rows) {
  const seed = g.reshape(layer(random, random.input([rows, 3]), 32), [rows, 8, 4]);
  return g.mean(g.square(upsample(random, upsample(random, seed, 8, 4, 8), 8, 4, 8)));
}

/** Graphs that are large enough, or odd enough, to take each path of the GPU schedule. */
export const GPU_CASES = {
  'a product in blocks': (random) => g.map('tanh', layer(random, random.input([301, 75]), 130)),
  'a batch of products': ({ input }) => g.matmul(input([3, 70, 129]), g.transpose(input([3, 90, 129]), [0, 2, 1])),
  'a long thin product': ({ input }) => g.matmul(g.transpose(input([9001, 40])), input([9001, 7])),
  'a 1D convolution in blocks': (random) => upsample(random, random.input([131, 33, 16]), 15, 2, 2),
  'a 2D convolution in blocks': (random) => upsample(random, random.input([11, 7, 9, 12]), 7, 3, 5),
  'long reductions': ({ input }) => {
    const x = input([20_011, 6]);
    return g.concat([g.sum(x, [0]), g.max(g.transpose(x), [1]), g.reshape(g.sum(g.square(x)), [1])], 0);
  },
  'a large sweep': ({ input }) => g.mul(g.exp(input([1031, 1, 31])), input([27, 31])),
  'a scatter into a long table': ({ input, int }) => {
    const positions = g.constant(
      range(150).map(() => int(0, 9) * 40_000),
      [50, 3],
    );
    return g.scatter(input([50, 3]), positions, 0, 400_000);
  },
  'a solve of a few rows': (random) => latentSolve(random, 3, 64, RK4, { steps: 3 }),
  'a solve of many rows': (random) =>
    latentSolve(random, 541, 8, BOGACKI_SHAMPINE, { rtol: 1e-3, atol: 1e-4, maxSteps: 20 }),
  'a solve that outgrows its registers': (random) => latentSolve(random, 1, 200, MIDPOINT, { steps: 2 }),
  'a loop that outgrows shared memory': ({ input }) => {
    const x = input([2, 130, 130]);
    const pass = ([y]) => ({ carry: [g.map('tanh', g.add(g.transpose(y, [0, 2, 1]), x))] });
    return g.loop({ carry: [x], limit: 3 }, pass).carry[0];
  },
};

const MIDPOINT = { name: 'midpoint', order: 2, c: [0, 0.5], a: [[], [0.5]], b: [0, 1] };

/** A case's value and gradients. */
export function withGradients(build, size = 0) {
  const { output, feeds } = makeCase(build, 1, size);
  const loss = sizeOf(output.shape) > 1 ? probe(output) : output;
  return { outputs: [output, ...g.gradients(loss, [...feeds.keys()])], feeds };
}

/** The largest relative difference between a device and `wasm`, which is itself held to the oracle. */
export async function differenceFromWasm(device, build) {
  const { outputs, feeds } = withGradients(build);
  const [actual, expected] = [
    await compute(device, outputs, feeds),
    await compute(wasmDevice({ threads: 1 }), outputs, feeds),
  ];
  return Math.max(...expected.map((own, i) => relativeError(actual[i], own)));
}

export function describeGpuSchedule(name, open) {
  describe(`the GPU schedule on ${name}`, () => {
    test.each(Object.keys(GPU_CASES))('matches wasm on %s and its gradients', async (kind) => {
      expect(await differenceFromWasm(await open(), GPU_CASES[kind])).toBeLessThan(1e-4);
    });
  });
}
