/** The most states that a guess uses. */
const DEPTH = 8;
/** The steps for which a choice of degree stands. Choosing costs several guesses. */
const CHOOSE_EVERY = 8;
/** A choice looks at no more components than this. Being prime, it keeps to no one channel or column of a grid. */
const SAMPLES = 367;

/**
 * Guesses the next of a sequence of states at equal steps, by the series y + ∇y + ∇²y + …, for as long as its terms
 * shrink. So a smooth solution gets a high degree, and a rough one, or round-off, is not amplified.
 */
export class Predictor {
  /** The newest first. */
  private readonly states: Float64Array[];
  /** The series up to the chosen degree, as a weight for each state. */
  private readonly weights = new Float64Array(DEPTH);
  private degree = 0;
  private seen = 0;

  constructor(size: number) {
    this.states = Array.from({ length: DEPTH }, () => new Float64Array(size));
  }

  /** Notes the state `y` and writes a guess at the next. Returns false if that is `y` itself. */
  extrapolate(y: Float64Array, guess: Float64Array): boolean {
    const { states, weights } = this;
    states.unshift(states.pop()!);
    states[0].set(y);
    if (++this.seen < DEPTH || this.seen % CHOOSE_EVERY === 0) this.choose(Math.min(this.seen, DEPTH));
    const [a, b, c, d, e, f, g, h] = states;
    const [wa, wb, wc, wd, we, wf, wg, wh] = weights;
    for (let i = 0; i < guess.length; i++) {
      guess[i] = wa * a[i] + wb * b[i] + (wc * c[i] + wd * d[i]) + (we * e[i] + wf * f[i] + (wg * g[i] + wh * h[i]));
    }
    return this.degree > 0;
  }

  private choose(known: number): void {
    const { states, weights } = this;
    const norms = new Float64Array(known);
    const column = new Float64Array(known);
    const stride = Math.max(1, states[0].length / SAMPLES);
    for (let at = 0; at < states[0].length; at += stride) {
      const i = Math.floor(at);
      for (let k = 0; k < known; k++) column[k] = states[k][i];
      for (let order = 1; order < known; order++) {
        for (let k = 0; k < known - order; k++) column[k] -= column[k + 1];
        norms[order] += Math.abs(column[0]);
      }
    }
    // A term is trusted once the next has turned out smaller, and the last if all before it were.
    let degree = 0;
    while (degree + 2 < known && norms[degree + 2] < norms[degree + 1]) degree++;
    this.degree = degree === DEPTH - 2 ? degree + 1 : degree;
    weights[0] = this.degree + 1;
    for (let k = 1; k < DEPTH; k++) weights[k] = (-weights[k - 1] * (this.degree + 1 - k)) / (k + 1);
  }
}
