import { graph, type Node, type Tableau } from '@pnode/engine';
import { createFieldModel, type FieldInfo } from '@pnode/model';

const { add, concat, constant, matmul, mul, neg, slice, sub, variable } = graph;

const method: Tableau = {
  name: 'Heun–Euler',
  order: 2,
  c: [0, 1, 1],
  a: [[], [1], [0.5, 0.5]],
  b: [0.5, 0.5, 0],
  error: { weights: [-0.5, 0.5, 0], order: 1 },
};
const common = { window: 1, method, notes: [], equations: [] };
const columns = (x: Node): Node[] => Array.from({ length: x.shape[1] }, (_, i) => slice(x, [0, i], [1, 1]));

/** Lorenz as if learned at rho from 1 to 20. Each member has a constant `error` in ẏ, and a `sigma` of its own. */
export function lorenzModel(members: readonly { error: number; sigma: number }[]): Uint8Array {
  const states = [
    { name: 'x', range: [-18, 18] },
    { name: 'y', range: [-24, 24] },
    { name: 'z', range: [0, 40] },
  ] as const;
  const info: FieldInfo = {
    ...common,
    states,
    channels: states,
    parameters: [
      { name: 'rho', range: [1, 20] },
      { name: 'sigma', range: [10, 10] },
    ],
    shape: [3],
    start: { state: [-8, 7, 27], mu: { rho: 20, sigma: 10 } },
    time: { first: 0, duration: 10, step: 0.01 },
  };
  const fields = members.map(({ error, sigma }) => {
    const inputs = [variable([1, 3]), variable([1, 2])];
    const [[x, y, z], [rho]] = inputs.map(columns);
    const slopes = [mul(sigma, sub(y, x)), add(sub(mul(x, sub(rho, z)), y), error), sub(mul(x, y), mul(8 / 3, z))];
    return { inputs, output: concat(slopes, 1) };
  });
  return createFieldModel({ info, members: fields }).toBytes();
}

/** A wave that travels round 32 cells, whose latent state goes round an ellipse: ȧ = −2b, ḃ = a/2. */
export function waveModel(): Uint8Array {
  const [state, snapshot] = [variable([1, 2]), variable([1, 32])];
  const [a, b] = columns(state);
  const angles = Array.from({ length: 32 }, (_, k) => (k * Math.PI) / 16);
  const decoding = constant([...angles.map((angle) => Math.cos(angle) / 2), ...angles.map(Math.sin)], [2, 32]);
  const encoding = constant(
    angles.flatMap((angle) => [Math.cos(angle) / 8, Math.sin(angle) / 16]),
    [32, 2],
  );
  const info: FieldInfo = {
    ...common,
    states: [
      { name: 'a', range: [-2, 2] },
      { name: '=b', range: [-1, 1] },
    ],
    channels: [{ name: 'u', range: [-1, 1] }],
    parameters: [],
    shape: [32, 1],
    start: { state: [2, 0], mu: {} },
    time: { first: 0, duration: 4 * Math.PI, step: 0.1 },
  };
  return createFieldModel({
    info,
    members: [{ inputs: [state], output: concat([neg(mul(2, b)), mul(0.5, a)], 1) }],
    coder: {
      encoder: { inputs: [snapshot], output: matmul(snapshot, encoding) },
      decoder: { inputs: [state], output: matmul(state, decoding) },
    },
  }).toBytes();
}
