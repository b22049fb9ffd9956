import { transformSync } from '@swc/core';

export interface Block {
  /** All that follows the opening fence, such as "ts" or "ts fragment". */
  readonly language: string;
  readonly line: number;
  readonly code: string;
}

export const FENCED = /^ *```([^\r\n]*)\r?\n(.*?)^ *```/gms;

export const blocksIn = (text: string): Block[] =>
  [...text.matchAll(FENCED)].map(({ 1: language, 2: code, index }) => ({
    language: language.trim(),
    line: text.slice(0, index).split('\n').length,
    code,
  }));

/** The programs on a page of the manual. A block fenced as "ts fragment" is not a whole module, and is left out. */
export const examplesIn = (text: string): Block[] => blocksIn(text).filter(({ language }) => language === 'ts');

export const withoutTypes = (code: string): string =>
  transformSync(code, { jsc: { target: 'es2023', parser: { syntax: 'typescript' } } }).code;
