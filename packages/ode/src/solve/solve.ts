import { RungeKutta } from '../explicit/runge-kutta.js';
import { NewtonError } from '../implicit/newton.js';
import { firstNotFinite, perComponent, type Rhs } from '../system.js';
import { automatic } from './automatic.js';
import { Controller, firstStepSize } from './control.js';
import { whyExhausted, whyStalled } from './diagnosis.js';
import { EqualSteps } from './equal-steps.js';
import type { Integrator } from './integrator.js';
import { checkArguments, refuse, type Method, type SolveOptions } from './options.js';
import { Problem } from './problem.js';
import { Recorder } from './recorder.js';
import { SolveError, type Diagnosis, type Solution } from './result.js';

/** A step below this fraction of the clock's reading hardly moves it. */
const SMALLEST_STEP = 8 * Number.EPSILON;

function start(method: Method, problem: Problem): Integrator {
  if ('start' in method) return method.start(problem);
  return 'stepper' in method ? new EqualSteps(method, problem) : new RungeKutta(method, problem);
}

/** One solve, which crosses the smooth pieces between jumps in turn. */
class Run {
  readonly recorder: Recorder;
  private readonly integrator: Integrator;
  private readonly maxSteps: number;
  /** The clock, and the size of the last step tried. */
  private s = NaN;
  private size = NaN;

  constructor(
    private readonly problem: Problem,
    y0: ArrayLike<number>,
    times: ArrayLike<number>,
    private readonly options: SolveOptions,
  ) {
    this.maxSteps = options.maxSteps ?? 1e6;
    this.integrator = start(options.method ?? automatic, problem);
    this.recorder = new Recorder(problem, times, y0, options, (index, value) =>
      this.fail({
        reason: 'notFinite',
        message: `events[${index}].when returned ${String(value)}; expected a number that changes sign.`,
      }),
    );
    this.s = this.size = 0;
    for (let i = 0; i < y0.length; i++) this.integrator.y[i] = y0[i];
    const component = firstNotFinite(y0);
    if (component >= 0) {
      const message = `component ${component} of y0 is ${typeof y0[component] === 'number' ? y0[component] : JSON.stringify(y0[component])}; expected a finite number.`;
      this.fail({ reason: 'notFinite', message, component });
    }
  }

  /** Crosses the problem's present piece. Returns false if an event stops the solve. */
  cross(firstStep: number | undefined): boolean {
    const { problem, integrator } = this;
    const { y, slope } = integrator;
    this.s = 0;
    // A component that the field never writes is caught along with a NaN.
    for (let i = 0; i < slope.length; i++) slope[i] = NaN;
    problem.rhs(0, y, slope);
    const component = firstNotFinite(slope);
    if (component >= 0) {
      const message = `component ${component} of the slope is ${slope[component]}. The right-hand side must write a finite number into every element of dy.`;
      this.fail({ reason: 'notFinite', message, component });
    }
    integrator.restart();
    const { dt } = this.options;
    return dt === undefined ? this.adapt(firstStepSize(problem, integrator, firstStep)) : this.march(dt);
  }

  private adapt(proposed: number): boolean {
    const { problem, integrator } = this;
    const { span, stats } = problem;
    const { maxStep = Infinity } = this.options;
    const controller = new Controller();
    let error = 0;
    while (this.s !== span) {
      const { s } = this;
      const size = Math.min(proposed, maxStep);
      const isLast = Math.abs(span - s) <= size;
      if (!isLast && size <= SMALLEST_STEP * Math.abs(s) + 1e-300) this.fail(whyStalled(integrator, s, error, false));
      const end = isLast ? span : span < 0 ? s - size : s + size;
      error = this.attempt(end);
      if (error <= 1) {
        proposed = controller.afterAccepting(this.size, error, integrator.errorPower);
        if (!this.keep(end)) return false;
      } else {
        proposed = controller.afterRejecting(this.size, error, integrator.errorPower);
        stats.rejected++;
      }
    }
    return true;
  }

  private march(dt: number): boolean {
    const { span } = this.problem;
    // A span that is a whole number of steps but for rounding gets no extra one.
    const count = Math.max(1, Math.ceil(Math.abs(span) / dt - 1e-6));
    try {
      for (let taken = 1; taken <= count; taken++) {
        const end = taken === count ? span : (taken * span) / count;
        if (Number.isNaN(this.attempt(end))) this.fail(whyStalled(this.integrator, this.s, NaN, true));
        if (!this.keep(end)) return false;
      }
    } catch (error) {
      if (!(error instanceof NewtonError)) throw error;
      const { component } = error;
      const message = `Newton's method does not converge in component ${component}. Reduce dt, and check any band or Jacobian.`;
      this.fail({ reason: 'noConvergence', message, component });
    }
    return true;
  }

  private attempt(end: number): number {
    const { problem, integrator, s } = this;
    if (problem.stats.steps + problem.stats.rejected >= this.maxSteps) {
      const { method, dt } = this.options;
      this.fail(
        whyExhausted(
          problem,
          integrator,
          method && 'a' in method && dt === undefined ? method : undefined,
          s,
          this.size,
        ),
      );
    }
    this.size = Math.abs(end - s);
    return integrator.attempt(s, end - s, this.recorder.needsInterpolant(end));
  }

  private keep(end: number): boolean {
    const goOn = this.recorder.record(this.integrator, this.s, end);
    this.integrator.accept();
    this.problem.stats.steps++;
    this.s = end;
    return goOn;
  }

  private fail(diagnosis: Diagnosis): never {
    throw new SolveError(
      diagnosis,
      this.problem.time(this.s),
      Array.from(this.integrator.y),
      this.size,
      this.recorder.solution,
    );
  }
}

/**
 * Solves dy/dt = f(t, y) in float64, from `y0` at `times[0]` to the last of `times`, which may repeat and may fall.
 * `rhs(t, y, dy)` writes f into `dy`, and is never called outside that interval. Steps run past the times between,
 * where the method's interpolant is evaluated. No argument is changed.
 *
 * Throws a `SolveError`, which holds the partial result, if the solve cannot go on.
 */
export function solve(rhs: Rhs, y0: ArrayLike<number>, times: ArrayLike<number>, options: SolveOptions = {}): Solution {
  checkArguments(rhs, y0, times, options);
  const rtol = perComponent('solve', 'rtol', options.rtol ?? 1e-6, y0.length);
  const atol = perComponent('solve', 'atol', options.atol ?? 1e-9, y0.length);
  for (const value of rtol)
    if (value < 1e-15 || value >= 1)
      refuse('rtol', value, 'at least 1e-15, which is all that float64 can meet, and less than 1');

  const first = times[0];
  const last = times[times.length - 1];
  const problem = new Problem(rhs, rtol, atol, options.dt === undefined ? 1 : Infinity, options.band, options.jacobian);
  problem.enter(first, last, false, false);
  const run = new Run(problem, y0, times, options);
  if (first === last) return run.recorder.solution;
  if (options.jumps === undefined) {
    run.cross(options.firstStep);
    return run.recorder.solution;
  }

  const jumps = new Set(Array.from(options.jumps));
  const between = [...jumps].filter((t) => t > Math.min(first, last) && t < Math.max(first, last));
  const ends = [first, ...between.sort((a, b) => (first < last ? a - b : b - a)), last];
  for (let i = 1; i < ends.length; i++) {
    problem.enter(ends[i - 1], ends[i], jumps.has(ends[i - 1]), jumps.has(ends[i]));
    if (!run.cross(i === 1 ? options.firstStep : undefined)) break;
  }
  return run.recorder.solution;
}
