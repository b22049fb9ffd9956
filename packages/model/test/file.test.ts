import { expect, test } from '@jest/globals';
import { range, wasmDevice, type Device } from '@pnode/engine';
import { createModel, loadModel, ModelFileError, type FieldModel, type Model } from '../src/index.js';
import { decodeSafetensors, encodeSafetensors } from '../src/safetensors.js';
import { decaySurrogate, exact, expectClose, fixture, unsealed } from './support.js';

const bytes = createModel(decaySurrogate()).toBytes();
/** Written by `fit`, from runs of 2 + rate·exp(−rate·t)·sin(πi/4) on eight cells. */
const first = fixture('format-1');

function edited(key: string, from: string | RegExp, to: string): Uint8Array {
  const { arrays, metadata } = unsealed(bytes);
  return encodeSafetensors({ arrays, metadata: { ...metadata, [key]: metadata[key].replace(from, to) } });
}

function withWeight(values: Float32Array): Uint8Array {
  const { arrays, metadata } = unsealed(bytes);
  return encodeSafetensors({ metadata, arrays: new Map(arrays).set('field.gain', { shape: [values.length], values }) });
}

test('a model comes back from its bytes, wherever they lie in a buffer', async () => {
  const shifted = Uint8Array.of(0, ...bytes).subarray(1);
  const model = await loadModel(shifted);
  shifted.fill(0);
  expect(model.info).toEqual(decaySurrogate().info);
  expectClose((await model.predict({ rate: 2 })).u, exact(2, [5, 6, 7]));
  expect((await loadModel(model.toBytes().slice().buffer)).info).toEqual(model.info);
});

test('the file is a length, a JSON header and aligned arrays', () => {
  const length = Number(Buffer.from(bytes).readBigUInt64LE());
  const { times, __metadata__: metadata } = JSON.parse(Buffer.from(bytes).toString('utf8', 8, 8 + length));
  expect([times, metadata.version]).toEqual([{ dtype: 'F64', shape: [3], data_offsets: [0, 24] }, '2']);
  expect([...new Float64Array(bytes.buffer, 8 + length, 3)]).toEqual([5, 6, 7]);
});

test('a file of format 1 opens, and predicts what it did when it was written', async () => {
  const { u, channels } = await (await loadModel(first)).predict({ rate: 1.6 }, { times: [0.35] });
  expectClose(u, [2.000112, 2.646769, 2.914596, 2.646821, 2.000013, 1.353458, 1.085242, 1.353331], 5);
  expectClose(
    u,
    range(8).map((i) => 2 + 1.6 * Math.exp(-1.6 * 0.35) * Math.sin((Math.PI * i) / 4)),
    2,
  );
  expect(channels).toEqual(['heat']);
});

// Two members were fitted to 2 + x·exp(−rate·t) + y·t, on a mesh of four squares.
test('a surrogate of format 2 opens whole, and predicts what it did when it was written', async () => {
  const model = (await loadModel(fixture('format-2-surrogate'))) as Model;
  const { u, band, geometry, units } = await model.predict({ rate: 0.5 }, { times: [0.35], band: true });
  expectClose(u, [2, 2.403839, 2.807677, 2.173632, 2.57747, 2.981309, 2.347264, 2.751102, 3.154941], 5);
  expectClose(band!, [0.006302, 0.0259, 0.05064, 0.006307, 0.02579, 0.05053, 0.006322, 0.02568, 0.05042], 4);
  expect(geometry).toMatchObject({ kind: 'mesh', unit: 'm', cells: { types: Int32Array.of(9, 9, 9, 9) } });
  expect(units).toEqual({ time: 's', channels: { heat: 'K' }, parameters: { rate: '1/s' } });
  const { parameters, report, training } = model.info;
  expect([parameters[0].log, report?.runs.length, model.parts.others?.length]).toEqual([true, 8, 1]);
  expect(training?.choices).toContain('The latent size is 2.');
  expect((await loadModel(model.toBytes())).info).toEqual(model.info);
});

// It was learned from the spirals exp((i − k)·t).
test('a vector field of format 2 opens whole, and predicts what it did when it was written', async () => {
  const model = (await loadModel(fixture('format-2-field'))) as FieldModel;
  expectClose((await model.predict({ k: 0.15 }, { times: [0, 2] })).u, [1, 0, -0.308289157, 0.673624099], 8);
  expect([model.members.length, model.info.equations]).toEqual([2, ['dx/dt = -y - x k', 'dy/dt = x - y k']]);
});

test('a vector field of format 1 differs only in its version', async () => {
  const { arrays, metadata } = decodeSafetensors(fixture('format-2-field'));
  expect((await loadModel(encodeSafetensors({ arrays, metadata: { ...metadata, version: '1' } }))).kind).toBe('field');
});

test('a measurement that is not finite does not keep a saved model from opening', async () => {
  const surrogate = decaySurrogate();
  const info = { ...surrogate.info, errors: [{ ...surrogate.info.errors[0], error: NaN }] };
  const model = (await loadModel(createModel({ ...surrogate, info }).toBytes())) as Model;
  expect(model.info.errors[0].error).toBe(Number.MAX_VALUE);
});

test('a file cut anywhere says so', async () => {
  for (let length = 0; length < bytes.length; length += length < 16 ? 1 : 37) {
    await expect(loadModel(bytes.subarray(0, length), { name: 'a.pnode' })).rejects.toThrow(/^a\.pnode .* cut short/);
  }
});

test.each([
  ['text', new TextEncoder().encode('file,mu1\nrun.npz,4\n'), 'not in the safetensors layout'],
  ['a broken header', bytes.with(9, 0), 'header is not JSON'],
  ["another program's weights", edited('format', 'pnode', 'pt'), 'not one that pnode wrote'],
  ['a newer version', edited('version', '2', '3'), 'format version 3, which needs a newer pnode'],
  ['a scale of zero', edited('info', '"scale":2', '"scale":0'), 'wrong value at "parameters.0.scale"'],
  ['endless solver steps', edited('info', '"steps":32', '"steps":1e12'), 'wrong value at "solver.stepping'],
  ['another snapshot shape', edited('info', '"shape":[2]', '"shape":[3,2]'), 'its encoder has the shapes'],
  ['code for a function', edited('graphs', '"fn":"mul"', '"fn":"system(1)"'), 'wrong value at "encoder.'],
  ['code for a size', edited('graphs', '"shape":[1,2]', '"shape":["1);abort(",2]'), 'wrong value at "encoder.0.shape'],
  ['a cycle', edited('graphs', /"inputs":\[\d/, '"inputs":[99'), 'reads one that follows it'],
  ['a misshapen weight', withWeight(Float32Array.of(1)), '"field.gain" is missing or misshapen'],
  ['a NaN weight', withWeight(Float32Array.of(1, NaN)), '"field.gain" holds a NaN'],
])('a file with %s is refused', async (_, file, cause) => {
  const failure = loadModel(file, { name: 'a.pnode' });
  await expect(failure).rejects.toThrow(ModelFileError);
  await expect(failure).rejects.toThrow(cause);
});

test('a flipped bit in a weight or a scaling is found', async () => {
  for (const at of [first.length - 8, Buffer.from(first).indexOf('0.618') + 2]) {
    await expect(loadModel(first.with(at, first[at] ^ 1))).rejects.toThrow('do not match their checksum');
  }
});

test('a model with a NaN weight cannot be made, and so cannot be saved', () => {
  const weights = new Map([['field.gain', { shape: [2], values: Float32Array.of(NaN, 1) }]]);
  expect(() => createModel({ ...decaySurrogate(), weights })).toThrow('holds a NaN');
});

test('names from a file never reach a device', async () => {
  const name = '*/ ") (marker';
  const surrogate = decaySurrogate(name);
  const { parameters, channels, solver } = surrogate.info;
  const info = {
    ...surrogate.info,
    parameters: parameters.with(0, { ...parameters[0], name }),
    channels: channels.with(0, { ...channels[0], name }),
    solver: { ...solver, method: { ...solver.method, name } },
  };
  const texts = new Set<string>();
  const seen = new Set<unknown>();
  const visit = (own: unknown): void => {
    if (typeof own === 'string') texts.add(own);
    else if (own instanceof Object && !seen.has(own) && seen.add(own)) Object.values(own).forEach(visit);
  };
  const device: Device = { ...wasmDevice(), compile: (programs) => (visit(programs), wasmDevice().compile(programs)) };
  const model = await loadModel(createModel({ ...surrogate, info }).toBytes(), { device });
  expectClose((await model.predict({ [name]: 2 })).u, exact(2, [5, 6, 7]));
  expect(texts).toContain('loop');
  expect([...texts].filter((text) => !/^[a-z\d]*$/i.test(text))).toEqual([]);
});

test('a vector field of format 1 opens with all its fits, and predicts as it did', async () => {
  const model = (await loadModel(fixture('format-1-field'))) as FieldModel;
  const { u } = await model.predict({}, { times: [0, 2] });
  expect([...u.subarray(2)]).toEqual([expect.closeTo(-0.4074822443678, 9), expect.closeTo(-0.9002713160556, 9)]);
  expect(JSON.parse(decodeSafetensors(model.toBytes()).metadata.graphs).members).toHaveLength(8);
});
