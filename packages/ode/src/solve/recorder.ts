import { EventFinder, type SolveEvent } from './events.js';
import { History } from './history.js';
import { stateAt, type Interpolant } from './interpolant.js';
import type { SolveOptions } from './options.js';
import type { Problem } from './problem.js';
import type { Solution } from './result.js';

function noHistory(): never {
  throw new Error('solve: at() needs the option dense: true.');
}

/** Takes from each accepted step what the caller asked for: states at the times, events, and dense output. */
export class Recorder {
  readonly solution: Solution;
  private readonly history: History | undefined;
  private readonly finder: EventFinder | undefined;
  private readonly events: readonly SolveEvent[] | undefined;

  constructor(
    private readonly problem: Problem,
    private readonly times: ArrayLike<number>,
    y0: ArrayLike<number>,
    { dense, events, eventSamples = 8 }: SolveOptions,
    failEvent: (index: number, value: unknown) => never,
  ) {
    const history = (this.history = dense ? new History(times[0], y0) : undefined);
    this.solution = { t: [], y: [], events: [], stats: problem.stats, at: history ? (t) => history.at(t) : noHistory };
    this.events = events;
    this.finder = events?.length ? new EventFinder(events, eventSamples, problem, failEvent) : undefined;
    for (let i = 0; times[i] === times[0]; i++) {
      this.solution.t.push(times[i]);
      this.solution.y.push(Array.from(y0));
    }
  }

  /** Whether the step that ends at `end` will be looked into. */
  needsInterpolant(end: number): boolean {
    if (this.history !== undefined || this.finder !== undefined) return true;
    const due = this.times[this.solution.t.length] - this.problem.from;
    return Math.abs(due) < Math.abs(end);
  }

  /** Records the step from `s` to `end`. Returns false if an event stops the solve in it. */
  record(step: Interpolant, s: number, end: number): boolean {
    const { problem, times, solution } = this;
    const h = end - s;
    let stop: number | undefined;
    if (this.finder !== undefined) {
      for (const { index, theta } of this.finder.find(step, s, end)) {
        const at = theta === 1 ? end : s + theta * h;
        solution.events.push({ index, t: problem.time(at), y: stateAt(step, theta) });
        if (this.events?.[index].stop) stop = at;
      }
    }
    const reached = stop ?? end;
    for (let i = solution.t.length; i < times.length; i++) {
      const due = times[i] - problem.from;
      if (Math.abs(due) > Math.abs(reached)) break;
      solution.t.push(times[i]);
      solution.y.push(stateAt(step, (due - s) / h));
    }
    this.history?.add(step, problem.from, s, h, problem.time(reached));
    return stop === undefined;
  }
}
