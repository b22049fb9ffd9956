import { h } from '../dom.js';

/** Buttons side by side must fit a phone. */
const [MOST_CHIPS, MOST_LETTERS] = [6, 30];

/** Picks one of `names`: a row of buttons if they are few and short, and otherwise a list. Nothing if there is one. */
export function choice(
  label: string,
  names: readonly string[],
  onChoose: (index: number) => void,
  chosen = 0,
): HTMLElement | undefined {
  if (names.length < 2) return undefined;
  if (names.length > MOST_CHIPS || names.join('').length > MOST_LETTERS) {
    const list = h(
      'select',
      { className: 'pn-select', ariaLabel: label },
      ...names.map((name) => h('option', {}, name)),
    );
    list.selectedIndex = chosen;
    list.onchange = () => onChoose(list.selectedIndex);
    return list;
  }
  const buttons = names.map((name, index) => {
    const onclick = (): void => {
      buttons.forEach((button, k) => (button.ariaPressed = `${k === index}`));
      onChoose(index);
    };
    return h('button', { type: 'button', className: 'pn-clip', ariaPressed: `${index === chosen}`, onclick }, name);
  });
  return h('div', { className: 'pn-chips', role: 'group', ariaLabel: label }, ...buttons);
}

/** A choice with its label beside it. */
export function labelledChoice(...given: Parameters<typeof choice>): HTMLElement | undefined {
  const control = choice(...given);
  return control && h('div', 'pn-field', h('span', 'pn-muted', given[0]), control);
}
