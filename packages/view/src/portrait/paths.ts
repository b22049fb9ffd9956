import { range } from '@pnode/engine';
import type { FieldModel } from '@pnode/model';
import type { Interval, LiveSeries } from '@pnode/plot/live';
import { messageOf } from '../shell.js';
import type { Values } from '../types.js';

/** A trajectory, as far as it has been followed. */
export interface Path {
  readonly start: readonly number[];
  readonly mu: Values;
  /** [times, states], and NaN where it has not come yet. */
  readonly states: Float64Array;
  /** How many times have a state. */
  filled: number;
  isOver: boolean;
  /** Sentences on where it leaves the training data, or diverges. */
  warnings: readonly string[];
}

export function beginPath(start: readonly number[], mu: Values, times: number): Path {
  const states = new Float64Array(times * start.length).fill(NaN);
  states.set(start);
  return { start, mu, states, filled: 1, isOver: false, warnings: [] };
}

const PIECE = 50;

/** Follows a path a little further. The field has no time of its own, so each piece starts where the last ended. */
export async function extendPath(model: FieldModel, path: Path, times: Float64Array): Promise<void> {
  const [count, from] = [path.start.length, path.filled - 1];
  const initial = path.states.subarray(from * count, path.filled * count);
  try {
    const { t, u, outside } = await model.predict(path.mu, {
      initial,
      times: times.subarray(from, path.filled + PIECE),
    });
    path.states.set(u, from * count);
    path.filled = from + t.length;
    path.isOver = path.filled === times.length;
    if (path.warnings.length === 0) path.warnings = outside;
  } catch (error) {
    path.isOver = true;
    path.warnings =
      from === 0 ? [messageOf(error)] : [...path.warnings, `The trajectory diverges after t = ${times[from]}.`];
  }
}

const [ARROW_COLUMNS, ARROW_ROWS] = [27, 13];

/** Arrows along a field of two states. */
export function arrows(model: FieldModel, mu: Values, [across, up]: readonly Interval[]): LiveSeries {
  const [state, slope] = [new Float64Array(2), new Float64Array(2)];
  const [width, height] = [(across[1] - across[0]) / ARROW_COLUMNS, (up[1] - up[0]) / ARROW_ROWS];
  const [x, y]: number[][] = [[], []];
  for (const cell of range(ARROW_COLUMNS * ARROW_ROWS)) {
    state[0] = across[0] + ((cell % ARROW_COLUMNS) + 0.5) * width;
    state[1] = up[0] + (Math.floor(cell / ARROW_COLUMNS) + 0.5) * height;
    model.rhs(0, state, slope, mu);
    const angle = Math.atan2(slope[1] / height, slope[0] / width);
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    for (const [along, aside] of [
      [-0.26, 0],
      [0.26, 0],
      [NaN, 0],
      [0.12, 0.09],
      [0.26, 0],
      [0.12, -0.09],
      [NaN, 0],
    ]) {
      x.push(state[0] + width * (along * cos - aside * sin));
      y.push(state[1] + height * (along * sin + aside * cos));
    }
  }
  return { x, y, color: 'grey', size: 1, opacity: 0.55 };
}
