import { join } from 'node:path';
import { writeBytes } from '@pnode/io/node';
import { toSvg, type Figure } from '@pnode/plot';
import { checkOutput } from './output.js';

/** Throws, before any long work, if figures could not be written into `folder`. */
export const checkFigureFolder = (folder: string): Promise<void> => checkOutput(join(folder, 'figure.svg'));

/** Writes each figure as `<folder>/<prefix>-<name>.svg`, and gives the paths. */
export function writeFigures(
  folder: string,
  prefix: string,
  figures: Readonly<Record<string, Figure>>,
): Promise<string[]> {
  return Promise.all(
    Object.entries(figures).map(async ([name, figure]) => {
      const path = join(folder, `${prefix}-${name}.svg`);
      await writeBytes(path, Buffer.from(toSvg(figure)));
      return path;
    }),
  );
}
