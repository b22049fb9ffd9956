import { checkKeys } from './checks.js';

export type Interval = readonly [number, number];

export interface Axis {
  readonly label?: string;
  /** A log axis leaves out values that are not positive. */
  readonly log?: boolean;
  /** Default: the range of the data, with a little room. What lies outside is cut off. */
  readonly domain?: Interval;
  readonly ticks?: readonly number[];
}

/** An axis with everything decided. */
export interface Ruler {
  readonly label: string;
  readonly scale: { readonly type: 'log' | 'linear'; readonly domain: Interval };
  readonly ticks: readonly number[];
  readonly format: (tick: number) => string;
}

/** The least and greatest finite values, never equal, with `room` of their distance added on each side. */
export function extent(arrays: readonly ArrayLike<number>[], log = false, room = 0): Interval {
  let [least, most] = [Infinity, -Infinity];
  for (const values of arrays) {
    for (let i = 0; i < values.length; i++) {
      const value = log ? Math.log10(values[i]) : values[i];
      if (Number.isFinite(value)) [least, most] = [Math.min(least, value), Math.max(most, value)];
    }
  }
  if (least > most) [least, most] = [0, 1];
  const flat = most - least <= 1e-12 * Math.abs(most) + 1e-300;
  const margin = flat ? (log ? 0.5 : Math.abs(most) > 1e-290 ? Math.abs(most) / 10 : 1) : room * (most - least);
  if (!log) return [least - margin, most + margin];
  return [10 ** Math.max(least - margin, -301), 10 ** Math.min(Math.max(most + margin, -300), 301)];
}

const superscript = (power: number): string =>
  String(power).replace(/./g, (sign) => (sign === '-' ? '⁻' : '⁰¹²³⁴⁵⁶⁷⁸⁹'[Number(sign)]));

/** As in 2.5×10⁻³. */
export function scientific(value: number): string {
  if (value === 0) return '0';
  const [digits, power] = value.toExponential(11).split('e').map(Number);
  return `${digits === 1 ? '' : `${digits}×`}10${superscript(power)}`;
}

/** Multiples of 1, 2 or 5 times a power of ten, about `count` of them. */
function evenTicks(least: number, most: number, count: number, finest = 0): number[] {
  const wanted = Math.max((most - least) / count, finest);
  const power = 10 ** Math.floor(Math.log10(wanted));
  const step = power * ([1, 2, 5].find((factor) => factor * power * 1.5 >= wanted) ?? 10);
  const first = Math.ceil(least / step - 1e-9);
  return Array.from({ length: Math.floor(most / step + 1e-9) - first + 1 }, (_, i) => (first + i) * step);
}

function logTicks(least: number, most: number, count: number): number[] {
  const [low, high] = [Math.log10(least), Math.log10(most)];
  if (high - low < 0.7) return evenTicks(least, most, count);
  if (high - low > 2) return evenTicks(low, high, count, 1).map((power) => 10 ** power);
  return [0, 1, 2]
    .flatMap((decade) => [1, 2, 5].map((factor) => factor * 10 ** (Math.floor(low) + decade)))
    .filter((tick) => tick >= least && tick <= most);
}

/** Settles an axis for `data`, with room for about `count` ticks. */
export function ruler(where: string, axis: Axis, data: readonly ArrayLike<number>[], count: number): Ruler {
  checkKeys(where, axis, ['label', 'log', 'domain', 'ticks']);
  const { label = '', log = false, domain = extent(data, log, 0.04) } = axis;
  const [least, most] = [Math.min(...domain), Math.max(...domain)];
  if (!(Number.isFinite(most - least) && least < most && (!log || least > 0))) {
    const kind = log ? 'positive' : 'finite';
    throw new RangeError(`${where} has the domain [${domain.join(', ')}]. Give two different ${kind} numbers.`);
  }
  const ticksFor = (wanted: number): number[] => (log ? logTicks : evenTicks)(least, most, wanted);
  // One tick alone gives no scale.
  const ticks = axis.ticks ?? ticksFor(ticksFor(count).length < 2 ? 2 * count : count);
  const size = Math.max(-least, most);
  const plain = size < 1e5 && (log ? least >= 1e-3 : size >= 1e-3);
  return {
    label,
    scale: { type: log ? 'log' : 'linear', domain },
    ticks,
    format: (tick) => (plain ? String(Number(tick.toPrecision(12))) : scientific(tick)).replace(/^-/, '−'),
  };
}

/** The map from an axis's values onto `range`. A value that the axis cannot show gives no finite number. */
export function positioner({ scale }: Pick<Ruler, 'scale'>, range: Interval): (value: number) => number {
  const warp = scale.type === 'log' ? Math.log : Number;
  const [from, to] = scale.domain.map(warp);
  const factor = (range[1] - range[0]) / (to - from);
  return (value) => range[0] + (warp(value) - from) * factor;
}
