import type { Source } from '../bytes/source.js';
import { DataError, quote } from '../error.js';
import type { Host } from '../host.js';
import { childrenOf, parseVtk, type VtkFile } from './xml.js';

export interface Step {
  /** NaN if the file gives none. */
  readonly time: number;
  /** The parts of the mesh. */
  readonly sources: Source[];
}

/** The files of a `.pvd` by time, in order. Any other file is one step, and a `.pvtu` stands for its pieces. */
export function listSteps(top: VtkFile, host: Host): Step[] {
  const seen = new Set<string>();
  const listed = ({ name }: Source, file = ''): Source => {
    const path = file.replaceAll('\\', '/');
    const refuse = (problem: string) => new DataError(name, `it lists ${quote(file)}${problem}`);
    if (/^\/|^[a-z]+:|(^|\/)\.\.(\/|$)/i.test(path))
      throw refuse(', which is outside its folder. Move the files beside it or below it.');
    const source = host.beside(name, path);
    if (!source) throw refuse(', but there is no such file.');
    if (seen.has(source.name)) throw refuse(' twice.');
    seen.add(source.name);
    return source;
  };
  const partsOf = ({ source, root }: VtkFile): Source[] => {
    const pieces = childrenOf(childrenOf(root, 'PUnstructuredGrid')[0], 'Piece');
    return pieces.length > 0 ? pieces.map(({ attributes }) => listed(source, attributes.Source)) : [source];
  };
  if (top.root.attributes.type !== 'Collection') return [{ time: 0, sources: partsOf(top) }];

  const entries = childrenOf(childrenOf(top.root, 'Collection')[0], 'DataSet')
    .map(({ attributes: { file, timestep, part } }) => ({
      time: Number(timestep || NaN),
      part: Number(part || 0),
      source: listed(top.source, file),
    }))
    .toSorted((a, b) => a.time - b.time || (a.time === b.time ? a.part - b.part : 0));
  if (entries.length === 0) throw new DataError(top.source.name, 'it lists no files.');
  const steps: Step[] = [];
  for (const [i, { time, part, source }] of entries.entries()) {
    if (time !== steps.at(-1)?.time) steps.push({ time, sources: [] });
    else if (part === entries[i - 1].part) {
      throw new DataError(
        top.source.name,
        `it lists several files for the time ${time}. Keep one, or if they are parts of a mesh, number them with "part".`,
      );
    }
    for (const own of /\.pvtu$/i.test(source.name) ? partsOf(parseVtk(source)) : [source])
      steps.at(-1)!.sources.push(own);
  }
  return steps;
}
