/** The most backward differences that a guess uses. */
const MOST_TERMS = 8;

/**
 * Guesses the next of a sequence of states at equal steps, by the series y + ∇y + ∇²y + …, for as long as its terms
 * shrink. So a smooth solution gets a high order, and a rough one, or round-off, is not amplified.
 */
export class Predictor {
  /** `differences[k]` is ∇ᵏy at the last state. */
  private readonly differences: Float64Array[] = [];
  private spare: Float64Array;

  constructor(private readonly size: number) {
    this.spare = new Float64Array(size);
  }

  /** Notes the state `y` and writes a guess at the next. Returns false if that is `y` itself. */
  extrapolate(y: Float64Array, guess: Float64Array): boolean {
    const { differences, size } = this;
    guess.set(y);
    let term = this.spare;
    term.set(y);
    let lastNorm = Infinity;
    let order = 0;
    for (; order < differences.length; order++) {
      const next = differences[order];
      differences[order] = term;
      let norm = 0;
      for (let i = 0; i < size; i++) {
        next[i] = term[i] - next[i];
        norm += Math.abs(next[i]);
      }
      // A term is trusted only once the one after it has turned out smaller.
      if (!(norm < lastNorm)) {
        this.spare = next;
        differences.length = order + 1;
        return order > 1;
      }
      if (order > 0) for (let i = 0; i < size; i++) guess[i] += term[i];
      lastNorm = norm;
      term = next;
    }
    if (order <= MOST_TERMS) differences.push(term.slice());
    this.spare = term;
    return order > 1;
  }
}
