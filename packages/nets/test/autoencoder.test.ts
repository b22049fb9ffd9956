import { expect, test } from '@jest/globals';
import { range, sizeOf } from '@pnode/engine';
import fc from 'fast-check';
import { downLayer, upLayer, type Level } from '../src/convolution.js';
import { convDecoder, convEncoder, initialWeights, paperLayers, type Network } from '../src/index.js';
import { applyTo, expectClose, random } from './support.js';

const countOf = ({ weights }: Network) => Object.values(weights).reduce((sum, { shape }) => sum + sizeOf(shape), 0);
const size = (max: number) => fc.integer({ min: 1, max });

test.each([
  ['burgers', [256, 1], 12157, 12217],
  ['flame', [32, 64, 4], 60029, 60476],
  ['nozzle', [128, 3], 65077, 65459],
] as const)("the paper's %s autoencoder has its weight counts", (name, shape, encoder, decoder) => {
  const networks = [convEncoder, convDecoder].map((make) => make({ shape, latent: 5 }, { layers: paperLayers[name] }));
  expect(networks.map(countOf)).toEqual([encoder, decoder]);
});

test('any snapshot goes to the latent size and back, and rows stay apart', () => {
  const grid = fc.oneof(
    fc.constant([]),
    fc.tuple(size(70)),
    fc.tuple(size(9), size(9)),
    fc.tuple(size(6), size(6), size(6)),
  );
  fc.assert(
    fc.property(grid, size(3), size(6), fc.array(size(5), { maxLength: 2 }), (cells, channels, latent, hidden) => {
      const shape = [...cells, channels];
      const [encoder, decoder] = [convEncoder, convDecoder].map((make) => make({ shape, latent }, { hidden }));
      const z = applyTo(encoder, random([2, ...shape]));
      const u = applyTo(decoder, z);
      expect([z.shape, u.shape]).toEqual([
        [2, latent],
        [2, ...shape],
      ]);
      expectClose(applyTo(decoder, applyTo(encoder, random([1, ...shape]))).values, u.values.slice(0, sizeOf(shape)));
    }),
    { seed: 1, numRuns: 15 },
  );
});

const pair = (max: number) => fc.tuple(size(max), size(max));
const levels = fc
  .record({ fine: pair(7), kernel: pair(5), stride: pair(3), fineChannels: size(3), coarseChannels: size(3) })
  .map((own): Level => ({
    ...own,
    coarse: [0, 1].map((i) => Math.ceil(own.fine[i] / own.stride[i])) as Level['coarse'],
  }));

/** Every product of a strided layer: the places in both grids, the tap, and both channels. */
function* products({ fine, coarse, kernel, stride, fineChannels, coarseChannels }: Level) {
  const cells = ([rows, columns]: readonly number[]) => range(rows).flatMap((y) => range(columns).map((x) => [y, x]));
  const before = [0, 1].map((i) => Math.floor(Math.max(0, (coarse[i] - 1) * stride[i] + kernel[i] - fine[i]) / 2));
  for (const cell of cells(coarse)) {
    for (const tap of cells(kernel)) {
      const [y, x] = [0, 1].map((i) => cell[i] * stride[i] + tap[i] - before[i]);
      if (y < 0 || x < 0 || y >= fine[0] || x >= fine[1]) continue;
      for (const [f, c] of cells([fineChannels, coarseChannels])) {
        const inFine = (y * fine[1] + x) * fineChannels + f;
        yield { inFine, inCoarse: (cell[0] * coarse[1] + cell[1]) * coarseChannels + c, tap, f, c };
      }
    }
  }
}

test('a layer down is a strided correlation', () => {
  fc.assert(
    fc.property(levels, (level) => {
      const { fineChannels, coarseChannels } = level;
      const [layer, x] = [downLayer(level), random([1, ...level.fine, fineChannels])];
      const { kernel, bias } = initialWeights(layer);
      const expected = range(sizeOf(level.coarse) * coarseChannels).map((i) => bias[i % coarseChannels]);
      for (const { inFine, inCoarse, tap, f, c } of products(level)) {
        const row = (tap[0] * level.kernel[1] + tap[1]) * fineChannels + f;
        expected[inCoarse] += kernel[row * coarseChannels + c] * x.values[inFine];
      }
      expectClose(applyTo(layer, x).values, expected);
    }),
    { seed: 2, numRuns: 30 },
  );
});

test('a layer up is its transpose, with the kernel as [taps × inputs, phases × outputs]', () => {
  fc.assert(
    fc.property(levels, (level) => {
      const { stride, fineChannels, coarseChannels } = level;
      const [layer, x] = [upLayer(level), random([1, ...level.coarse, coarseChannels])];
      const { kernel, bias } = initialWeights(layer);
      const expected = range(sizeOf(level.fine) * fineChannels).map((i) => bias[i % fineChannels]);
      for (const { inFine, inCoarse, tap, f, c } of products(level)) {
        const [whole, phase] = [tap.map((own, i) => Math.floor(own / stride[i])), tap.map((own, i) => own % stride[i])];
        const row = (whole[0] * Math.ceil(level.kernel[1] / stride[1]) + whole[1]) * coarseChannels + c;
        const column = (phase[0] * stride[1] + phase[1]) * fineChannels + f;
        expected[inFine] += kernel[row * sizeOf(stride) * fineChannels + column] * x.values[inCoarse];
      }
      expectClose(applyTo(layer, x).values, expected);
    }),
    { seed: 3, numRuns: 30 },
  );
});

test('sizes that make no network are refused', () => {
  const sizes = { shape: [8, 1], latent: 2 };
  expect(() => convEncoder({ ...sizes, latent: 0 })).toThrow(/convEncoder.*positive whole numbers/);
  expect(() => convDecoder({ ...sizes, shape: [4, 4, 4, 4, 1] })).toThrow(/expected .*nx, channels/);
  expect(() => convEncoder(sizes, { layers: { kernels: [4], strides: [2, 2], filters: [3] } })).toThrow(
    /one entry each/,
  );
  expect(() => convDecoder(sizes, { hiden: [3] } as never)).toThrow('no option "hiden"');
});
