/** Threads in every workgroup: the most that WebGPU promises. With one size, any kernels can share a launch. */
export const THREADS = 256;

/** What the GPU schedule needs to know about the machine. Sizes count floats. */
export interface GpuTarget {
  /** Processors that each take whole workgroups. */
  readonly cores: number;
  /** Shared memory for one workgroup. */
  readonly sharedFloats: number;
  /** How many neighbouring threads can exchange values without shared memory; 1 if none can. */
  readonly warp: number;
  /** Memory comes in banks of up to this size, and a kernel can reach `mostBanks` of them. */
  readonly bankFloats: number;
  readonly mostBanks: number;
  /** What all the banks may add up to. */
  readonly memoryFloats: number;
}

/** The largest power of two that is not above `x`, and at least 1. */
export const powerBelow = (x: number): number => 2 ** Math.max(0, Math.floor(Math.log2(x)));

/** The smallest power of two that is not below `x`. */
export const powerAbove = (x: number): number => 2 ** Math.max(0, Math.ceil(Math.log2(x)));
