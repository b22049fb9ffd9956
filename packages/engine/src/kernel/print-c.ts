import type { Expression, Primitive, Type } from './expression.js';
import type { Routine, Statement } from './routine.js';

const typeName = ({ scalar, lanes }: Type): string =>
  scalar === 'pointer' ? 'f1*' : `${scalar === 'f32' ? 'f' : 'i'}${lanes}`;

const INFIX: Partial<Record<Primitive, string>> = {
  add: '+',
  sub: '-',
  mul: '*',
  div: '/',
  and: '&',
  xor: '^',
  shiftLeft: '<<',
  less: '<',
  lessEqual: '<=',
  equal: '==',
  advance: '+',
};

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

const element = (pointer: Expression, offset: number, type: Type): string =>
  type.lanes > 1 ? `*(${typeName(type)}*)(${print(pointer)} + ${offset})` : `${print(pointer)}[${offset}]`;

function printApply(op: Primitive, type: Type, args: readonly Expression[]): string {
  const all = args.map(print);
  const [a, b, c] = all;
  if (op in INFIX) return `(${a} ${INFIX[op]} ${b})`;
  switch (op) {
    case 'fma':
      return `(${a} * ${b} + ${c})`;
    case 'shiftRight':
      return `(${typeName(type)})((u${type.lanes})${a} >> ${b})`;
    case 'select':
      return args[0].type.lanes > 1 ? `select_${typeName(type)}(${all.join(', ')})` : `(${a} ? ${b} : ${c})`;
    case 'splat':
      return `splat_${typeName(type)}(${a})`;
    case 'vector':
      return `((${typeName(type)}){ ${all.join(', ')} })`;
    case 'clock':
      return 'nanoseconds()';
    default:
      return `${op}_${typeName(args[0].type)}(${all.join(', ')})`;
  }
}

function print(x: Expression): string {
  switch (x.kind) {
    case 'local':
      return x.name;
    case 'literal':
      return printLiteral(x.value, x.type);
    case 'load':
      return `(${element(x.pointer, x.offset, x.type)})`;
    case 'apply':
      return printApply(x.op, x.type, x.args);
    case 'shuffle': {
      const [a, b = a] = x.args.map(print);
      if (x.type.lanes === x.args[0].type.lanes) return `shuffle(i${x.type.lanes}, ${a}, ${b}, ${x.lanes.join(', ')})`;
      return `((${typeName(x.type)}){ ${x.lanes.map((lane) => `${a}[${lane}]`).join(', ')} })`;
    }
  }
}

function printBlock(statements: readonly Statement[], indent: string): string {
  const inner = `${indent}  `;
  const line = (statement: Statement): string => {
    switch (statement.kind) {
      case 'assign':
        return `${statement.target.name} = ${print(statement.value)};`;
      case 'store':
        return `${element(statement.pointer, statement.offset, statement.value.type)} = ${print(statement.value)};`;
      case 'if':
        return `if (${print(statement.condition)}) {${printBlock(statement.body, inner)}}`;
      case 'repeat':
        return `do {${printBlock(statement.body, inner)}} while (${print(statement.condition)});`;
      case 'call':
        return `${statement.name}(${statement.args.map(print).join(', ')});`;
    }
  };
  return `${statements.map((statement) => `\n${inner}${line(statement)}`).join('')}\n${indent}`;
}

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
      return `${signature(own)} {\n ${locals}${printBlock(own.body, '')}}`;
    }),
  };
}
