import FFT from 'fft.js';

/** Transforms between n real values and their modes 0 to n/2, which are held as real and imaginary parts in turn. */
export class RealFourier {
  private readonly fft: FFT;
  private readonly spectrum: Float64Array;
  private readonly hartley: Float64Array;

  constructor(private readonly n: number) {
    this.fft = new FFT(n);
    this.spectrum = new Float64Array(2 * n);
    this.hartley = new Float64Array(n);
  }

  /** The modes Σ uⱼ·exp(−2πi·jm/n), in an array that the next transform overwrites. */
  forward(u: Float64Array): Float64Array {
    this.fft.realTransform(this.spectrum, u);
    return this.spectrum;
  }

  /** The Hartley transform Re − Im is its own inverse, so a real forward transform does the work of a complex one. */
  inverse(modes: Float64Array, u: Float64Array): void {
    const { n, hartley } = this;
    unfold(modes, hartley, 1);
    unfold(this.forward(hartley), u, 1 / n);
  }
}

function unfold(modes: Float64Array, out: Float64Array, factor: number): void {
  const n = out.length;
  out[0] = factor * modes[0];
  out[n / 2] = factor * modes[n];
  for (let m = 1; m < n / 2; m++) {
    out[m] = factor * (modes[2 * m] - modes[2 * m + 1]);
    out[n - m] = factor * (modes[2 * m] + modes[2 * m + 1]);
  }
}
