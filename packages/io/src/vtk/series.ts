import { bytesOf, isSingle, type Values } from '../arrays/items.js';
import { interleave } from '../arrays/permute.js';
import { storedSnapshots } from '../arrays/snapshots.js';
import type { Source } from '../bytes/source.js';
import { damaged, DataError, quote, quoteAll } from '../error.js';
import { numberedNodes } from '../geometry.js';
import type { Host } from '../host.js';
import { checkSize, checkUnpacked } from '../limits.js';
import type { ReadOptions } from '../options.js';
import { checkFrame, type OpenRun } from '../run.js';
import { noTimesNote } from '../series/series.js';
import { showShape, sizeOf } from '../shape.js';
import { isBandName } from '../table/titles.js';
import { readDataArray, typeOf } from './data-array.js';
import { pieceOf, type Piece, type Place } from './piece.js';
import { childrenOf, parseVtk, type Element, type VtkFile } from './xml.js';

interface Step {
  /** NaN if the file gives none. */
  readonly time: number;
  readonly source: Source;
}

const nameOf = ({ attributes }: Element): string => attributes.Name ?? '';
const widthOf = ({ attributes }: Element): number => Number(attributes.NumberOfComponents || 1);

/** The files that a `.pvd` lists, in order of time. */
function listSteps({ source, root }: VtkFile, host: Host): Step[] {
  const refuse = (problem: string) => new DataError(source.name, problem);
  const seen = new Set<string>();
  const steps = childrenOf(childrenOf(root, 'Collection')[0], 'DataSet').map(
    ({ attributes: { file = '', timestep } }) => {
      const path = file.replaceAll('\\', '/');
      if (/^\/|^[a-z]+:|(^|\/)\.\.(\/|$)/i.test(path)) {
        throw refuse(`it lists ${quote(file)}, which is outside its folder. Move the files beside it or below it.`);
      }
      const step = host.beside(source.name, path);
      if (!step) throw refuse(`it lists ${quote(file)}, but there is no such file.`);
      if (seen.has(step.name)) throw refuse(`it lists ${quote(file)} twice.`);
      seen.add(step.name);
      return { time: Number(timestep || NaN), source: step };
    },
  );
  if (steps.length === 0) throw refuse('it lists no files.');
  const sorted = steps.toSorted((a, b) => a.time - b.time);
  const repeated = sorted.find(({ time }, i) => time === sorted[i - 1]?.time);
  if (repeated)
    throw refuse(`it lists several files for the time ${repeated.time}. Merge the parts of each time into one file.`);
  return sorted;
}

/** The arrays that are the state, which are all at points or all at cells. */
function chooseArrays(
  piece: Piece,
  name: string,
  columns: readonly string[] | undefined,
): { at: Place; arrays: Element[] } {
  const places = (['points', 'cells'] as const).map((at) => {
    const numeric = piece.arrays(at).filter(({ attributes }) => typeOf(attributes.type));
    // Whole numbers beside floats are labels, such as a material or a rank.
    const own = numeric.filter((array) => !nameOf(array).startsWith('vtk') && !isBandName(nameOf(array)));
    return { at, numeric, own, floats: own.filter(({ attributes }) => attributes.type?.startsWith('Float')) };
  });
  const hasFloats = places.some(({ floats }) => floats.length > 0);
  const choices = places.flatMap(({ at, numeric, own, floats }) => {
    const arrays =
      columns?.flatMap((key) => numeric.find((array) => nameOf(array) === key) ?? []) ?? (hasFloats ? floats : own);
    return arrays.length > 0 && arrays.length >= (columns?.length ?? 0) ? [{ at, arrays }] : [];
  });
  if (choices.length === 1 || (choices.length > 1 && columns)) return choices[0];
  const held = places.map(({ at, numeric }) => `${quoteAll(numeric.map(nameOf))} at its ${at}`).join(' and ');
  throw new DataError(name, `it holds ${held}. Name the state with --variable, from one of the two.`);
}

function componentNames(array: Element): string[] {
  const [name, width] = [nameOf(array), widthOf(array)];
  if (width === 1) return [name];
  return Array.from(
    { length: width },
    (_, i) => `${name}_${array.attributes[`ComponentName${i}`] ?? (width <= 3 ? 'xyz'[i] : i)}`,
  );
}

/** Reads a `.pvd` and the files that it lists, or one such file as a single snapshot, into the host's store. */
export function openVtk(source: Source, options: ReadOptions, host: Host): OpenRun {
  const [{ name }, top, notes] = [source, parseVtk(source), [] as string[]];
  const isSeries = top.root.attributes.type === 'Collection';
  const steps = isSeries ? listSteps(top, host) : [{ time: 0, source }];
  const first = isSeries ? parseVtk(steps[0].source) : top;
  const piece = pieceOf(first);
  const { at, arrays } = chooseArrays(piece, first.source.name, options.columns);
  if (!options.columns) notes.push(`The state is taken from ${quoteAll(arrays.map(nameOf))} at the ${at} of ${name}.`);

  const [space, widths] = [piece.space(at), arrays.map(widthOf)];
  const snapshot = [...space, widths.reduce((sum, own) => sum + own)];
  if (![...space, ...widths].every((length) => Number.isInteger(length) && length > 0))
    throw damaged(first.source.name);
  checkSize(snapshot, name);
  const single = arrays.every(({ attributes }) => isSingle(typeOf(attributes.type)!));
  const [width, size] = [single ? 4 : 8, sizeOf(snapshot)];
  checkUnpacked(size * width, first.source);
  checkUnpacked(steps.length * size * width, { name, size: steps.reduce((sum, step) => sum + step.source.size, 0) });

  const readStep = (file: VtkFile): Values => {
    const own = pieceOf(file);
    const slices = arrays.map((wanted, i) => {
      const array = own.arrays(at).find((other) => nameOf(other) === nameOf(wanted) && widthOf(other) === widths[i]);
      if (array && showShape(own.space(at)) === showShape(space)) {
        return { values: readDataArray(file, array, sizeOf(space) * widths[i]), channels: widths[i] };
      }
      throw new DataError(
        file.source.name,
        `it lacks ${quote(nameOf(wanted))} on ${showShape(space)} ${at}, which ${first.source.name} has. Every time needs the same mesh and arrays.`,
      );
    });
    const values = interleave(slices);
    return values instanceof Float32Array === single ? values : (single ? Float32Array : Float64Array).from(values);
  };
  const start = readStep(first);
  const hasTimes = steps.some(({ time }) => !Number.isNaN(time));
  if (!hasTimes && options.dt === undefined) notes.push(noTimesNote(name));
  const unplaced = first.root.attributes.type === 'UnstructuredGrid' ? numberedNodes(space[0]) : undefined;
  const geometry = options.points === 'none' ? unplaced : piece.geometry(at);
  const frame = {
    name,
    mu: {},
    t: Float64Array.from(steps, ({ time }, n) => (hasTimes ? time : n * (options.dt ?? 1))),
    shape: [steps.length, ...snapshot],
    channels: arrays.flatMap(componentNames),
    ...(geometry && { geometry }),
    ...(notes.length > 0 && { notes }),
  };
  checkFrame(frame, name);

  const store = host.keep(steps.length * size * width);
  steps.forEach((step, n) => store.append(bytesOf(n === 0 ? start : readStep(parseVtk(step.source)))));
  return { ...frame, snapshots: storedSnapshots(store, size, single) };
}
