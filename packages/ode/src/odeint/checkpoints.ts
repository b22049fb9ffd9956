/** With this many, a solve of up to 64 segments is repeated once on the way back, and one of up to 2,048 twice. */
const MOST_KEPT = 64;

/** Evenly spaced states from a sequence of unknown length. When there are too many, every other one is dropped. */
export class Checkpoints<State> {
  private kept: State[] = [];
  private spacing = 1;
  private seen = 0;

  constructor(private readonly most = MOST_KEPT) {}

  add(state: State): void {
    if (this.seen++ % this.spacing !== 0) return;
    this.kept.push(state);
    if (this.kept.length <= this.most) return;
    this.kept = this.kept.filter((_, i) => i % 2 === 0);
    this.spacing *= 2;
  }

  /** The whole sequence, last first. What was dropped is made again by `next`, under the same limit. */
  *backwards(next: (state: State) => State): Generator<State> {
    for (let i = this.kept.length - 1; i >= 0; i--) {
      const length = Math.min(this.spacing, this.seen - i * this.spacing);
      let state = this.kept[i];
      if (length === 1) yield state;
      else {
        const between = new Checkpoints<State>(this.most);
        between.add(state);
        for (let made = 1; made < length; made++) between.add((state = next(state)));
        yield* between.backwards(next);
      }
    }
  }
}
