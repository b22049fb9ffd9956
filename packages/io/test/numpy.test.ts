import { describe, expect, test } from '@jest/globals';
import { DataError, decodeNpy, decodeNpz, decodeRun, encodeNpy, encodeNpz, encodeRun, type Run } from '@pnode/io';
import fc from 'fast-check';
import { zipSync } from 'fflate';
import { fixture } from './support.js';

const counts = (length: number, from = 0) => Array.from({ length }, (_, i) => from + i);
const array = (shape: number[], values = counts(shape.reduce((a, b) => a * b, 1))) => ({
  data: Float64Array.from(values),
  shape,
});
const edit = (bytes: Uint8Array, from: string, to: string) =>
  Buffer.from(Buffer.from(bytes).toString('latin1').replace(from, to), 'latin1');

describe('arrays', () => {
  test('every type, byte order and layout that NumPy wrote reads as the same row-major values', () => {
    const arrays = Object.entries(decodeNpz(fixture('types.npz')));
    expect(arrays).toHaveLength(40);
    for (const [key, found] of arrays) {
      const data = (key.startsWith('f4') ? Float32Array : Float64Array).from(counts(24, key[0] === 'u' ? 0 : -12));
      expect({ key, ...found }).toEqual({ key, data, shape: [2, 3, 4] });
    }
  });

  test('an array is written byte for byte as NumPy writes it, and read from either header version', () => {
    const quarters = array([2, 3], [0, 0.25, 0.5, 0.75, 1, 1.25]);
    expect(encodeNpy(quarters)).toEqual(fixture('plain.npy'));
    expect(decodeNpy(fixture('plain.npy'))).toEqual(quarters);
    expect(decodeNpy(fixture('version2.npy'))).toEqual(quarters);
  });

  test('any shape round-trips, and Fortran order is the transpose', () => {
    const shapes = fc.array(fc.integer({ min: 0, max: 4 }), { maxLength: 5 });
    const property = fc.property(shapes, (shape) => {
      expect(decodeNpz(encodeNpz({ a: array(shape) }))).toEqual({ a: array(shape) });
      const transpose = (a: ReturnType<typeof decodeNpy>) =>
        decodeNpy(edit(encodeNpy({ ...a, shape: a.shape.toReversed() }), 'False', 'True '));
      expect(transpose(transpose(array(shape)))).toEqual(array(shape));
    });
    fc.assert(property, { seed: 1 });
  });

  test('keys leave the other arrays unread', () => {
    expect(decodeNpz(fixture('run.npz'), 'run.npz', ['mu'])).toEqual({ mu: array([1], [7]) });
    expect(() => decodeNpz(fixture('run.npz'), 'run.npz', ['extra'])).toThrow(/array "extra".*pickled/);
  });

  test.each([
    ['(2, 3), }        ', '(2, 3000000000), }', /a\.npy: the header claims shape \[2, 3000000000\]/],
    ['<f8', '<c8', /complex numbers/],
    ["'<f8'", '[(1)]', /structured/],
    ['shape', 'sh?pe', /header .* is damaged/],
    ['NUMPY', 'HELLO', /not an \.npy/],
    ['NUMPY\x01', 'NUMPY\x09', /version 9/],
  ])('a header with %j changed to %j is refused', (from, to, message) => {
    expect(() => decodeNpy(edit(fixture('plain.npy'), from, to), 'a.npy')).toThrow(message);
  });
});

describe('runs', () => {
  const run: Run = { mu: { a: 1 }, t: Float64Array.of(0, 0.5), u: array([12]).data, shape: [2, 3, 2] };
  const read = (arrays: Parameters<typeof encodeNpz>[0]) => decodeRun(encodeNpz(arrays), 'r.npz');

  test.each(['run.npz', 'run-zip64.npz'])("NumPy's %s gives its times, values and channels", (name) => {
    expect(decodeRun(fixture(name), name)).toEqual({
      name,
      mu: {},
      t: Float64Array.of(0, 1),
      u: Float32Array.from(counts(24)),
      shape: [2, 3, 4],
      channels: ['T', 'ρ', '𝑢', 'e'],
    });
  });

  test('a run round-trips with its parameters and channels', () => {
    const named = { ...run, mu: { μ: 0.1, A: 2e12 }, channels: ['ρ', 'speed 𝑢'], name: 'r.npz' };
    expect(decodeRun(encodeRun(named), 'r.npz')).toEqual(named);
  });

  test('a plain series is an ODE with one state', () => {
    expect(read({ t: array([3]), u: array([3]) }).shape).toEqual([3, 1]);
  });

  test.each([
    [{ t: array([2]) }, 'no array "u"; the file holds "t"'],
    [{ t: array([3], [0, 1, 1]), u: array([3, 1]) }, 't[2] = 1 follows t[1] = 1'],
    [{ t: array([2], [0, NaN]), u: array([2, 1]) }, 't[1] is NaN'],
    [{ t: array([3]), u: array([2, 1]) }, '"u" has shape [2, 1], and none of its axes could hold 3 times'],
    [{ t: array([2, 2]), u: array([4, 1]) }, '"t" has shape [2, 2]'],
    [{ t: array([2]), u: array([2, 0]) }, 'holds no values'],
    [{ t: array([2]), u: array([2, 1, 1, 1, 1, 1]) }, '[times, states] is expected'],
    [{ t: array([2]), u: array([2, 2], [0, 0, 0, -Infinity]) }, 'u[1, 1] is -Infinity (t = 1, state 1)'],
  ])('bad run %# is refused with its cause', (arrays, message) => {
    expect(() => read(arrays)).toThrow(message);
  });

  test('a bad run is not written', () => {
    expect(() => encodeRun({ ...run, u: run.u.with(11, NaN), channels: ['p', 'q'] }, 'r.npz')).toThrow(
      'r.npz: u[1, 2, 1] is NaN (t = 0.5, cell [2], channel "q")',
    );
    expect(() => encodeRun({ ...run, shape: [2, 5] })).toThrow('12 values do not fill shape [2, 5]');
    expect(() => encodeRun({ ...run, channels: ['p'] })).toThrow('does not match the channels "p"');
    expect(() => encodeRun({ ...run, mu: { a: NaN } })).toThrow('the parameter "a" is NaN');
  });

  test('other files are told apart', () => {
    expect(() => decodeRun(new Uint8Array(), 'r.npz')).toThrow('r.npz: the file is empty');
    expect(() => decodeRun(Buffer.from('t,u\n0,1\n'), 'r.npz')).toThrow('not a zip archive');
    expect(() => decodeNpz(fixture('plain.npy'))).toThrow('a single .npy array');
  });

  test('a member that claims more than deflate can give is refused', () => {
    const bytes = Buffer.from(zipSync({ 't.npy': encodeNpy(array([2])) }));
    bytes.writeUInt32LE(2e9, bytes.indexOf('PK\x01\x02') + 24);
    expect(() => decodeRun(bytes)).toThrow('"t.npy" claims 2000000000 bytes, more than the file holds');
  });

  describe.each([0, 6] as const)('at compression level %d', (level) => {
    const bytes = zipSync({ 't.npy': encodeNpy(array([2])), 'u.npy': encodeNpy(array([2, 3])) }, { level });

    test('every truncation is refused', () => {
      for (let length = 2; length < bytes.length; length++) {
        expect(() => decodeRun(bytes.subarray(0, length), 'r.npz')).toThrow('r.npz: the archive is truncated');
      }
    });

    test('no damaged byte changes the values unnoticed', () => {
      const intact = decodeRun(bytes);
      const outcomes = Array.from(bytes, (byte, i) => {
        try {
          return decodeRun(bytes.with(i, byte ^ 0x11));
        } catch (error) {
          return error;
        }
      });
      for (const outcome of outcomes.filter((found) => !(found instanceof DataError))) expect(outcome).toEqual(intact);
    });
  });
});
