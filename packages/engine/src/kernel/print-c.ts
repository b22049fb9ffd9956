import type { Type } from './expression.js';
import { renderBody, type Dialect, type Spelling } from './render.js';
import type { Routine } from './routine.js';

const typeName = ({ scalar, lanes }: Type): string =>
  scalar === 'pointer' ? 'f1*' : `${scalar === 'f32' ? 'f' : 'i'}${lanes}`;

/** Types and small functions for one width, in the vector extensions that GCC and Clang share. */
function prelude(lanes: number): string {
  const [f, i, u] = ['f', 'i', 'u'].map((prefix) => `${prefix}${lanes}`);
  const inline = (result: string, name: string, parameters: string, body: string): string =>
    `static inline __attribute__((always_inline)) ${result} ${name}(${parameters}) { ${body} }`;
  const vector = lanes > 1 ? ` __attribute__((vector_size(${4 * lanes}), aligned(4)))` : '';
  const convert = (to: string): string => (lanes > 1 ? `__builtin_convertvector(a, ${to})` : `(${to})a`);
  const pun = (from: string, to: string): string => `union { ${from} from; ${to} to; } x = { a }; return x.to;`;
  const roots = `for (int n = 0; n < ${lanes}; n++) a[n] = __builtin_sqrtf(a[n]); return a;`;
  return [
    `typedef float ${f}${vector}; typedef int ${i}${vector}; typedef unsigned ${u}${vector};`,
    inline(i, `bits_${f}`, `${f} a`, pun(f, i)),
    inline(f, `fromBits_${i}`, `${i} a`, pun(i, f)),
    inline(i, `toInt_${f}`, `${f} a`, `return ${convert(i)};`),
    inline(f, `toFloat_${i}`, `${i} a`, `return ${convert(f)};`),
    inline(f, `sqrt_${f}`, `${f} a`, lanes > 1 ? roots : 'return __builtin_sqrtf(a);'),
    ...[f, i].flatMap((type) => [
      inline(type, `splat_${type}`, `${type[0]}1 a`, `return (${type}){ ${Array(lanes).fill('a').join(', ')} };`),
      inline(
        type,
        `select_${type}`,
        `${i} m, ${type} a, ${type} b`,
        lanes > 1 ? `return (${type})((m & (${i})a) | (~m & (${i})b));` : 'return m ? a : b;',
      ),
      inline(type, `min_${type}`, `${type} a, ${type} b`, `return select_${type}(a < b, a, b);`),
      inline(type, `max_${type}`, `${type} a, ${type} b`, `return select_${type}(a > b, a, b);`),
    ]),
  ].join('\n');
}

const SHUFFLE = `#ifdef __clang__
#define shuffle(type, a, b, ...) __builtin_shufflevector(a, b, __VA_ARGS__)
#else
#define shuffle(type, a, b, ...) __builtin_shuffle(a, b, (type){ __VA_ARGS__ })
#endif`;

const CLOCK = `#include <time.h>
static inline int nanoseconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1000000000u + now.tv_nsec;
}`;

function printLiteral(value: number, type: Type): string {
  const rounded = Math.fround(value);
  const special = Number.isNaN(value) ? '__builtin_nanf("")' : `(${value > 0 ? '' : '-'}__builtin_inff())`;
  const real = Number.isFinite(rounded) ? `(${rounded.toExponential(8)}f)` : special;
  const scalar = type.scalar === 'f32' ? real : value < 0 ? `(int)${value >>> 0}u` : `${value}`;
  return type.lanes > 1 ? `splat_${typeName(type)}(${scalar})` : scalar;
}

/** One of the prelude's functions, which are named for the type of their operands. */
const helper: Spelling = (args, x) => `${x.op}_${typeName(x.args[0].type)}(${args.join(', ')})`;

const C: Dialect = {
  operations: {
    ...Object.fromEntries(['sqrt', 'min', 'max', 'toInt', 'toFloat', 'bits', 'fromBits'].map((op) => [op, helper])),
    fma: ([a, b, c]) => `(${a} * ${b} + ${c})`,
    shiftRight: ([a, b], { type }) => `(${typeName(type)})((u${type.lanes})${a} >> ${b})`,
    select: ([mask, yes, no], { type, args }) =>
      args[0].type.lanes > 1 ? `select_${typeName(type)}(${mask}, ${yes}, ${no})` : `(${mask} ? ${yes} : ${no})`,
    splat: ([a], { type }) => `splat_${typeName(type)}(${a})`,
    vector: (args, { type }) => `((${typeName(type)}){ ${args.join(', ')} })`,
    clock: () => 'nanoseconds()',
  },
  literal: printLiteral,
  element: (pointer, offset, type, print) =>
    type.lanes > 1 ? `(*(${typeName(type)}*)(${print(pointer)} + ${offset}))` : `${print(pointer)}[${offset}]`,
  shuffle: ({ type, args, lanes }, [a, b = a]) =>
    type.lanes === args[0].type.lanes
      ? `shuffle(i${type.lanes}, ${a}, ${b}, ${lanes.join(', ')})`
      : `((${typeName(type)}){ ${lanes.map((lane) => `${a}[${lane}]`).join(', ')} })`,
  // A CPU routine may use a local outside the block that sets it, so all are declared at its top.
  declare: ({ name }) => name,
};

const signature = ({ name, parameters }: Routine): string =>
  `void ${name}(${parameters.map((own) => `${typeName(own.type)} ${own.name}`).join(', ')})`;

/** A library in C: a header that every translation unit needs, and a definition for each routine. */
export interface CSource {
  readonly header: string;
  readonly definitions: readonly string[];
}

/** Prints routines that use vectors of the given widths. Only the last routine is visible outside the library. */
export function printC(routines: readonly Routine[], widths: readonly number[]): CSource {
  const hidden = routines.slice(0, -1).map((own) => `__attribute__((visibility("hidden"))) ${signature(own)};`);
  return {
    header: [CLOCK, SHUFFLE, ...widths.toReversed().map(prelude), ...hidden].join('\n'),
    definitions: routines.map((own) => {
      const locals = own.locals.map((local) => ` ${typeName(local.type)} ${local.name};`).join('');
      return `${signature(own)} {\n ${locals}${renderBody(own.body, C)}}`;
    }),
  };
}
