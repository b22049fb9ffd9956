import type { Expression } from './expression.js';
import { infix, named, renderBody, type Dialect, type Spelling } from './render.js';
import type { Shader } from './workgroup.js';

const unsigned =
  (sign: string): Spelling =>
  ([a, b]) =>
    `(int)((unsigned)${a} ${sign} (unsigned)${b})`;

const chooses =
  (sign: string): Spelling =>
  ([a, b]) =>
    `(${a} ${sign} ${b} ? ${a} : ${b})`;

/** Only a hash multiplies by such a number, and it needs to wrap round. Other products stay signed, to fold into addresses. */
const isHuge = (x: Expression): boolean => x.kind === 'literal' && Math.abs(x.value) > 2 ** 29;

const CUDA: Dialect = {
  operations: {
    'mul i32': (args, x) => (x.args.some(isHuge) ? unsigned : infix)('*')(args, x),
    'div i32': unsigned('/'),
    shiftLeft: unsigned('<<'),
    shiftRight: unsigned('>>'),
    below: ([a, b]) => `((unsigned)${a} < ${b}u)`,
    fma: named('fmaf'),
    sqrt: named('sqrtf'),
    exp: named('__expf'),
    floor: named('floorf'),
    min: chooses('<'),
    max: chooses('>'),
    select: ([mask, yes, no]) => `(${mask} ? ${yes} : ${no})`,
    toInt: named('(int)'),
    toFloat: named('(float)'),
    bits: named('__float_as_int'),
    fromBits: named('__int_as_float'),
    exchange: ([x, distance]) => `__shfl_xor_sync(~0u, ${x}, ${distance})`,
    agree: ([flag]) => `__syncthreads_or(${flag} > 0)`,
  },
  literal(value, { scalar }) {
    if (scalar !== 'f32') return value < 0 ? `(int)${value >>> 0}u` : `${value}`;
    const rounded = Float32Array.of(value);
    return Number.isFinite(rounded[0])
      ? `(${rounded[0].toExponential(8)}f)`
      : `__int_as_float(${new Int32Array(rounded.buffer)[0]})`;
  },
  element: (pointer, offset, _, print) => `${print(pointer)}[${offset}]`,
  declare: ({ name, type }) => `${type.scalar === 'f32' ? 'float' : type.scalar === 'i32' ? 'int' : 'bool'} ${name}`,
};

/** What a file of kernels starts with. */
export const CUDA_HEADER = '#define sharedBarrier __syncthreads\n#define deviceBarrier __syncthreads';

/** A CUDA C kernel, whose arguments are the launch's number and the banks. */
export function printCuda({ routine, threads, sharedFloats }: Shader): string {
  const [group, thread, given, shared, ...banks] = routine.parameters.map(({ name }) => name);
  const parameters = [`int ${given}`, ...banks.map((bank) => `float* ${bank}`)];
  return [
    `extern "C" __global__ void __launch_bounds__(${threads}) ${routine.name}(${parameters.join(', ')}) {`,
    ...(sharedFloats > 0 ? [`  __shared__ __align__(16) float ${shared}[${sharedFloats}];`] : []),
    `  int ${group} = blockIdx.x, ${thread} = threadIdx.x;${renderBody(routine.body, CUDA)}}`,
  ].join('\n');
}
