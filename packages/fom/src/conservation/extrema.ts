/** Samples in each stretch of states. A stretch is never wider than all those before it together. */
const SAMPLES = 512;
const GOLDEN = (Math.sqrt(5) - 1) / 2;
/** Enough golden-section steps to shrink a bracket to round-off, which a corner of f needs. */
const REFINEMENTS = 72;

/**
 * The local extrema of a function, found by sampling and golden-section search over the states that have been asked
 * about, and only once for each. Two extrema closer than about 1/200 of that range may be missed. A false find does no
 * harm, since each is a true point of the graph.
 */
export class Extrema {
  private readonly points: { readonly at: number; readonly value: number }[] = [];
  private from = Infinity;
  private to = -Infinity;

  constructor(private readonly f: (w: number) => number) {}

  /** The largest `sign·f` at an extremum between `low` and `high`, or −∞ if there is none. */
  largest(low: number, high: number, sign: number): number {
    if (low < this.from || high > this.to) this.cover(low, high);
    const { points } = this;
    let first = 0;
    for (let end = points.length; first < end;) {
      const middle = (first + end) >> 1;
      if (points[middle].at < low) first = middle + 1;
      else end = middle;
    }
    let largest = -Infinity;
    for (let i = first; i < points.length && points[i].at <= high; i++) {
      largest = Math.max(largest, sign * points[i].value);
    }
    return largest;
  }

  /** Grows the range by doubling, so that one wild Newton iterate does not coarsen the search near the real states. */
  private cover(low: number, high: number): void {
    if (!Number.isFinite(high - low)) return;
    if (this.from > this.to) {
      // Over a range as narrow as round-off, f would be nothing but false extrema.
      this.scan(low, Math.max(high, low + 1e-3 * Math.abs(low)));
    }
    while (low < this.from) this.scan(this.from - (this.to - this.from), this.from);
    while (high > this.to) this.scan(this.to, this.to + (this.to - this.from));
    this.points.sort((a, b) => a.at - b.at);
  }

  private scan(from: number, to: number): void {
    const { f, points } = this;
    const step = (to - from) / SAMPLES;
    let previous = f(from - step);
    let direction = 0;
    let turnStart = from - step;
    // One sample beyond each end catches an extremum right at it.
    for (let i = 0; i <= SAMPLES + 1; i++) {
      const at = from + i * step;
      const value = f(at);
      const change = Math.sign(value - previous);
      previous = value;
      if (change === 0) {
        // A plateau that runs out of this stretch may be an extremum whose other side is not seen here.
        if (i === 0 || i === SAMPLES + 1) points.push({ at, value });
        continue;
      }
      if (change === -direction) this.refine(turnStart, at, direction);
      direction = change;
      turnStart = at - step;
    }
    this.from = Math.min(this.from, from);
    this.to = Math.max(this.to, to);
  }

  /** Records the maximum of `sign·f` between `from` and `to`. */
  private refine(from: number, to: number, sign: number): void {
    const { f } = this;
    let [low, high] = [from, to];
    for (let i = 0; i < REFINEMENTS; i++) {
      const width = GOLDEN * (high - low);
      if (sign * f(high - width) > sign * f(low + width)) high = low + width;
      else low = high - width;
    }
    this.points.push({ at: low, value: f(low) });
  }
}
