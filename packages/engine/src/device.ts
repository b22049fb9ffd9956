import type { Node } from './graph/node.js';

/** Gives a variable a new value. */
export type Assignment = readonly [target: Node, value: Node];

/** Named programs over one set of variables. A program computes all its values and only then assigns them. */
export type Programs<Name extends string = string> = Readonly<Record<Name, readonly Assignment[]>>;

/** Where the time of a program goes. */
export interface KernelTime {
  readonly name: string;
  readonly calls: number;
  readonly milliseconds: number;
  /** Floating-point operations in products and convolutions, over all the calls. */
  readonly flops: number;
}

/** Compiled programs, with the memory that holds their variables. Variables start as zeros. */
export interface Executable<Name extends string = string> {
  /** Copies `values` into a variable, from element `offset` on. A variable that no program mentions is ignored. */
  write(variable: Node, values: ArrayLike<number>, offset?: number): void;
  /** Runs a program `times` times (default 1). A device may return before it has finished; reading waits. */
  run(program: Name, times?: number): void;
  /** A copy of a variable's value, once all earlier runs have finished. */
  read(variable: Node): Promise<Float32Array>;
  /** As `read`, on devices that can wait without yielding. */
  readSync?(variable: Node): Float32Array;
  /** Runs a program `times` times on one thread, and gives the time of each kernel for one run, slowest first. */
  profile?(program: Name, times?: number): KernelTime[];
  /** On a GPU, how many kernels one run of a program starts. */
  launches?(program: Name): number;
  /** The generated source of all the programs. */
  source?(): string;
  /** Frees the memory. Nothing else may be called afterwards. */
  dispose(): void;
}

/** Something that runs graphs in float32. */
export interface Device {
  readonly name: string;
  /** What it runs on, for people to read. */
  readonly description: string;
  compile<Name extends string>(programs: Programs<Name>): Executable<Name>;
}

export interface DeviceOptions {
  /** CPU threads, the caller's included. The default is one for each core. */
  readonly threads?: number;
}

/** A device was asked for by name and cannot run here. The message says what to install. */
export class DeviceUnavailableError extends Error {
  override name = 'DeviceUnavailableError';
}
