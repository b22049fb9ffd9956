import { stateAt, type Interpolant } from './interpolant.js';

interface PastStep extends Interpolant {
  /** The step began at `origin + s`. The parts are kept apart because their sum may round. */
  readonly origin: number;
  readonly s: number;
  readonly h: number;
}

/** Every step's interpolant, for dense output. */
export class History {
  private readonly steps: PastStep[] = [];
  private readonly initial: readonly number[];
  private end: number;

  constructor(
    private readonly start: number,
    y0: ArrayLike<number>,
  ) {
    this.initial = Array.from(y0);
    this.end = start;
  }

  /** Keeps a step, which is valid as far as the time `end`. */
  add({ y, next, polynomial }: Interpolant, origin: number, s: number, h: number, end: number): void {
    const before = this.steps.at(-1)?.next ?? y.slice();
    this.steps.push({ y: before, next: next.slice(), polynomial: polynomial.map((row) => row.slice()), origin, s, h });
    this.end = end;
  }

  at(t: number): number[] {
    const { steps, start, end } = this;
    if (!(t >= Math.min(start, end) && t <= Math.max(start, end))) {
      throw new RangeError(`solve: at(${t}) is outside the solution, which runs from ${start} to ${end}.`);
    }
    if (t === start) return [...this.initial];
    const fraction = ({ origin, s, h }: PastStep): number => (t - origin - s) / h;
    let low = 0;
    for (let high = steps.length - 1; low < high;) {
      const middle = (low + high + 1) >> 1;
      if (fraction(steps[middle]) >= 0) low = middle;
      else high = middle - 1;
    }
    return stateAt(steps[low], fraction(steps[low]));
  }
}
