import { infix, named, renderBody, type Dialect, type Spelling } from './render.js';
import type { Shader } from './workgroup.js';

/**
 * A WGSL compiler may assume that there is no NaN or infinity, and may reorder sums. So comparisons look at the bits,
 * and the values that it could misuse are mixed with a zero that it cannot see.
 */
const PRELUDE = `struct Launch { given: i32, zero: i32 }
@group(0) @binding(0) var<uniform> launch: Launch;
fn hidden(bits: i32) -> f32 { return bitcast<f32>(bits | launch.zero); }
fn sealed(x: f32) -> f32 { return hidden(bitcast<i32>(x)); }
fn ordered(a: f32, b: f32) -> bool {
  return max(bitcast<i32>(a) & 0x7fffffff, bitcast<i32>(b) & 0x7fffffff) <= 0x7f800000;
}
fn less(a: f32, b: f32) -> bool { return (a < b) & ordered(a, b); }
fn lessEqual(a: f32, b: f32) -> bool { return (a <= b) & ordered(a, b); }
fn equal(a: f32, b: f32) -> bool { return (a == b) & ordered(a, b); }
fn lesser(a: f32, b: f32) -> f32 { return select(b, a, less(a, b)); }
fn greater(a: f32, b: f32) -> f32 { return select(b, a, less(b, a)); }
fn sharedBarrier() { workgroupBarrier(); }
fn deviceBarrier() { storageBarrier(); workgroupBarrier(); }`;

const integer = (value: number): string => (value < 0 ? `i32(${value})` : `${value}i`);

function real(value: number): string {
  const rounded = Float32Array.of(value);
  // Nine digits of the largest float32 lie above it.
  return Math.abs(value) < 1e38
    ? `(${rounded[0].toExponential(8)}f)`
    : `hidden(${integer(new Int32Array(rounded.buffer)[0])})`;
}

/**
 * Adding a literal of 2²³ or more rounds to a whole number, and taking away any literal may be meant to show what an
 * addition lost. Those sums must be done just as they are written.
 */
const exactly =
  (spell: Spelling, least = 2 ** 23): Spelling =>
  (args, x) =>
    x.args.some((own) => own.kind === 'literal' && Math.abs(own.value) >= least)
      ? `sealed(${spell(args.with(0, `sealed(${args[0]})`), x)})`
      : spell(args, x);

const WGSL: Dialect = {
  operations: {
    'add f32': exactly(infix('+')),
    'sub f32': exactly(infix('-'), 0),
    'div i32': ([a, b]) => `i32(u32(${a}) / u32(${b}))`,
    shiftLeft: ([a, b]) => `(${a} << u32(${b}))`,
    shiftRight: ([a, b]) => `i32(u32(${a}) >> u32(${b}))`,
    below: ([a, b]) => `(u32(${a}) < u32(${b}))`,
    'less f32': named('less'),
    'lessEqual f32': named('lessEqual'),
    'equal f32': named('equal'),
    'min f32': named('lesser'),
    'max f32': named('greater'),
    min: named('min'),
    max: named('max'),
    fma: exactly(named('fma')),
    sqrt: named('sqrt'),
    exp: named('exp'),
    floor: named('floor'),
    // Both choices are evaluated, so a load that is not chosen is sent to element 0, which always exists.
    select: ([mask, yes, no], x) =>
      `select(${no}, ${x.args[1].kind === 'load' ? yes.replace(/\[(.*)\]/, `[select(0i, $1, ${mask})]`) : yes}, ${mask})`,
    toInt: named('i32'),
    toFloat: named('f32'),
    bits: named('bitcast<i32>'),
    fromBits: named('bitcast<f32>'),
    agree: ([flag]) => `(workgroupUniformLoad(&${flag}) > 0)`,
  },
  literal: (value, { scalar }) => (scalar === 'f32' ? real(value) : integer(value)),
  element(pointer, offset, _, print) {
    const steps = offset === 0 && pointer.kind === 'apply' ? [] : [integer(offset)];
    for (; pointer.kind === 'apply'; [pointer] = pointer.args) steps.unshift(print(pointer.args[1]));
    return `${print(pointer)}[${steps.join(' + ')}]`;
  },
  declare: ({ name }, isConstant) => `${isConstant ? 'let' : 'var'} ${name}`,
  repeat: (body, condition) => `loop {${body}  continuing { break if !${condition}; } }`,
};

/** A WGSL module. Binding 0 holds the launch's number and a zero, and the banks follow. Workgroups count in rows. */
export function printWgsl({ routine, threads, sharedFloats }: Shader): string {
  const [group, thread, given, shared, ...banks] = routine.parameters.map(({ name }) => name);
  return [
    PRELUDE,
    ...banks.map((bank, i) => `@group(0) @binding(${i + 1}) var<storage, read_write> ${bank}: array<f32>;`),
    ...(sharedFloats > 0 ? [`var<workgroup> ${shared}: array<f32, ${sharedFloats}>;`] : []),
    `@compute @workgroup_size(${threads}) fn ${routine.name}(`,
    '  @builtin(workgroup_id) id: vec3u, @builtin(num_workgroups) count: vec3u, @builtin(local_invocation_index) index: u32',
    ') {',
    `  let ${group} = i32(id.y * count.x + id.x); let ${thread} = i32(index); let ${given} = launch.given;`,
    `${renderBody(routine.body, WGSL).slice(1)}}`,
  ].join('\n');
}
