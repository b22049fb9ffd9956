import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { compile } from 'watr';
import { graph as g, wasmDevice } from '../src/index.js';
import { assembleWasm, opcodes } from '../src/kernel/assemble-wasm.js';
import { CASES, makeCase, probe } from './cases.js';

const hex = (bytes: Uint8Array): string => Buffer.from(bytes).toString('hex').replace(/.{32}/g, '$&\n');
const expectAsWatr = (text: string): void => expect(hex(assembleWasm(text))).toBe(hex(compile(text) as Uint8Array));

const inModule = (instruction: string): string =>
  `(module (import "host" "memory" (memory 1 2)) (func $f (param $p i32) (local $x f32) (loop ${instruction})))`;

const IMMEDIATES: [RegExp, string][] = [
  [/^local/, '$x'],
  [/^call/, '$f'],
  [/^v128.const/, 'f32x4 nan inf -inf 1e-45'],
  [/shuffle/, '0 1 2 3 16 17 18 19 4 5 6 7 28 29 30 31'],
  [/load|store/, 'offset=300'],
  [/const|lane|br_if/, '0'],
];

test("every instruction has watr's bytes", () => {
  for (const name of opcodes().keys()) {
    const immediate = IMMEDIATES.find(([pattern]) => pattern.test(name))?.[1] ?? '';
    expectAsWatr(inModule(name === 'then' ? '(if (local.get $p) (then (call $f)))' : `(${name} ${immediate})`));
  }
});

test("every constant and offset has watr's bytes", () => {
  const numbers = [fc.integer(), fc.float({ noNaN: true, noDefaultInfinity: true }), fc.nat(2 ** 32 - 1)] as const;
  fc.assert(
    fc.property(...numbers, (whole, float, offset) =>
      expectAsWatr(inModule(`(i32.const ${whole}) (f32.const ${float}) (f32.load offset=${offset} (local.get $p))`)),
    ),
    { seed: 1 },
  );
});

test.each(Object.keys(CASES).slice(-4))("the kernels of %s have watr's bytes", (kind) => {
  const { output, feeds } = makeCase(CASES[kind], 1, 9);
  const values = g.gradients(probe(output), [...feeds.keys()]);
  const executable = wasmDevice({ threads: 2 }).compile({ main: values.map((own) => [g.variable(own.shape), own]) });
  expectAsWatr(executable.source!());
});
