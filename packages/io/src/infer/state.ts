import { baseName, findVariable, isVector, noSuchArray, type Variable } from '../arrays/variable.js';
import { DataError, quote, quoteAll } from '../error.js';
import { showShape, sizeOf } from '../shape.js';
import { isCoordinate } from './coordinates.js';
import type { Found, Reading } from './reading.js';

const sizeOfVariable = ({ shape }: Variable): number => sizeOf(shape);

/** The option that makes channels of `state`. Names that could not be pasted into a shell are not repeated. */
function variableOption(state: readonly Variable[]): string {
  const keys = state.map(({ key }) => key.replace(/^.*\*\/(?=[^/]*$)/, '')).join(',');
  return `--variable ${/^[\w/,]{1,80}$/.test(keys) ? keys : 'a,b'}`;
}

function choose(name: string, problem: string, candidates: readonly Variable[]): DataError {
  const listed = candidates.slice(0, 12).map(({ key, shape }) => `${quote(key)} ${showShape(shape)}`);
  const more = candidates.length > 12 ? ` and ${candidates.length - 12} more` : '';
  const twins = candidates.filter(({ shape }) => showShape(shape) === showShape(candidates[0].shape));
  const both = twins.length > 1 ? `, or take several as channels, as in ${variableOption(twins)}` : '';
  return new DataError(name, `${problem} ${listed.join(', ')}${more}. Name one with --variable${both}.`);
}

/** The arrays that change with time, less coordinates, and less vectors such as an energy where there are fields. */
function findCandidates({ archive, series }: Reading, clock: Found | undefined): Variable[] {
  const times = clock && sizeOfVariable(clock.variable);
  const others = archive.variables.filter(
    (own) => own !== clock?.variable && sizeOfVariable(own) > 1 && !/_(bnds|bounds)$/.test(own.key),
  );
  const onClock = others.filter(({ dimensions }) => clock && dimensions?.includes(clock.variable.key));
  const timed =
    onClock.length > 0 ? onClock : others.filter(({ shape }) => times === undefined || shape.includes(times));
  // One that does not fit the times is chosen so that the message can say so.
  const pool = timed.length > 0 ? timed : others;
  const largest = pool.reduce((most, own) => Math.max(most, sizeOfVariable(own)), 0);
  if (series && onClock.length === 0) return pool.filter((own) => sizeOfVariable(own) === largest);
  const fields = pool.filter((own) => !isVector(own));
  const free = fields.filter((own) => !isCoordinate(own));
  if (free.some((own) => sizeOfVariable(own) === largest)) return free;
  return fields.length > 0 ? fields.filter((own) => free.includes(own) || sizeOfVariable(own) === largest) : pool;
}

/** The arrays that hold the state, in the order of their channels. */
export function findState(
  reading: Reading,
  clock: Found | undefined,
  columns: readonly string[] | undefined,
): Variable[] {
  const { archive, notes } = reading;
  const { name, variables, format } = archive;
  if (columns) {
    return columns.map((key) => {
      const own = findVariable(archive, key);
      if (own) return own;
      throw noSuchArray(archive, key);
    });
  }
  if (format === 'npy') return [...variables];
  const usual = findVariable(archive, 'u');
  if (usual && format === 'npz' && clock?.variable.key === 't') {
    const alike = variables
      .filter((own) => own !== usual && own !== clock.variable && own.key !== 'band')
      .filter((own) => own.shape.length < 3 || !isCoordinate(own))
      .filter(({ shape }) => showShape(shape) === showShape(usual.shape));
    if (alike.length > 0) {
      notes.push(
        `Only "u" of ${name} is read. To add ${quoteAll(alike.map(({ key }) => key))} as channels, give ${variableOption([usual, ...alike])}.`,
      );
    }
    return [usual];
  }

  let found = findCandidates(reading, clock);
  const [skipped, reason] = [...(archive.unreadable ?? [])].find(([key]) => !archive.texts?.(key)) ?? [];
  if (found.length === 0) {
    throw (
      reason ??
      archive.unreadable?.values().next().value ??
      new DataError(name, `there is no array "u"; the file holds ${quoteAll(variables.map(({ key }) => key))}.`)
    );
  }
  if (reason && !reading.series && found.every(isCoordinate)) {
    // Positions are left over if the state is the entry that cannot be read.
    if (clock && !found[0].shape.includes(sizeOfVariable(clock.variable))) throw reason;
    notes.push(`${quote(skipped!)} of ${name} is not an array of numbers, and is left out.`);
  }
  const [first] = found;
  const areColumns = found.every(
    (own) => isVector(own) && sizeOfVariable(own) === sizeOfVariable(clock?.variable ?? first),
  );
  // Arrays on the same named axes are declared to belong together. Arrays of the same shape may be two answers.
  const shareAxes = found.every(
    ({ dimensions }) => dimensions?.every(Boolean) && String(dimensions) === String(first.dimensions),
  );
  if (found.length > 1 && !areColumns && !shareAxes) {
    const hasTwin = found.some((own) => own !== usual && showShape(own.shape) === showShape(usual?.shape ?? []));
    if (!usual || !found.includes(usual) || hasTwin) throw choose(name, 'the state could be any of', found);
    found = [usual];
  }
  const keys = found.map(({ key }) => key);
  if (
    variables.some((own) => !found.includes(own) && own !== clock?.variable && sizeOfVariable(own) > 1) ||
    (found.length > 1 && !areColumns)
  ) {
    notes.push(`The state is taken from ${quoteAll(keys)} of ${name}.`);
  }
  return found;
}

/** The name of each array as a channel: without its groups, unless that would make two alike. */
export function channelNames(state: readonly Variable[]): string[] {
  const short = state.map(({ key }) => baseName(key));
  return new Set(short).size === short.length ? short : state.map(({ key }) => key);
}
