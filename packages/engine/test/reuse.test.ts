import { expect, test } from '@jest/globals';
import { divide, symbolOf } from '../src/native/reuse.js';

const kernel = (name: string, factor: number): string => `void ${name}(f1* p) {${` p[0] *= ${factor};`.repeat(99)}}`;
const caller = `void job0(f1* p) {${' a(p); b(p);'.repeat(99)}}`;
const [short, entry] = ['void c(f1* p) { p[0] = 0; }', kernel('run', 1)];

test('a kernel that was compiled under another name is reused, and nothing else is', () => {
  const [wanted, other] = [2, 5].map((factor) => ({
    symbols: [symbolOf(kernel('z', factor))],
    bytes: Uint8Array.of(factor),
  }));
  const definitions = [kernel('a', 2), kernel('b', 3), short, caller, entry];
  expect(divide({ header: 'header', definitions }, [other, wanted])).toEqual({
    header: `#define a ${wanted.symbols[0]}\n#define b ${symbolOf(kernel('b', 3))}\nheader`,
    reused: [wanted],
    fresh: [kernel('b', 3)],
    rest: [short, caller, entry],
  });
});

test('two kernels with one body are defined once', () => {
  const { fresh } = divide({ header: '', definitions: [kernel('a', 2), kernel('b', 2), caller, entry] }, []);
  expect(fresh).toHaveLength(1);
});
