import { bytesOf, isSingle, joinValues, type Values } from '../arrays/items.js';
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
import { listSteps, type Step } from './listing.js';
import { datasetOf, type Dataset, type Piece, type Place } from './piece.js';
import { parseVtk, type Element } from './xml.js';

const nameOf = ({ attributes }: Element): string => attributes.Name ?? '';
const widthOf = ({ attributes }: Element): number => Number(attributes.NumberOfComponents || 1);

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

const unlike = ({ file }: Piece, problem: string): DataError =>
  new DataError(
    file.source.name,
    `it ${problem}. Every time and piece needs the same arrays, on a mesh that does not change.`,
  );

/** Reads a `.pvd` and the files that it lists, or one such file as a single snapshot, into the host's store. */
export function openVtk(source: Source, options: ReadOptions, host: Host): OpenRun {
  const [{ name }, top, notes] = [source, parseVtk(source), [] as string[]];
  const steps = listSteps(top, host);
  const wholeOf = ({ sources }: Step) => ({
    name: sources[0].name,
    size: sources.reduce((sum, own) => sum + own.size, 0),
  });
  const open = (step: Step) =>
    datasetOf(
      step.sources.map((own) => (own === source ? top : parseVtk(own))),
      wholeOf(step),
    );
  const first = open(steps[0]);
  const [piece] = first.pieces;
  const firstName = piece.file.source.name;
  const { at, arrays } = chooseArrays(piece, firstName, options.columns);
  if (first.pieces.length > 1)
    notes.push(
      `The ${first.pieces.length} pieces of ${name} are joined. A point that several share counts once for each.`,
    );
  if (!options.columns) notes.push(`The state is taken from ${quoteAll(arrays.map(nameOf))} at the ${at} of ${name}.`);

  const [space, widths] = [first.space(at), arrays.map(widthOf)];
  const snapshot = [...space, widths.reduce((sum, own) => sum + own)];
  if (![...space, ...widths].every((length) => Number.isInteger(length) && length > 0)) throw damaged(firstName);
  checkSize(snapshot, name);
  const single = arrays.every(({ attributes }) => isSingle(typeOf(attributes.type)!));
  const [width, size] = [single ? 4 : 8, sizeOf(snapshot)];
  checkUnpacked(size * width, wholeOf(steps[0]));
  checkUnpacked(steps.length * size * width, { name, size: steps.reduce((sum, step) => sum + wholeOf(step).size, 0) });

  const readPiece = (own: Piece): Values =>
    interleave(
      arrays.map((wanted, i) => {
        const array = own.arrays(at).find((other) => nameOf(other) === nameOf(wanted) && widthOf(other) === widths[i]);
        if (array)
          return { values: readDataArray(own.file, array, sizeOf(own.space(at)) * widths[i]), channels: widths[i] };
        throw unlike(own, `lacks ${quote(nameOf(wanted))}, which ${firstName} has`);
      }),
    );
  const sizesOf = ({ pieces }: Dataset) => pieces.map((own) => showShape(own.space(at))).join(' + ');
  const readStep = (own: Dataset): Values => {
    if (sizesOf(own) === sizesOf(first))
      return joinValues(own.pieces.filter((part) => part.space(at)[0] > 0).map(readPiece), single);
    throw unlike(own.pieces[0], `has ${sizesOf(own)} ${at}, but ${firstName} has ${sizesOf(first)}`);
  };
  const start = readStep(first);
  const hasTimes = steps.some(({ time }) => !Number.isNaN(time));
  if (!hasTimes && options.dt === undefined) notes.push(noTimesNote(name));
  const unplaced = piece.grid ? undefined : numberedNodes(space[0]);
  const geometry = options.points === 'none' ? unplaced : first.geometry(at);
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
  steps.forEach((step, n) => store.append(bytesOf(n === 0 ? start : readStep(open(step)))));
  return { ...frame, snapshots: storedSnapshots(store, size, single) };
}
