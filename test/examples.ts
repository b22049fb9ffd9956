import { transformSync } from '@swc/core';

/** The programs on a page of the manual. A block fenced as "ts fragment" is not a whole module, and is left out. */
export const examplesIn = (text: string): { line: number; code: string }[] =>
  [...text.matchAll(/^ *```ts *\r?\n(.*?)^ *```/gms)].map(({ 1: code, index }) => ({
    line: text.slice(0, index).split('\n').length,
    code,
  }));

export const withoutTypes = (code: string): string =>
  transformSync(code, { jsc: { target: 'es2023', parser: { syntax: 'typescript' } } }).code;
