import { INT, type Expression, type Local, type Primitive, type Type } from './expression.js';
import type { Routine, Statement } from './routine.js';

export interface WasmFeatures {
  /** Whether relaxed SIMD, and so a fused multiply-add, is there. */
  readonly fma: boolean;
  /** Whether the memory is shared between threads. */
  readonly shared: boolean;
}

const valueType = ({ scalar, lanes }: Type): string => (lanes > 1 ? 'v128' : scalar === 'f32' ? 'f32' : 'i32');

/** Instruction names by operand type: f32, f32x4, i32, i32x4. */
const INSTRUCTIONS: Partial<Record<Primitive, readonly string[]>> = {
  add: ['f32.add', 'f32x4.add', 'i32.add', 'i32x4.add'],
  sub: ['f32.sub', 'f32x4.sub', 'i32.sub', 'i32x4.sub'],
  mul: ['f32.mul', 'f32x4.mul', 'i32.mul', 'i32x4.mul'],
  div: ['f32.div', 'f32x4.div', 'i32.div_u'],
  sqrt: ['f32.sqrt', 'f32x4.sqrt'],
  and: ['', '', 'i32.and', 'v128.and'],
  xor: ['', '', 'i32.xor', 'v128.xor'],
  shiftLeft: ['', '', 'i32.shl', 'i32x4.shl'],
  shiftRight: ['', '', 'i32.shr_u', 'i32x4.shr_u'],
  less: ['f32.lt', 'f32x4.lt', 'i32.lt_s', 'i32x4.lt_s'],
  lessEqual: ['f32.le', 'f32x4.le', 'i32.le_s', 'i32x4.le_s'],
  equal: ['f32.eq', 'f32x4.eq', 'i32.eq', 'i32x4.eq'],
  toInt: ['i32.trunc_sat_f32_s', 'i32x4.trunc_sat_f32x4_s'],
  toFloat: ['', '', 'f32.convert_i32_s', 'f32x4.convert_i32x4_s'],
  bits: ['i32.reinterpret_f32', ''],
  fromBits: ['', '', 'f32.reinterpret_i32', ''],
  splat: ['f32x4.splat', '', 'i32x4.splat'],
};

const instruction = (op: Primitive, { scalar, lanes }: Type): string | undefined =>
  INSTRUCTIONS[op]?.[(scalar === 'f32' ? 0 : 2) + (lanes > 1 ? 1 : 0)];

function printLiteral(value: number, { scalar, lanes }: Type): string {
  const special = Number.isNaN(value) ? 'nan' : value > 0 ? 'inf' : '-inf';
  const rounded = scalar === 'f32' ? Math.fround(value) : value | 0;
  const text = Number.isFinite(rounded) ? String(rounded) : special;
  const prefix = scalar === 'f32' ? 'f32' : 'i32';
  return lanes > 1 ? `(v128.const ${prefix}x4 ${text} ${text} ${text} ${text})` : `(${prefix}.const ${text})`;
}

function printRoutine({ name, parameters, locals, body }: Routine, features: WasmFeatures): string {
  /** An offset is unsigned, so a negative one joins the address. */
  const address = (pointer: Expression, offset: number): string =>
    offset < 0
      ? `(i32.add ${print(pointer)} ${printLiteral(4 * offset, INT)})`
      : `offset=${4 * offset} ${print(pointer)}`;

  function printApply(op: Primitive, type: Type, args: readonly Expression[]): string {
    const [first, second] = args;
    if (op === 'splat' && first.kind === 'load') return `(v128.load32_splat ${address(first.pointer, first.offset)})`;
    const all = args.map(print);
    const [a, b, c] = all;
    switch (op) {
      case 'fma':
        if (features.fma && type.lanes > 1) return `(f32x4.relaxed_madd ${a} ${b} ${c})`;
        return `(${instruction('add', type)} (${instruction('mul', type)} ${a} ${b}) ${c})`;
      case 'min':
      case 'max': {
        if (type.lanes > 1) return `(f32x4.p${op} ${b} ${a})`;
        // The scalar instructions treat NaN differently, and are slower for it.
        if (type.scalar === 'f32') return `(f32x4.extract_lane 0 (f32x4.p${op} (f32x4.splat ${b}) (f32x4.splat ${a})))`;
        return `(select ${a} ${b} (i32.${op === 'min' ? 'lt' : 'gt'}_s ${a} ${b}))`;
      }
      case 'select':
        return `(${first.type.lanes > 1 ? 'v128.bitselect' : 'select'} ${b} ${c} ${a})`;
      case 'vector':
        return all.reduce(
          (rest, lane, i) => (i === 0 ? `(f32x4.splat ${lane})` : `(f32x4.replace_lane ${i} ${rest} ${lane})`),
          '',
        );
      case 'advance':
        return `(i32.add ${a} ${second.kind === 'literal' ? printLiteral(4 * second.value, INT) : `(i32.shl ${b} (i32.const 2))`})`;
      case 'clock':
        return '(i32.wrap_i64 (i64.trunc_sat_f64_s (f64.mul (call $milliseconds) (f64.const 1e6))))';
      default: {
        const spelling = instruction(op, first.type);
        return spelling ? `(${spelling} ${all.join(' ')})` : a;
      }
    }
  }

  function print(x: Expression): string {
    switch (x.kind) {
      case 'local':
        return `(local.get $${x.name})`;
      case 'literal':
        return printLiteral(x.value, x.type);
      case 'load':
        return `(${valueType(x.type)}.load ${address(x.pointer, x.offset)})`;
      case 'apply':
        return printApply(x.op, x.type, x.args);
      case 'shuffle': {
        const [a, b = a] = x.args.map(print);
        if (x.lanes.length === 1) return `(f32x4.extract_lane ${x.lanes[0]} ${a})`;
        return `(i8x16.shuffle ${x.lanes.flatMap((lane) => [0, 1, 2, 3].map((byte) => 4 * lane + byte)).join(' ')} ${a} ${b})`;
      }
    }
  }

  function printStatement(statement: Statement, indent: string): string {
    const block = (inner: readonly Statement[]): string =>
      inner.map((own) => `\n${indent}  ${printStatement(own, `${indent}  `)}`).join('');
    switch (statement.kind) {
      case 'assign':
        return `(local.set $${statement.target.name} ${print(statement.value)})`;
      case 'store':
        return `(${valueType(statement.value.type)}.store ${address(statement.pointer, statement.offset)} ${print(statement.value)})`;
      case 'if':
        return `(if ${print(statement.condition)} (then${block(statement.body)}))`;
      case 'repeat':
        return `(loop${block(statement.body)}\n${indent}  (br_if 0 ${print(statement.condition)}))`;
      case 'call':
        return `(call $${statement.name} ${statement.args.map(print).join(' ')})`;
    }
  }

  const declare = (kind: string, all: readonly Local[]): string =>
    all.map((local) => ` (${kind} $${local.name} ${valueType(local.type)})`).join('');
  const statements = body.map((statement) => `\n  ${printStatement(statement, '  ')}`).join('');
  return `(func $${name}${declare('param', parameters)}${declare('local', locals)}${statements})`;
}

/** A module in the WebAssembly text format, which imports its memory and exports the last routine. */
export function printWasm(routines: readonly Routine[], features: WasmFeatures): string {
  const entry = routines[routines.length - 1].name;
  return [
    '(module',
    `(import "host" "memory" (memory 1 65536${features.shared ? ' shared' : ''}))`,
    '(import "host" "milliseconds" (func $milliseconds (result f64)))',
    ...routines.map((own) => printRoutine(own, features)),
    `(export "${entry}" (func $${entry})))`,
  ].join('\n');
}
