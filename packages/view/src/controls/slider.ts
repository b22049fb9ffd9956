import { h } from '../dom.js';
import { labelOf, typedNumber, withUnit } from '../labels.js';
import type { Named } from '../types.js';

export interface SliderOptions extends Named {
  /** The whole-numbered positions of the thumb, both ends included. */
  readonly positions: readonly [number, number];
  readonly valueAt: (position: number) => number;
  readonly positionOf: (value: number) => number;
  /** The value to take for a typed one, or undefined to refuse it. Default: that of the nearest position. */
  readonly accept?: (typed: number) => number | undefined;
  /** The stretch of positions that is coloured, and positions that get a tick. */
  readonly marked?: readonly [number, number];
  readonly ticks?: readonly number[];
  /** `isFinal` is false while the thumb is held. */
  readonly onInput: (value: number, isFinal: boolean) => void;
}

export interface Slider {
  readonly element: HTMLElement;
  /** Shows a value, without calling `onInput`. */
  readonly set: (value: number) => void;
}

/** A slider with a field in which its value can be typed. */
export function slider(options: SliderOptions): Slider {
  const { name, unit, positions, valueAt, positionOf, marked, ticks = [], onInput } = options;
  const [first, last] = positions;
  const { accept = (typed) => valueAt(Math.max(first, Math.min(last, Math.round(positionOf(typed))))) } = options;
  const label = labelOf(options);
  const range = h('input', { type: 'range', min: `${first}`, max: `${last}`, ariaLabel: label });
  const field = h('input', { className: 'pn-number', spellcheck: false, ariaLabel: `Value of ${label}` });

  const percent = (position: number): number => (100 * (position - first)) / (last - first);
  const track = h('div', 'pn-track');
  if (marked) {
    const stretch = { left: `${percent(marked[0])}%`, right: `${100 - percent(marked[1])}%` };
    Object.assign(track.appendChild(h('b')).style, stretch);
  }
  for (const tick of ticks) track.appendChild(h('i')).style.left = `${percent(tick)}%`;

  function set(value: number): void {
    range.valueAsNumber = Math.round(positionOf(value));
    field.value = typedNumber(value);
    field.ariaInvalid = null;
    range.ariaValueText = withUnit(field.value, unit);
  }
  function take(value: number | undefined, isFinal: boolean): void {
    if (value === undefined) field.ariaInvalid = 'true';
    else {
      set(value);
      onInput(value, isFinal);
    }
  }
  range.oninput = () => take(valueAt(range.valueAsNumber), false);
  range.onchange = () => take(valueAt(range.valueAsNumber), true);
  field.onchange = () => {
    const typed = field.value.trim() === '' ? NaN : Number(field.value);
    take(Number.isFinite(typed) ? accept(typed) : undefined, true);
  };

  const title = h('span', { className: 'pn-clip', title: label }, name, unit && h('span', 'pn-muted', ` (${unit})`));
  return { element: h('div', 'pn-slider', title, field, h('div', 'pn-rail', track, range)), set };
}
