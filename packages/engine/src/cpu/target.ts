/** What the CPU schedule needs to know about the machine and its compiler. */
export interface CpuTarget {
  /** The vector widths on offer, in floats, widest first and ending with 1. */
  readonly widths: readonly number[];
  /** Vector registers that a kernel can fill without spilling. */
  readonly registers: number;
  /** Whether the compiler does all the loads of a loop's body first, so that they are all live at once. */
  readonly loadsFirst: boolean;
  readonly threads: number;
}

/** Around this many rows, vectors across the rows and vectors along the features do about equally well. */
export const halfVector = ({ widths }: CpuTarget): number => Math.max(4, widths[0] / 2);
