import { h } from '../dom.js';
import { showNumber, withUnit } from '../labels.js';
import type { Parameter, Values } from '../types.js';
import { reachOf, STEPS } from './reach.js';
import { slider } from './slider.js';

/** More ticks than this would only thicken the track. */
const MOST_TICKS = 24;

/** A slider for each parameter that varied in training, with a tick for each of the `trained` points. */
export function parameterControls(
  parameters: readonly Parameter[],
  start: Values,
  trained: readonly Values[],
  onInput: (name: string, value: number, isFinal: boolean) => void,
): HTMLElement[] {
  const varied = parameters.filter(({ range: [low, high] }) => low < high);
  const sliders = varied.map((parameter) => {
    const { name, unit, log, range } = parameter;
    const reach = reachOf(parameter);
    const ticks = [...new Set(trained.map((mu) => reach.positionOf(mu[name])))];
    const flag = (value: number): boolean =>
      element.classList.toggle('pn-outside', value < range[0] || value > range[1]);
    const { element, set } = slider({
      name,
      unit,
      ...reach,
      marked: [0, STEPS],
      ticks: ticks.length <= MOST_TICKS ? ticks : [],
      accept: (typed) => (log && typed <= 0 ? undefined : typed),
      onInput(value, isFinal) {
        flag(value);
        onInput(name, value, isFinal);
      },
    });
    set(start[name]);
    flag(start[name]);
    const ends = range.map((end) => showNumber(end)).join(' to ');
    element.append(h('div', 'pn-ends pn-clip', `trained on ${ends}${log ? ', log scale' : ''}`));
    return element;
  });
  const fixed = parameters
    .filter((parameter) => !varied.includes(parameter))
    .map(({ name, unit, range }) =>
      h(
        'div',
        'pn-slider',
        h('span', 'pn-clip', name),
        h('span', 'pn-muted', `${withUnit(showNumber(range[0]), unit)}, fixed`),
      ),
    );
  return [...sliders, ...fixed];
}
