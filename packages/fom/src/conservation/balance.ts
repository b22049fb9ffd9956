import { adaptiveSnapshots } from '../adaptive.js';
import type { Values } from '../equation.js';
import type { Problem } from '../problem.js';
import { setUp, type Setup } from '../setup.js';
import { stepperFor } from '../stepping.js';

/** The snapshots to judge: a `Run`, or a surrogate's prediction. */
export interface Snapshots {
  readonly t: ArrayLike<number>;
  /** [times, nx, channels], row-major. */
  readonly u: ArrayLike<number>;
  /** Default: the problem's defaults. */
  readonly mu?: Partial<Values>;
}

/** How far a run is from conserving. Each figure is a fraction of its channel's largest Σ |u|·volume in the run. */
export interface Imbalance {
  /** The largest magnitude in `history`. */
  readonly largest: number;
  /** The same for each channel. */
  readonly byChannel: readonly number[];
  /** [times, channels]: how much more the total has gained since the first time than ends and sources account for. */
  readonly history: Float64Array;
}

/** Loose enough for times that were once float32. */
const SAME_TIME = 1e-6;

/**
 * Measures how far any run departs from the discrete balance of a problem whose equation is a `conservationLaw`. From
 * each snapshot to the next, the change in the total Σ u·volume is set against what the boundary fluxes and sources
 * supply when the problem's own steps start from that snapshot. So the problem's own runs give round-off, whichever its
 * method and however few steps they keep. The times must be equally spaced.
 *
 * `values` gives settings that the run was made with, such as `nx`, and overrides `run.mu`. It costs one simulation,
 * and throws a `SimulationError` if no step can be taken from a snapshot.
 */
export function conservationError(problem: Problem, run: Snapshots, values: Partial<Values> = {}): Imbalance {
  const setup = setUp('conservationError', problem, { ...run.mu, ...values });
  const { caller, grid, channels, mu } = setup;
  const system = problem.equation({ grid, channels, mu });
  const { volumes } = system;
  if (!volumes || problem.unknowns || setup.shape[1] !== volumes.length) {
    throw new TypeError(
      `${caller}: expected a problem whose equation is a conservationLaw, and whose runs store its whole state.`,
    );
  }
  const { t, u } = run;
  const count = channels.length;
  const size = volumes.length * count;
  if (u.length !== t.length * size) {
    throw new RangeError(
      `${caller}: the run has ${u.length} values; expected [${t.length}, ${volumes.length}, ${count}]. ` +
        'If it has other cells, give nx in the third argument.',
    );
  }
  const interval = intervalOf(setup, t);
  const steps = Math.ceil((interval / setup.schedule.dt) * (1 - SAME_TIME));
  const dt = interval / steps;
  const step = stepperFor(setup, system, size, dt);

  const state = new Float64Array(size);
  const history = new Float64Array(t.length * count);
  const amounts = new Float64Array(t.length * count);
  for (let n = 0; n < t.length; n++) {
    if (n > 0) {
      if (step) for (let k = 0; k < steps; k++) step(t[n - 1] + k * dt, state);
      else state.set(adaptiveSnapshots(setup, system, state, [t[n - 1], t[n]])[1]);
      history.copyWithin(n * count, (n - 1) * count, n * count);
    }
    for (let i = 0; i < size; i++) {
      const [value, volume, at] = [u[n * size + i], volumes[Math.floor(i / count)], n * count + (i % count)];
      if (!Number.isFinite(value))
        throw new RangeError(`${caller}: the run holds ${value} at t = ${t[n]}; expected finite values.`);
      if (n > 0) history[at] += volume * (value - state[i]);
      amounts[at] += volume * Math.abs(value);
      state[i] = value;
    }
  }

  const peak = (series: Float64Array, channel: number) =>
    series.reduce((most, value, i) => (i % count === channel ? Math.max(most, Math.abs(value)) : most), 0);
  const scales = channels.map((_, c) => peak(amounts, c));
  const relative = history.map((excess, i) => excess && excess / scales[i % count]);
  const byChannel = channels.map((_, c) => peak(relative, c));
  return { largest: Math.max(...byChannel), byChannel, history: relative };
}

function intervalOf({ caller }: Setup, t: ArrayLike<number>): number {
  const last = t[t.length - 1];
  const interval = (last - t[0]) / (t.length - 1);
  const even = Array.from(t).every((time, n) => Math.abs(time - t[0] - n * interval) <= SAME_TIME * Math.abs(last));
  if (interval > 0 && even) return interval;
  throw new RangeError(
    `${caller}: the run's ${t.length} times are not equally spaced and rising; expected at least two that are.`,
  );
}
