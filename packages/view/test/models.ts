import { graph, range, sizeOf, type Shape, type Tableau } from '@pnode/engine';
import { createFieldModel, createModel, type FieldModel, type Geometry, type Model } from '@pnode/model';

const { add, constant, matmul, mul, sub, variable } = graph;

export const HOSTILE = '</script><img src=x onerror="document.title=1">';

const BOGACKI_SHAMPINE: Tableau = {
  name: 'bs3',
  order: 3,
  c: [0, 1 / 2, 3 / 4, 1],
  a: [[], [1 / 2], [0, 3 / 4], [2 / 9, 1 / 3, 4 / 9]],
  b: [2 / 9, 1 / 3, 4 / 9, 0],
  error: { weights: [-5 / 72, 1 / 12, 1 / 9, -1 / 8], order: 2 },
};

interface WaveOptions {
  readonly shape?: Shape;
  readonly geometry?: Geometry;
  readonly parameter?: string;
  readonly channels?: readonly string[];
  readonly unit?: string;
  /** Of the decoder, so that two models of one shape differ. */
  readonly gain?: number;
  readonly knowsStart?: boolean;
  /** The phase of each node. */
  readonly phase?: (node: number) => number;
}

/** A surrogate whose value c at a node is `10·(c + 1) + gain·cos(phase + c − speed·t)`, for speeds from 1 to 3. */
export function wave(options: WaveOptions = {}): Model {
  const { shape = [16, 2], geometry, parameter = 'speed', unit, gain = 1, knowsStart = true } = options;
  const [size, count] = [sizeOf(shape), shape.at(-1)!];
  const { channels = ['p', 'q', 'r'].slice(0, count), phase = (node) => (6 * node * count) / size } = options;
  const phases = range(size).map((i) => phase(Math.floor(i / count)) + (i % count));
  const modes = [Math.cos, Math.sin].flatMap((own) => phases.map((angle) => gain * own(angle)));
  const [snapshot, z, latent] = [variable([1, ...shape]), variable([1, 2]), variable([1, 2])];
  const [mu, given] = [variable([1, 1]), variable([1, 1])];
  const turned = matmul(z, constant([0, 1, -1, 0], [2, 2]));
  const start = add(mul(given, 0), constant(modes.slice(0, size), [1, size]));
  return createModel({
    info: {
      parameters: [{ name: parameter, unit, range: [1, 3], offset: 0, scale: 1 }],
      channels: channels.map((name, c) => ({ name, unit, offset: 10 * (c + 1), scale: 1 })),
      shape,
      geometry,
      time: { offset: 0, scale: 1, unit },
      solver: { method: BOGACKI_SHAMPINE, stepping: { steps: 128 } },
      errors: [],
      band: {
        level: 0.9,
        centres: [[0], [1]],
        reach: 1,
        channels: channels.map(() => ({ floor: 0.05, time: 0.05, parameters: 0, spread: 0 })),
      },
    },
    times: Float64Array.of(0, 0.5, 1),
    graphs: {
      encoder: { inputs: [snapshot], output: add(mul(graph.sum(snapshot), 0), constant([1, 0], [1, 2])) },
      field: { inputs: [z, mu], output: mul(turned, mu) },
      decoder: { inputs: [latent], output: graph.reshape(matmul(latent, constant(modes, [2, size])), [1, ...shape]) },
      ...(knowsStart && { initial: { inputs: [given], output: graph.reshape(start, [1, ...shape]) } }),
    },
    weights: new Map(),
  });
}

/** The field ẋ = a·x − y − x·r², ẏ = x + a·y − y·r², which has a Hopf point at a = 0 and then a cycle of radius √a. */
export function hopf(): FieldModel {
  const [state, a] = [variable([1, 2]), variable([1, 1])];
  const squared = matmul(mul(state, state), constant([1, 1], [2, 1]));
  const output = add(matmul(state, constant([0, 1, -1, 0], [2, 2])), mul(state, sub(a, squared)));
  const states = ['x', 'y'].map((name) => ({ name, range: [-1.5, 1.5] as const }));
  return createFieldModel({
    info: {
      states,
      channels: states,
      parameters: [{ name: 'a', range: [-0.5, 1] }],
      shape: [2],
      window: 1,
      start: { state: [0.1, 0], mu: { a: 1 } },
      time: { first: 0, duration: 20, step: 0.05 },
      method: BOGACKI_SHAMPINE,
      notes: [],
      equations: [],
    },
    members: [{ inputs: [state, a], output }],
  });
}

/** A latent field ż = z² from z = 1, whose snapshots are z·(1, 2, 3, 4). It blows up at t = 1, half way through its run. */
export function blowUp(): FieldModel {
  const [state, snapshot, latent] = [variable([1, 1]), variable([1, 4]), variable([1, 1])];
  const { info } = hopf();
  return createFieldModel({
    info: {
      ...info,
      states: [{ name: 'z1', range: [0, 9] }],
      channels: [{ name: 'u', range: [0, 36] }],
      parameters: [],
      shape: [4, 1],
      start: { state: [1], mu: {} },
      time: { first: 0, duration: 2, step: 0.01 },
    },
    members: [{ inputs: [state], output: mul(state, state) }],
    coder: {
      encoder: { inputs: [snapshot], output: matmul(snapshot, constant([1, 0, 0, 0], [4, 1])) },
      decoder: { inputs: [latent], output: matmul(latent, constant([1, 2, 3, 4], [1, 4])) },
    },
  });
}
