import { expect, test } from '@jest/globals';
import { graph, type Node, type Tableau } from '@pnode/engine';
import { createFieldModel, loadModel, type FieldModel, type VectorField } from '../src/index.js';

const { add, concat, constant, map, matmul, mul, neg, slice, square, variable } = graph;

const method: Tableau = {
  name: 'Bogacki–Shampine',
  order: 3,
  c: [0, 1 / 2, 3 / 4, 1],
  a: [[], [1 / 2], [0, 3 / 4], [2 / 9, 1 / 3, 4 / 9]],
  b: [2 / 9, 1 / 3, 4 / 9, 0],
  error: { weights: [-5 / 72, 1 / 12, 1 / 9, -1 / 8], order: 2 },
};

function fieldOf(states: string[], slope: (x: Node, k: Node) => Node): VectorField {
  const inputs = [variable([1, states.length]), variable([1, 1])];
  const ranged = states.map((name) => ({ name, range: [0, 1] as const }));
  return {
    info: {
      states: ranged,
      channels: ranged,
      parameters: [{ name: 'k', range: [1, 2] }],
      shape: [states.length],
      window: 1,
      start: { state: states.map(() => 1), mu: { k: 1 } },
      time: { first: 1e9, duration: 2, step: 0.5 },
      method,
      notes: [],
      equations: [],
    },
    members: [{ inputs, output: slope(inputs[0], inputs[1]) }],
  };
}

const decay = fieldOf(['x'], (x, k) => neg(mul(k, x)));
const reopened = async (field: VectorField): Promise<FieldModel> =>
  (await loadModel(createFieldModel(field).toBytes())) as FieldModel;

test('a saved field gives its slope and exact Jacobian in float64', async () => {
  const column = (x: Node, i: number): Node => slice(x, [0, i], [1, 1]);
  const pendulum = fieldOf(['q', 'p'], (x, k) =>
    concat([column(x, 1), add(mul(neg(k), map('sin', column(x, 0))), mul(-0.1, column(x, 1)))], 1),
  );
  const { kind, rhs, jacobian } = await reopened(pendulum);
  const [slope, matrix] = [new Float64Array(2), new Float64Array(4)];
  rhs(0, [0.3, 0.7], slope, { k: 2 });
  jacobian(0, [0.3, 0.7], matrix, { k: 2 });
  expect(kind).toBe('field');
  expect([...slope]).toEqual([0.7, -2 * Math.sin(0.3) - 0.1 * 0.7]);
  expect([...matrix]).toEqual([0, 1, -2 * Math.cos(0.3), -0.1]);
});

test('it predicts at the training times, however far from zero, and flags what is outside the data', async () => {
  const model = await reopened(decay);
  const { t, u, outside } = await model.predict({ k: 1.5 });
  expect(outside).toEqual([]);
  expect(t).toHaveLength(5);
  t.forEach((time, i) => expect(u[i]).toBeCloseTo(Math.exp(-1.5 * (time - 1e9)), 6));
  expect((await model.predict({ k: 1 }, { initial: [10] })).outside).toEqual([
    'The initial state is outside the training data: x = 10, where they have 0 to 1.',
  ]);
  expect((await model.predict({ k: 1 }, { times: [1e9 + 30] })).outside).toEqual([
    expect.stringContaining('is put at t = 1000000030'),
  ]);
  expect((await model.predict({ k: -1 })).outside).toEqual([
    expect.stringContaining('k = -1 is outside'),
    expect.stringContaining('leaves the training data at t = 1000000000.5'),
  ]);
});

test('a diverging prediction and a bad request are errors', async () => {
  const model = createFieldModel(fieldOf(['x'], square));
  await expect(model.predict({ k: 1 })).rejects.toThrow('diverged 1 time units after its start');
  await expect(model.predict({ k: 1 }, { times: [1, 0] })).rejects.toThrow('times that rise');
  await expect(model.predict({ k: 1 }, { initial: [1, 2] })).rejects.toThrow('Received 2 values; expected 1');
  await expect(model.predict({ k: 1 }, { initial: [NaN] })).rejects.toThrow('must be finite');
});

test('a latent field encodes and decodes', async () => {
  const linear = (values: number[], rows: number) => {
    const inputs = [variable([1, rows])];
    return { inputs, output: matmul(inputs[0], constant(values, [rows, values.length / rows])) };
  };
  const coder = { encoder: linear([0.5, 0.25], 2), decoder: linear([1, 2], 1) };
  const model = await reopened({ ...decay, coder, info: { ...decay.info, shape: [2, 1] } });
  expect([...model.encode([0.25, 0.5]), ...model.decode([3])]).toEqual([0.25, 3, 6]);
  const { u, shape } = await model.predict({ k: 1 }, { initial: [0.25, 0.5], times: [0, 1] });
  expect(shape).toEqual([2, 2, 1]);
  expect(u[3]).toBeCloseTo(0.5 / Math.E, 7);
});

test('parts that do not fit, and a damaged file, are refused', async () => {
  expect(() => createFieldModel({ ...decay, members: [] })).toThrow('0 members');
  expect(() => createFieldModel({ ...decay, info: { ...decay.info, window: 2 } })).toThrow('do not match');
  expect(() => createFieldModel(fieldOf(['x'], (x) => concat([x, x], 1)))).toThrow('its field has the shapes');
  expect(() => createFieldModel(fieldOf(['x'], (x) => mul(x, NaN)))).toThrow('NaN');
  const bytes = createFieldModel(fieldOf(['x'], (x) => mul(x, 3))).toBytes();
  await expect(loadModel(bytes.with(-1, 1))).rejects.toThrow('checksum');
});
