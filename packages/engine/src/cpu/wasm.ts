import { canShare, cores, unlockRelaxedSimd } from '#host';
import type { Device, DeviceOptions } from '../device.js';
import { assembleWasm } from '../kernel/assemble-wasm.js';
import { printWasm } from '../kernel/print-wasm.js';
import type { Routine } from '../kernel/routine.js';
import { checkOptions } from '../options.js';
import { compileForCpu, type CpuBackend } from './executable.js';
import { checkThreads, type RunTask } from './team.js';

function hasFma(): boolean {
  const probe = assembleWasm(
    '(module (func $f (param $x v128) (local.set $x (f32x4.relaxed_madd (local.get $x) (local.get $x) (local.get $x)))))',
  );
  if (!WebAssembly.validate(probe)) unlockRelaxedSimd();
  return WebAssembly.validate(probe);
}

function link(module: WebAssembly.Module, memory: WebAssembly.Memory): RunTask {
  const host = { memory, milliseconds: performance.now.bind(performance) };
  const run = new WebAssembly.Instance(module, { host }).exports.run as (...args: number[]) => void;
  return run.bind(undefined, 0);
}

/**
 * The device that needs nothing: WebAssembly with 128-bit vectors, in Node and in browsers. A page that is not
 * cross-origin isolated gets one thread.
 */
export function wasmDevice(options: DeviceOptions = {}): Device {
  checkOptions('wasmDevice', options, ['threads']);
  const threads = canShare ? checkThreads(options.threads ?? cores) : 1;
  const features = { fma: hasFma(), shared: threads > 1 };
  const print = (routines: readonly Routine[]): string => printWasm(routines, features);
  const backend: CpuBackend<WebAssembly.Module> = {
    // V8 keeps one of the sixteen registers of x86-64 for itself, and an unfused product needs another.
    target: { widths: [4, 1], registers: features.fma ? 15 : 14, loadsFirst: true, threads },
    print,
    build: (routines) => ({ parts: new WebAssembly.Module(assembleWasm(print(routines))), link }),
  };
  return {
    name: 'wasm',
    description: `WebAssembly, 4 lanes${features.fma ? ' with FMA' : ''}, ${threads} thread${threads > 1 ? 's' : ''}`,
    compile: (programs) => compileForCpu(programs, backend),
  };
}
