import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { range, wasmDevice, type Device } from '@pnode/engine';
import fc from 'fast-check';
import { createModel, loadModel, ModelFileError } from '../src/index.js';
import { decodeSafetensors, encodeSafetensors, type Container } from '../src/safetensors.js';
import { decaySurrogate, exact, expectClose } from './support.js';

const bytes = createModel(decaySurrogate()).toBytes();
/** Written by `fit`, from runs of 2 + rate·exp(−rate·t)·sin(πi/4) on eight cells. Never write it again. */
const fixture = new Uint8Array(readFileSync(new URL('fixtures/format-1.pnode', import.meta.url)));

/** The parts of a file without its checksum, so that the checks behind that are reached. */
function unsealed(file: Uint8Array): Container {
  const {
    arrays,
    metadata: { checksum: _, ...metadata },
  } = decodeSafetensors(file);
  return { arrays, metadata };
}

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
  const { u, channels } = await (await loadModel(fixture)).predict({ rate: 1.6 }, { times: [0.35] });
  expectClose(u, [2.000112, 2.646769, 2.914596, 2.646821, 2.000013, 1.353458, 1.085242, 1.353331], 5);
  expectClose(
    u,
    range(8).map((i) => 2 + 1.6 * Math.exp(-1.6 * 0.35) * Math.sin((Math.PI * i) / 4)),
    2,
  );
  expect(channels).toEqual(['heat']);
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
  for (const at of [fixture.length - 8, Buffer.from(fixture).indexOf('0.618') + 2]) {
    await expect(loadModel(fixture.with(at, fixture[at] ^ 1))).rejects.toThrow('do not match their checksum');
  }
});

test('a model with a NaN weight cannot be made, and so cannot be saved', () => {
  const weights = new Map([['field.gain', { shape: [2], values: Float32Array.of(NaN, 1) }]]);
  expect(() => createModel({ ...decaySurrogate(), weights })).toThrow('holds a NaN');
});

test('with any digit of its header changed, a file is refused or predicts finite numbers or says why not', async () => {
  const file = encodeSafetensors(unsealed(fixture));
  const end = 8 + Number(Buffer.from(file).readBigUInt64LE());
  const digits = range(end).filter((i) => i >= 8 && /\d/.test(String.fromCharCode(file[i])));
  const outcomes = new Set<string>();
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...digits), fc.integer({ min: 0x30, max: 0x39 }), async (at, digit) => {
      const outcome = await loadModel(file.with(at, digit))
        .then((model) => model.predict({ rate: 1.5 }))
        .then(
          ({ u }) => (u.every(Number.isFinite) ? 'finite' : 'not finite'),
          (error: Error) => (error instanceof ModelFileError ? 'refused' : error.message),
        );
      outcomes.add(outcome);
      expect(outcome).toMatch(/^(finite|refused)$|^The prediction diverged|^The time .* is not allowed/);
    }),
    { seed: 1, numRuns: 200 },
  );
  expect([...outcomes]).toEqual(expect.arrayContaining(['finite', 'refused']));
});

test('names from a file never reach generated source', async () => {
  const name = '*/ ") (marker';
  const surrogate = decaySurrogate(name);
  const { parameters, channels, solver } = surrogate.info;
  const info = {
    ...surrogate.info,
    parameters: parameters.with(0, { ...parameters[0], name }),
    channels: channels.with(0, { ...channels[0], name }),
    solver: { ...solver, method: { ...solver.method, name } },
  };
  let source = '';
  const device: Device = {
    ...wasmDevice(),
    compile(programs) {
      const executable = wasmDevice().compile(programs);
      source += executable.source!();
      return executable;
    },
  };
  const model = await loadModel(createModel({ ...surrogate, info }).toBytes(), { device });
  expectClose((await model.predict({ [name]: 2 })).u, exact(2, [5, 6, 7]));
  expect(source).toContain('(module');
  expect(source).not.toContain('marker');
});
