import { checkBetween, checkKeys } from './checks.js';

/** A drawing of a known size in pixels. `toSvg` makes a file of it, and `grid` puts several together. */
export interface Figure {
  readonly width: number;
  readonly height: number;
  /** What a screen reader says. */
  readonly description: string;
  /** SVG elements, without a root. */
  readonly markup: string;
}

const FONT_SIZE = 12;
export const TITLE_HEIGHT = 24;

/** No font is at hand to measure, so this errs on the wide side. */
export const textWidth = (content: string): number =>
  Math.ceil(FONT_SIZE * (0.6 * content.length + 0.15 * content.replace(/\P{Lu}/gu, '').length));

/** XML has no way to write control characters or half a surrogate pair, so they become spaces. */
const escapeText = (content: string): string =>
  content.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ').replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** A text element. A caller's text reaches a figure only through this and `toSvg`. */
export const text = (content: string, x: number, y: number, attributes = ''): string =>
  `<text transform="translate(${x.toFixed(1)},${y.toFixed(1)})"${attributes && ' '}${attributes}>${escapeText(content)}</text>`;

export const moved = (markup: string, x: number, y: number): string =>
  `<g transform="translate(${x},${y})">${markup}</g>`;

/** Text that reads upwards, centred on a point. */
export const upright = (content: string, x: number, y: number): string =>
  moved(`<g transform="rotate(-90)">${text(content, 0, 0, 'text-anchor="middle"')}</g>`, x, y);

/** `figure` with a line of bold text above it. */
export function titled(figure: Figure, title: string | undefined, indent = 8): Figure {
  if (title === undefined) return figure;
  const heading = text(title, indent, TITLE_HEIGHT - 5, 'font-size="13" font-weight="bold"');
  return {
    width: Math.max(figure.width, indent + Math.ceil(1.2 * textWidth(title))),
    height: figure.height + TITLE_HEIGHT,
    description: `${title}: ${figure.description}`,
    markup: heading + moved(figure.markup, 0, TITLE_HEIGHT),
  };
}

export interface GridOptions {
  readonly title?: string;
  /** Default: all in one row up to three, and a near-square arrangement beyond. */
  readonly columns?: number;
}

/** Lays figures out in rows, left to right. A column is as wide, and a row as tall, as its largest figure. */
export function grid(figures: readonly Figure[], options: GridOptions = {}): Figure {
  checkKeys('grid', options, ['title', 'columns']);
  if (figures.length === 0) throw new RangeError('grid: there are no figures. Give at least one.');
  const { columns = figures.length <= 3 ? figures.length : Math.ceil(Math.sqrt(figures.length)) } = options;
  checkBetween('grid: columns', columns, 1, 1000);
  const [lefts, tops] = [[0], [0]];
  const cells = figures.map((figure, i) => ({
    figure,
    column: i % Math.floor(columns),
    row: Math.floor(i / Math.floor(columns)),
  }));
  for (const { figure, column, row } of cells) {
    lefts[column + 1] = Math.max(lefts[column + 1] ?? 0, figure.width);
    tops[row + 1] = Math.max(tops[row + 1] ?? 0, figure.height);
  }
  for (const edges of [lefts, tops]) for (let i = 1; i < edges.length; i++) edges[i] += edges[i - 1];
  const whole = {
    width: lefts[lefts.length - 1],
    height: tops[tops.length - 1],
    description: figures.map(({ description }) => description).join('; '),
    markup: cells.map(({ figure, column, row }) => moved(figure.markup, lefts[column], tops[row])).join(''),
  };
  return titled(whole, options.title);
}

const DARK = '@media (prefers-color-scheme:dark){.pnode-figure{color:#e8eaed}.pnode-paper{fill:#16181d}}';

/**
 * The text of an SVG file that needs nothing else, and can also be set inline in a page. It paints its own background,
 * dark when the reader prefers that, so it is legible whatever the page's colour.
 */
export function toSvg({ width, height, description, markup }: Figure): string {
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" class="pnode-figure" role="img" width="${width}" height="${height}" ` +
    `viewBox="0 0 ${width} ${height}" color="#1b1e23" fill="currentColor" font-size="${FONT_SIZE}" ` +
    `font-family="Inter, system-ui, Helvetica, Arial, sans-serif"><title>${escapeText(description)}</title><style>${DARK}</style>` +
    `<rect class="pnode-paper" width="${width}" height="${height}" fill="#fff"/>${markup}</svg>\n`
  );
}
