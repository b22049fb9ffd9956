type Child = Node | string | false | undefined;

/** Makes an element. Strings among its children become text, never markup. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> | string = {},
  ...children: readonly Child[]
): HTMLElementTagNameMap[Tag] {
  const own = typeof properties === 'string' ? { className: properties } : properties;
  const element = Object.assign(document.createElement(tag), own);
  element.append(...children.filter((child) => child !== false && child !== undefined));
  return element;
}

/** Leaves the element alone if it says this already, which keeps a selection and spares a screen reader. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}
