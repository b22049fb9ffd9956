import type { Block, Cell, Fact, Page, Picture, Section } from '../page/content.js';

/** A caller's text reaches a page's markup only through this. */
export const escape = (text: string): string => text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

const tag = (name: string, text: string | undefined, classes = ''): string =>
  text === undefined ? '' : `<${name}${classes && ` class="${classes}"`}>${escape(text)}</${name}>`;

function tableRow(name: string, cells: readonly Cell[], wordColumns: number): string {
  const markup = cells.map((cell, k) => {
    const words = k < wordColumns ? 'pn-words' : '';
    return typeof cell === 'string' ? tag(name, cell, words) : tag(name, cell.text, `${words} pn-${escape(cell.tone)}`);
  });
  return `<tr>${markup.join('')}</tr>`;
}

/** A figure shrinks to this share of its width, and then scrolls, so that its text stays legible on a phone. */
const SMALLEST = 0.55;

function pictureMarkup({ title, svg, width, description }: Picture): string {
  const least = Math.round(SMALLEST * width);
  return (
    `<figure class="pn-card pn-padded" style="flex-basis:${Math.round(0.8 * width) + 40}px">${tag('figcaption', title, 'pn-heading')}` +
    `<div tabindex="0"><img style="min-width:${least}px" alt="${escape(description)}" ` +
    `src="data:image/svg+xml;base64,${Buffer.from(svg).toString('base64')}"></div></figure>`
  );
}

function blockMarkup(block: Block): string {
  switch (block.kind) {
    case 'text':
      return tag('p', block.text);
    case 'list': {
      const items = block.items.map((item) => tag('li', item)).join('');
      return items && `<ul class="pn-card pn-list${block.isCode ? ' pn-code' : ''}">${items}</ul>`;
    }
    case 'table': {
      const head = tableRow('th', block.columns, block.wordColumns);
      const rows = block.rows.map((row) => tableRow('td', row, block.wordColumns)).join('');
      return `<div class="pn-card pn-scroll" tabindex="0"><table><thead>${head}</thead><tbody>${rows}</tbody></table></div>`;
    }
    case 'figures':
      return `<div class="pn-figures">${block.figures.map(pictureMarkup).join('')}</div>`;
    default:
      return '<div class="pn-slot"><noscript>This part of the page needs JavaScript.</noscript></div>';
  }
}

const sectionMarkup = ({ heading, lead, blocks }: Section): string =>
  `<section>${tag('h2', heading)}${tag('p', lead)}${blocks.map(blockMarkup).join('')}</section>`;

const factMarkup = ({ label, value, note }: Fact): string =>
  `<div class="pn-card">${tag('dt', label)}${tag('dd', value)}${tag('dd', note)}</div>`;

/** A page's words and tables, with an empty slot for each block that its script draws. */
export function bodyMarkup({ title, summary, facts = [], sections }: Page): string {
  return [
    `<main><header>${tag('h1', title)}${tag('p', summary)}</header>`,
    facts.length > 0 ? `<dl class="pn-facts">${facts.map(factMarkup).join('')}</dl>` : '',
    ...sections.filter(({ blocks }) => blocks.length > 0).map(sectionMarkup),
    '<footer>Made with pnode. This page is one file: it runs in your browser, and sends nothing anywhere.</footer></main>',
  ].join('\n');
}
