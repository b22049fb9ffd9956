import { h } from '../dom.js';
import { slider } from './slider.js';

/** How long playing takes from the first time to the last. */
const PLAY_MS = 7000;

/** The position of the one of rising `times` that is nearest to `t`. */
export function nearestIndex(times: ArrayLike<number>, t: number): number {
  let [low, high] = [0, times.length - 1];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    [low, high] = times[middle] <= t ? [middle, high] : [low, middle];
  }
  return t - times[low] <= times[high] - t ? low : high;
}

export interface TimeControl {
  readonly element: HTMLElement;
  /** Moves to the time nearest to `t`, as the user might. */
  seek(t: number): void;
  stop(): void;
}

/** A play button and a slider over `times`. It starts at the position `start`, and reports positions. */
export function timeControl(
  times: ArrayLike<number>,
  unit: string | undefined,
  start: number,
  onInput: (index: number) => void,
  playMs = PLAY_MS,
): TimeControl {
  const last = times.length - 1;
  const button = h('button', { type: 'button', className: 'pn-play', ariaLabel: 'Play' });
  let [index, frame] = [start, 0];

  function stop(): void {
    cancelAnimationFrame(frame);
    button.ariaLabel = 'Play';
  }
  function move(t: number): void {
    const next = nearestIndex(times, t);
    if (next === index) return;
    set(times[(index = next)]);
    onInput(index);
  }
  function seek(t: number): void {
    stop();
    move(t);
  }
  button.onclick = () => {
    if (button.ariaLabel === 'Pause') return stop();
    button.ariaLabel = 'Pause';
    const span = times[last] - times[0];
    const began = performance.now() - (playMs * (times[index] - times[0])) / span;
    const advance = (): void => {
      move(times[0] + span * (((performance.now() - began) / playMs) % 1));
      frame = requestAnimationFrame(advance);
    };
    advance();
  };

  const { element, set } = slider({
    name: 't',
    unit,
    positions: [0, last],
    valueAt: (position) => times[position],
    positionOf: (t) => nearestIndex(times, t),
    onInput: seek,
  });
  element.classList.add('pn-inline');
  set(times[index]);
  return { element: h('div', 'pn-time', button, element), seek, stop };
}
