import { expect, test } from '@jest/globals';
import { graph, range, wasmDevice, type Device, type Node } from '@pnode/engine';
import fc from 'fast-check';
import { loadModel, mean, ModelFileError, probe } from '../src/index.js';
import type { FieldModel, Model, Surrogate } from '../src/index.js';
import { encodeSurrogate } from '../src/file.js';
import { encodeSafetensors, type Container } from '../src/safetensors.js';
import { decaySurrogate, fixture, unsealed } from './support.js';

/** PNODE_FUZZ multiplies the number of cases, for a longer search. */
const runs = (count: number) => ({
  seed: Number(process.env.PNODE_SEED ?? 3),
  numRuns: count * Number(process.env.PNODE_FUZZ ?? 1),
  endOnFailure: true,
});

const MARKER = '*/ ") (marker';
const FILES = ['format-2-surrogate', 'format-2-field'];

/** Keeps what it is asked to compile free of the file's texts. */
const watched = (base: Device): Device => ({
  ...base,
  compile(programs) {
    const executable = base.compile(programs);
    expect(executable.source!()).not.toContain('marker');
    return executable;
  },
});
const device = watched(wasmDevice({ threads: 1 }));

async function use(model: Model | FieldModel): Promise<ArrayLike<number>[]> {
  const mu = Object.fromEntries(model.info.parameters.map(({ name, range: [low] }) => [name, low]));
  if (model.kind === 'field') {
    // A very long run is within the limits, but takes seconds.
    const { duration, step } = model.info.time;
    return [(await model.predict(mu, { times: duration > 1e3 || step < 1e-3 ? [0, 1] : undefined })).u];
  }
  const { u, band = [] } = await model.predict(mu, { band: true });
  if (model.info.geometry)
    for (const make of [() => mean(model.info), () => probe(model.info, { at: [0.3, 0.6] })]) make();
  return [u, band];
}

/** A message of ours is a sentence, and the platform's are not. */
const SENTENCE = /^[^\n]+[.?]$/;
const PLATFORM =
  /Cannot read|is not a function|not iterable|undefined|call stack|Invalid .*length|allocation|WebAssembly|fault in pnode/;

/** Opens a file and predicts. It must be refused in our own words, or give finite numbers. */
async function outcomeOf(bytes: Uint8Array): Promise<string> {
  let stage = 'open';
  try {
    const model = await loadModel(bytes, { device });
    stage = 'predict';
    const arrays = await use(model);
    if (!arrays.every((own) => Array.from(own).every(Number.isFinite))) throw new Error('not finite');
    return 'finite';
  } catch (error) {
    const { message } = error as Error;
    const isOurs =
      error instanceof (stage === 'open' ? ModelFileError : RangeError) &&
      SENTENCE.test(message) &&
      !PLATFORM.test(message);
    if (!isOurs) throw error;
    return `cannot ${stage}`;
  }
}

async function expectBoth(files: fc.Arbitrary<Uint8Array>, count: number): Promise<void> {
  const outcomes = new Set<string>();
  await fc.assert(
    fc.asyncProperty(files, async (bytes) => void outcomes.add(await outcomeOf(bytes))),
    runs(count),
  );
  expect([...outcomes]).toEqual(expect.arrayContaining(['finite', 'cannot open']));
}

const anywhere = fc.noBias(fc.nat());

test.each(FILES)('%s with bytes changed or cut off is refused, or predicts', async (name) => {
  const file = encodeSafetensors(unsealed(fixture(name)));
  const edits = fc.array(fc.tuple(anywhere, fc.nat(255)), { minLength: 1, maxLength: 2 });
  const damaged = fc
    .tuple(edits, anywhere)
    .map(([changes, cut]) =>
      changes
        .reduce((bytes, [at, byte]) => bytes.with(at % file.length, byte), file)
        .subarray(0, cut % (5 * file.length)),
    );
  await expectBoth(damaged, 60);
});

type Json = Record<string, unknown>;

/** Every place in a JSON value, as its owner and key. */
const placesIn = (owner: unknown, isDull: (key: string) => boolean): [Json, string][] =>
  typeof owner === 'object' && owner !== null
    ? Object.entries(owner).flatMap(([key, own]) => [
        [owner as Json, key] as [Json, string],
        ...(isDull(key) ? [] : placesIn(own, isDull)),
      ])
    : [];

const NUMBERS = [0, 1, -1, 2, 3, 0.5, 1e-300, 4097, 2 ** 20, 2 ** 24, 2 ** 30, 2 ** 31, 1e12, 1e300, -1e300];
const OTHERS = [undefined, null, true, [], {}, [[]], '', '__proto__', 'constructor', 'times', MARKER];

/** Replaces a value by an extreme number, a value of another kind, or another value that has the same key. */
const edit = fc.record({
  key: fc.constantFrom('info', 'graphs'),
  at: anywhere,
  how: fc.noBias(fc.nat(3)),
  pick: anywhere,
});

function mutated(
  { arrays, metadata }: Container,
  edits: (typeof edit extends fc.Arbitrary<infer Edit> ? Edit : never)[],
): Uint8Array {
  const texts = { ...metadata };
  for (const { key, at, how, pick } of edits) {
    const json: unknown = JSON.parse(texts[key]);
    // The measurements are most of a description, so they are passed over most of the time.
    const isDull = (name: string): boolean => at % 8 > 0 && ['report', 'training', 'errors'].includes(name);
    const places = placesIn(json, isDull);
    const [owner, name] = places[at % places.length];
    const choices = [NUMBERS, NUMBERS, OTHERS, places.filter(([, own]) => own === name).map(([from]) => from[name])][
      how
    ];
    owner[name] =
      typeof owner[name] === 'string' && how === 0 ? MARKER : structuredClone(choices[pick % choices.length]);
    texts[key] = JSON.stringify(json);
  }
  return encodeSafetensors({ arrays, metadata: texts });
}

test.each(FILES)('%s with values of its JSON changed is refused, or predicts', async (name) => {
  const parts = unsealed(fixture(name));
  await expectBoth(
    fc.array(edit, { minLength: 1, maxLength: 2 }).map((edits) => mutated(parts, edits)),
    100,
  );
});

function withGraphs(
  change: (graphs: Surrogate['graphs']) => Partial<Surrogate['graphs']>,
  info: Partial<Surrogate['info']> = {},
  times?: Float64Array,
): Uint8Array {
  const surrogate = decaySurrogate();
  return encodeSurrogate({
    ...surrogate,
    times: times ?? surrogate.times,
    info: { ...surrogate.info, ...info },
    graphs: { ...surrogate.graphs, ...change(surrogate.graphs) },
  });
}

/** `x` times the mean of `count` ones that depend on it. */
const laboured = (x: Node, count: number): Node =>
  graph.mul(x, graph.mean(graph.map('cos', graph.broadcast(graph.mul(graph.sum(x), 0), [count]))));
const { solver } = decaySurrogate().info;

test.each<[string, Uint8Array, RegExp]>([
  [
    'a huge array',
    withGraphs(({ decoder }) => ({ decoder: { ...decoder, output: laboured(decoder.output, 2 ** 26) } })),
    /past the limit .* for a model of its size/,
  ],
  [
    'an endless solve',
    withGraphs(({ field }) => ({ field: { ...field, output: laboured(field.output, 2 ** 19) } }), {
      solver: { ...solver, stepping: { steps: 2 ** 20 } },
    }),
    /its solve, .* is past the limit/,
  ],
  [
    'an absurd order',
    withGraphs(() => ({}), { solver: { ...solver, method: { ...solver.method, error: { weights: [], order: 1e9 } } } }),
    /solver.method.error.order/,
  ],
  ['a cell of points that are not there', withCells(Int32Array.of(9)), /has point 9, but its mesh has 9 points/],
])('a small file that asks for %s is refused', async (_, bytes, message) => {
  await expect(loadModel(bytes)).rejects.toThrow(message);
});

function withCells(first: Int32Array): Uint8Array {
  const { arrays, metadata } = unsealed(fixture('format-2-surrogate'));
  arrays.get(JSON.parse(metadata.info).geometry.cells.connectivity)!.values.set(first);
  return encodeSafetensors({ arrays, metadata });
}

test('a small file does not make a huge run unless its times are asked for', async () => {
  const [size, snapshot] = [2 ** 19, graph.variable([1, 2 ** 19, 2])];
  const spread = ({ inputs, output }: Surrogate['graphs']['decoder']) => ({
    inputs,
    output: graph.broadcast(output, snapshot.shape),
  });
  const bytes = withGraphs(
    ({ decoder, initial }) => ({
      encoder: { inputs: [snapshot], output: graph.pick(snapshot, 1, 0) },
      decoder: spread(decoder),
      initial: spread(initial!),
    }),
    { shape: [size, 2] },
    new Float64Array(200).fill(5),
  );
  await expect((await loadModel(bytes)).predict({ rate: 2 })).rejects.toThrow(
    '200 times of 1048576 values each are past the limit',
  );
});

test.each<[string, (x: Node) => Node]>([
  ['doubles', (x) => graph.mul(0.5, graph.add(x, x))],
  ['turns', (x) => graph.slice(graph.map('abs', x), [0, 1], [1, 2], [1, -1])],
  ['mixes', (x) => graph.maximum(x, graph.slice(x, [0, 1], [1, 2], [1, -1]))],
  ['reshapes', (x) => graph.concat([graph.slice(x, [0, 1], [1, 1]), graph.slice(x, [0, 0], [1, 1])], 1)],
])('a long chain that %s its value compiles in good time', async (_, step) => {
  const bytes = withGraphs(({ decoder }) => ({
    decoder: { ...decoder, output: range(400).reduce(step, decoder.output) },
  }));
  expect(await outcomeOf(bytes)).toBe('finite');
});
