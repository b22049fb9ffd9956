/** An element of index.html. */
export const byId = <T extends HTMLElement = HTMLElement>(id: string): T => document.getElementById(id) as T;

/** Names in a user's files reach the page only through `textContent`, so they stay text. */
export function say(id: string, text = ''): void {
  const element = byId(id);
  // Writing the same again would make a screen reader repeat it.
  if (element.textContent !== text) element.textContent = text;
}

export const textElement = (tag: string, textContent: string): HTMLElement =>
  Object.assign(document.createElement(tag), { textContent });

export const sayEach = (id: string, tag: string, texts: readonly string[]): void =>
  byId(id).replaceChildren(...texts.map((text) => textElement(tag, text)));
