import { ARITY, graph as g, noise, range, sizeOf, solveGraph } from '../src/index.js';

/** Seeded draws. */
export function generator(seed) {
  let drawn = 0;
  const uniform = (low = 0, high = 1) => low + (high - low) * noise(drawn++, seed);
  const int = (low, high) => Math.floor(uniform(low, high + 1));
  return {
    uniform,
    int,
    oneOf: (choices) => choices[int(0, choices.length - 1)],
    shape: (rank, most) => range(rank).map(() => int(1, most)),
    shuffled: (items) =>
      items
        .map((item) => [uniform(), item])
        .sort((a, b) => a[0] - b[0])
        .map(([, item]) => item),
  };
}

/** Builds a case from a seed. `input` makes a variable with random values that float32 holds exactly. */
export function makeCase(build, seed, size) {
  const random = generator(seed);
  const feeds = new Map();
  const input = (shape, low = -1, high = 1) => {
    const node = g.variable(shape);
    feeds.set(
      node,
      Float32Array.from(range(sizeOf(shape)), () => random.uniform(low, high)),
    );
    return node;
  };
  return { output: build({ ...random, input, size }), feeds };
}

export const RK4 = {
  name: 'rk4',
  order: 4,
  c: [0, 0.5, 0.5, 1],
  a: [[], [0.5], [0, 0.5], [0, 0, 1]],
  b: [1 / 6, 1 / 3, 1 / 3, 1 / 6],
};

export const BOGACKI_SHAMPINE = {
  name: 'bs3',
  order: 3,
  c: [0, 0.5, 0.75, 1],
  a: [[], [0.5], [0, 0.75], [2 / 9, 1 / 3, 4 / 9]],
  b: [2 / 9, 1 / 3, 4 / 9, 0],
  error: { weights: [2 / 9 - 7 / 24, 1 / 3 - 1 / 4, 4 / 9 - 1 / 3, -1 / 8], order: 2 },
};

const POSITIVE = ['log', 'log1p', 'sqrt', 'pow', 'div'];

const dense = ({ input }, x, width) => {
  const bound = 1 / Math.sqrt(x.shape.at(-1));
  return g.add(g.matmul(x, input([x.shape.at(-1), width], -bound, bound)), input([width]));
};

function convolution(random, form, rank, x?) {
  const { int, input, shape, size } = random;
  const [strides, taps] = [shape(rank, 4), shape(rank, rank === 1 ? 8 : 4)];
  const padding = taps.map((own) => int(0, own - 1));
  const [rows, f, c] = [int(1, size), int(1, size > 8 ? 9 : 3), int(1, size > 8 ? 9 : 3)];
  const points = (form === 'fine' && x?.shape.slice(1, -1)) || shape(rank, rank === 1 ? 6 : 3);
  const shapes = {
    fine: [x?.shape[0] ?? rows, ...points.map((n, i) => Math.max(1, n * strides[i] + int(-2, 2))), f],
    coarse: x?.shape ?? [rows, ...points, c],
    filter: [...taps, f, x?.shape.at(-1) ?? c],
  };
  const [a, b] = Object.keys(shapes)
    .filter((role) => role !== form)
    .map((role) => (role === 'coarse' && x ? x : input(shapes[role], -0.5, 0.5)));
  return g.conv(form, a, b, { strides, padding }, shapes[form]);
}

function solve(random, tableau, stepping) {
  const { int, input, size } = random;
  const [rows, states, width] = [int(1, size), int(1, 5), int(1, Math.min(size, 20))];
  const [mu, w1, w2] = [input([rows, 2]), input([states + 3, width]), input([width, states], -0.5, 0.5)];
  const [bias, damping] = [input([width]), input([rows, 1], 0, 2)];
  const field = (t, y) => {
    const hidden = g.map('tanh', g.add(g.matmul(g.concat([y, mu, g.reshape(t, [rows, 1])], 1), w1), bias));
    return g.sub(g.matmul(hidden, w2), g.mul(damping, y));
  };
  return solveGraph(field, input([rows, states]), g.constant([0, 0.13, 0.5, 0.5, 0.77, 1]), tableau, stepping).ys;
}

/** Graphs over random shapes, whose extents go up to about `size`. Between them they use every operation. */
export const CASES = {
  ...Object.fromEntries(
    Object.keys(ARITY)
      .filter((fn) => !['noise', 'select', 'stop'].includes(fn))
      .map((fn) => [
        fn,
        ({ input, shape, int, size }) => {
          const whole = [int(1, 3), ...shape(1, size)];
          const shapes = [whole, whole.slice(int(0, 2))].slice(0, ARITY[fn]);
          return g.map(fn, ...shapes.map((own) => (POSITIVE.includes(fn) ? input(own, 0.3, 3) : input(own, -3, 3))));
        },
      ]),
  ),
  select: ({ input, shape, size }) => {
    const own = shape(2, size);
    return g.select(g.less(input(own), 0), input(own), input(own.slice(1)));
  },
  noise: ({ input, int, size }) => {
    const count = int(1, size);
    return g.mul(input([count]), g.map('noise', g.iota(count), int(0, 1e6)));
  },
  'transpose and reshape': ({ input, shape, shuffled, size }) => {
    const x = g.transpose(input([...shape(2, 4), ...shape(1, size)]), shuffled([0, 1, 2]));
    return g.exp(g.reshape(x, [x.shape[0] * x.shape[1], x.shape[2]]));
  },
  'strided slice': ({ input, shape, oneOf, int, size }) => {
    const x = input(shape(2, size));
    const steps = x.shape.map(() => oneOf([1, 2, -1, -3]));
    const starts = x.shape.map((n) => int(0, n - 1));
    const counts = x.shape.map(
      (n, i) => 1 + Math.floor((steps[i] > 0 ? n - 1 - starts[i] : starts[i]) / Math.abs(steps[i])),
    );
    return g.add(g.slice(x, starts, counts, steps), g.pick(g.pick(x, 0, 0), 0, starts[1]));
  },
  'concat and pad': ({ input, shape, int, size }) => {
    const [own, axis] = [shape(2, size), int(0, 1)];
    const x = input(own);
    const joined = g.concat([x, input(own.with(axis, int(1, size))), g.square(x)], axis);
    return g.pad(joined, [
      [int(0, 2), int(0, 2)],
      [int(0, 2), int(0, 2)],
    ]);
  },
  ...Object.fromEntries(
    [g.sum, g.max, g.mean].map((reduce) => [
      `reduce by ${reduce.name}`,
      ({ input, shape, shuffled, int, size }) =>
        reduce(input([int(1, 4), ...shape(2, size)]), shuffled([0, 1, 2]).slice(int(0, 2))),
    ]),
  ),
  contract: ({ input, shape, shuffled, int, size }) => {
    const extents = [int(1, 3), ...shape(3, size)];
    const labels = [
      [0, 1, 2],
      [0, 2, 3],
      [0, 1, 3],
    ].map(shuffled);
    const [a, b] = labels.slice(0, 2).map((own) => input(own.map((label) => extents[label])));
    return g.contract(a, b, labels as never);
  },
  ...Object.fromEntries(
    ['fine', 'coarse', 'filter'].flatMap((form) =>
      [1, 2].map((rank) => [`${rank}D ${form} convolution`, (random) => convolution(random, form, rank)]),
    ),
  ),
  gather: ({ input, shape, int, size }) => {
    const [x, axis] = [input(shape(2, size)), int(0, 1)];
    const own = x.shape.with(axis, int(1, size));
    const positions = g.constant(
      range(sizeOf(own)).map(() => int(-1, x.shape[axis])),
      own,
    );
    return g.add(
      g.gather(x, positions, axis),
      g.take(x, g.constant(range(own[axis]).map(() => int(0, x.shape[axis] - 1))), axis),
    );
  },
  scatter: ({ input, shape, int, size }) => {
    const x = input(shape(2, size));
    return g.scatter(
      x,
      g.constant(
        range(sizeOf(x.shape)).map(() => int(0, 3)),
        x.shape,
      ),
      int(0, 1),
      4,
    );
  },
  perceptron: (random) => {
    const { input, int, size } = random;
    const hidden = dense(random, input([int(1, 4 * size), int(1, 7)]), int(1, size));
    const last = dense(
      random,
      g.map('elu', dense(random, g.mul(hidden, g.map('sigmoid', hidden)), int(1, size))),
      int(1, 4),
    );
    return g.sqrt(g.mean(g.square(g.sub(last, input(last.shape)))));
  },
  'twin networks': (random) => {
    const rows = random.int(1, 2 * random.size);
    const [a, b, c] = range(3).map(() => dense(random, g.map('tanh', dense(random, random.input([rows, 2]), 5)), 3));
    return g.mul(g.add(a, b), g.sub(c, g.mean(a)));
  },
  decoder: (random) => {
    const { input, int, shape, size } = random;
    const [rows, rank] = [int(1, 3 * size), int(1, 2)];
    const seed = [...shape(rank, 2), int(1, 5)];
    let x = g.reshape(dense(random, input([rows, int(1, 5)]), sizeOf(seed)), [rows, ...seed]);
    for (let layer = 0; layer < 3 - rank; layer++) x = convolution(random, 'fine', rank, g.map('elu', x));
    return g.square(g.sub(x, input(x.shape)));
  },
  'mapped rows': (random) => {
    const { input, int, size } = random;
    const one = g.variable([1, 3]);
    const wide = g.reshape(dense(random, g.concat([one, g.square(one)], 1), 6), [1, 3, 2]);
    return g.mapRows(
      [g.sum(convolution(random, 'fine', 1, wide), [1])],
      new Map([[one, input([int(1, size), 1, 3])]]),
    )[0];
  },
  orthonormalise: ({ input, int, size }) => {
    const n = int(1, Math.min(size, 12));
    const diagonal = g.equal(g.iota(n), g.reshape(g.iota(n), [n, 1]));
    return g.orthonormalRows(g.add(input([int(1, 2), n, n]), g.mul(diagonal, n + 1)));
  },
  'fixed solve': (random) => solve(random, RK4, { steps: random.int(1, 6) }),
  'adaptive solve': (random) => solve(random, BOGACKI_SHAMPINE, { rtol: 1e-5, atol: 1e-6, maxSteps: 200 }),
};

/** A scalar that depends on every element of `output`, each with a weight of its own. */
export const probe = (output) =>
  g.sum(
    g.mul(
      output,
      g.constant(
        range(sizeOf(output.shape)).map((i) => noise(i, 7) - 0.3),
        output.shape,
      ),
    ),
  );
