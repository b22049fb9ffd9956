import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { counted, divide, inside, offsetAt, total } from '../src/gpu/indices.js';
import { stretchesOf } from '../src/gpu/row-tiles.js';
import { sizeOf, stridesOf } from '../src/index.js';
import { INT } from '../src/kernel/expression.js';

function valueOf({ constant, terms }, values) {
  const unknown = ({ source, most }) => {
    const x = source.kind === 'local' ? values[source.name] : valueOf(source.of, values);
    const value = source.kind === 'local' ? x : source.kind === 'quotient' ? Math.floor(x / source.by) : x % source.by;
    expect([x >= 0, value <= most]).toEqual([true, true]);
    return value;
  };
  return terms.reduce((sum, [own, factor]) => sum + factor * unknown(own), constant);
}

const sizes = fc.oneof(fc.constantFrom(1, 2, 4, 8, 16, 64, 256), fc.integer({ min: 1, max: 30 }));

/** An index, the values of its unknowns, and its own value. */
const indices = fc
  .tuple(fc.integer({ min: -20, max: 50 }), fc.array(fc.tuple(sizes, sizes, fc.nat()), { maxLength: 4 }))
  .map(([constant, terms]) => {
    const values = terms.map(([count, , draw]) => draw % count);
    const parts = terms.map(
      ([count, factor], i) => [counted({ kind: 'local', type: INT, name: `${i}` }, count), factor] as const,
    );
    return {
      index: total(constant, ...parts),
      values,
      value: terms.reduce((sum, own, i) => sum + own[1] * values[i], constant),
    };
  });

const settings = { seed: 1, numRuns: 500 };

test('a simplified quotient and remainder are the true ones', () => {
  const property = fc.property(indices, sizes, ({ index, values, value }, by) => {
    const [quotient, remainder] = divide(index, by).map((own) => valueOf(own, values));
    expect([quotient * by + remainder, remainder >= 0 && remainder < by]).toEqual([value, true]);
  });
  fc.assert(property, settings);
});

test('a guard is dropped only when it holds, and an offset follows its strides', () => {
  const axes = fc.array(fc.tuple(sizes, fc.constantFrom(-4, -1, 0, 1, 2, 4, 8, 64)), { minLength: 1, maxLength: 4 });
  const property = fc.property(indices, axes, ({ index, values, value }, own) => {
    const [shape, strides] = [0, 1].map((side) => own.map((axis) => axis[side]));
    const holds = value >= 0 && value < sizeOf(shape);
    expect(holds || inside(index, sizeOf(shape)).length > 0).toBe(true);
    fc.pre(holds);
    const expected = stridesOf(shape).reduce(
      (sum, step, i) => sum + (Math.floor(value / step) % shape[i]) * strides[i],
      0,
    );
    expect(valueOf(offsetAt(index, shape, strides), values)).toBe(expected);
  });
  fc.assert(property, settings);
});

test('tiles cover the rows once, and none is too large', () => {
  const property = fc.property(fc.integer({ min: 1, max: 5000 }), fc.integer({ min: 1, max: 300 }), (rows, most) => {
    let [row, tile] = [0, 0];
    for (const { firstRow, firstTile, tileRows, count } of stretchesOf(rows, most)) {
      expect([firstRow, firstTile, tileRows <= most]).toEqual([row, tile, true]);
      [row, tile] = [row + count * tileRows, tile + count];
    }
    expect(row).toBe(rows);
  });
  fc.assert(property, settings);
});
