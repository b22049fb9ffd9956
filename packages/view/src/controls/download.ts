import { toTextCell } from '@pnode/io';
import { h } from '../dom.js';

export type Column = readonly [name: string, values: ArrayLike<number>];

/** A spreadsheet takes each name as text, whatever it holds. */
export function toCsv(columns: readonly Column[]): string {
  const rows = Array.from(columns[0][1], (_, row) => columns.map(([, values]) => values[row]).join());
  return `${[columns.map(([name]) => toTextCell(name)).join(), ...rows].join('\n')}\n`;
}

export interface Download {
  readonly label: string;
  readonly file: string;
  readonly make: () => Promise<string | Uint8Array>;
}

/** The browser may start to read a link well after the click. */
const LINK_LIFE_MS = 60_000;

export function downloadButton({ label, file, make }: Download, onError: (error: unknown) => void): HTMLElement {
  const button = h('button', { type: 'button', className: 'pn-button' }, label);
  async function save(): Promise<void> {
    const href = URL.createObjectURL(new Blob([(await make()) as BlobPart]));
    h('a', { href, download: file }).click();
    setTimeout(() => URL.revokeObjectURL(href), LINK_LIFE_MS);
  }
  button.onclick = () => save().catch(onError);
  return button;
}
