import type { Scene } from '@pnode/plot/live';
import type { ViewerOptions } from '../types.js';
import type { Comparison } from './sketch.js';

/** Blocks that the page's script draws. */
export type LiveBlock =
  | { readonly kind: 'viewer'; readonly model: Uint8Array; readonly options?: ViewerOptions }
  | { readonly kind: 'charts'; readonly charts: readonly { readonly title: string; readonly scene: Scene }[] }
  | { readonly kind: 'comparison'; readonly comparison: Comparison };

/** A `tone` colours the text as good or bad news. */
export type Cell = string | { readonly text: string; readonly tone: 'good' | 'bad' };

export interface Picture {
  readonly title: string;
  /** The text of an SVG file, which is shown as an image. */
  readonly svg: string;
  readonly width: number;
  readonly description: string;
}

export type Block =
  | LiveBlock
  | { readonly kind: 'text'; readonly text: string }
  | { readonly kind: 'list'; readonly items: readonly string[]; readonly isCode?: boolean }
  | {
      readonly kind: 'table';
      readonly columns: readonly string[];
      readonly rows: readonly (readonly Cell[])[];
      /** How many of the first columns hold words. The rest hold numbers, and are set to the right. */
      readonly wordColumns: number;
    }
  | { readonly kind: 'figures'; readonly figures: readonly Picture[] };

export interface Section {
  readonly heading?: string;
  /** A sentence or two under the heading. */
  readonly lead?: string;
  /** A section without any is left out. */
  readonly blocks: readonly Block[];
}

/** A number that is set large at the top of a page. */
export interface Fact {
  readonly label: string;
  readonly value: string;
  readonly note?: string;
}

/** What a page says. Every string is shown as text, whatever it holds. */
export interface Page {
  readonly title: string;
  readonly summary?: string;
  readonly facts?: readonly Fact[];
  readonly sections: readonly Section[];
}
