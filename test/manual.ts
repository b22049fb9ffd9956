import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../scripts/packages.js';

const readmesIn = (folder: string): string[] =>
  readdirSync(join(root, folder)).map((name) => `${folder}/${name}/README.md`);

/** The manual's pages, by their paths from the root. */
export const pages = [
  'README.md',
  'CONTRIBUTING.md',
  ...readdirSync(join(root, 'docs')).map((name) => `docs/${name}`),
  ...readmesIn('packages'),
  ...readmesIn('examples'),
].filter((page) => page.endsWith('.md') && existsSync(join(root, page)));

export const textOf = (page: string): string => readFileSync(join(root, page), 'utf8');
