/** A weighted sum of rows, without its zero terms. */
export interface Sum {
  readonly rows: Int32Array;
  readonly weights: Float64Array;
}

/** The sum in which row `first + i` has the weight `weights[i]`. */
export function sumOf(first: number, weights: readonly number[]): Sum {
  const used = [...weights.keys()].filter((i) => weights[i] !== 0);
  return { rows: Int32Array.from(used, (i) => first + i), weights: Float64Array.from(used, (i) => weights[i]) };
}

/** The row that stays zero, for sums that are added to nothing. */
export const ZERO = 0;

/** The vectors of a method, side by side in one buffer so that weighted sums of them are quick. */
export class Rows {
  readonly views: Float64Array[] = [];
  private readonly memory: Float64Array;
  /** Rows are padded to a multiple of four, which `combine` keeps in registers. */
  private readonly stride: number;

  constructor(count: number, size: number) {
    this.stride = (size + 3) & ~3;
    const buffer = new ArrayBuffer(8 * count * this.stride);
    this.memory = new Float64Array(buffer);
    for (let row = 0; row < count; row++) this.views.push(new Float64Array(buffer, 8 * row * this.stride, size));
  }

  /** Sets row `target` to row `base` plus `scale` times the sum. */
  combine(target: number, base: number, scale: number, { rows, weights }: Sum): void {
    const { memory, stride } = this;
    for (let i = 0; i < stride; i += 4) {
      let s0 = 0;
      let s1 = 0;
      let s2 = 0;
      let s3 = 0;
      for (let term = 0; term < rows.length; term++) {
        const weight = weights[term];
        const at = (Math.imul(rows[term], stride) + i) | 0;
        s0 += weight * memory[at];
        s1 += weight * memory[(at + 1) | 0];
        s2 += weight * memory[(at + 2) | 0];
        s3 += weight * memory[(at + 3) | 0];
      }
      const from = base * stride + i;
      const to = target * stride + i;
      memory[to] = memory[from] + scale * s0;
      memory[to + 1] = memory[from + 1] + scale * s1;
      memory[to + 2] = memory[from + 2] + scale * s2;
      memory[to + 3] = memory[from + 3] + scale * s3;
    }
  }
}

/** `target.set(source)`, which is slower than this loop for the few components that most systems have. */
export function copy(source: Float64Array, target: Float64Array): void {
  for (let i = 0; i < source.length; i++) target[i] = source[i];
}
