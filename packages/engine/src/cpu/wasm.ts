import { canShare, cores, unlockRelaxedSimd } from '#host';
import { compile } from 'watr';
import type { Device, DeviceOptions } from '../device.js';
import { printWasm } from '../kernel/print-wasm.js';
import type { Routine } from '../kernel/routine.js';
import { checkOptions } from '../options.js';
import { checkThreads, compileForCpu, type CpuBackend } from './executable.js';
import type { RunTask } from './team.js';

const assemble = (text: string): Uint8Array<ArrayBuffer> => compile(text) as Uint8Array<ArrayBuffer>;

function hasFma(): boolean {
  const probe = assemble(
    '(module (func (param v128) (result v128) (f32x4.relaxed_madd (local.get 0) (local.get 0) (local.get 0))))',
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
    build: (routines) => ({ parts: new WebAssembly.Module(assemble(print(routines))), link }),
  };
  return {
    name: 'wasm',
    description: `WebAssembly, 4 lanes${features.fma ? ' with FMA' : ''}, ${threads} thread${threads > 1 ? 's' : ''}`,
    compile: (programs) => compileForCpu(programs, backend),
  };
}
