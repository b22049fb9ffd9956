import { baseName, findVariable, isVector, readWhole, type Variable } from '../arrays/variable.js';
import { DataError, quote } from '../error.js';
import { checkSize } from '../limits.js';
import { isTimeName, noTimesNote } from '../series/series.js';
import { showShape, sizeOf } from '../shape.js';
import { findNamed, titleOf, type Found, type Reading } from './reading.js';

/** Names that are taken for time only beside a field, since a series might have a state of that name. */
const LOOSE_NAME = /^(t|tt|ts|t_?(vec|eval|star|out|val(ue)?s|grid|data|steps?)|time_?\w+|\w+_times?)$/i;

const isClock = ({ key, unit }: Variable): boolean => isTimeName(baseName(key)) || / since \d/.test(unit ?? '');

/** For `run_3.npy`: `run_3_t.npy`, `run_t.npy`, `t.npy`, and the same with `time` and `times`. */
function siblingNames(path: string): string[] {
  const stem = `${path.replace(/^.*[\\/]|\.\w+$/g, '')}_`;
  const prefixes = [...Array.from(stem.matchAll(/[_.-]/g), ({ index }) => stem.slice(0, index + 1)).toReversed(), ''];
  return prefixes.flatMap((prefix) => ['t', 'time', 'times'].map((word) => `${prefix}${word}.npy`));
}

function guessClock({ archive, options, series, notes, beside }: Reading): Found | undefined {
  const { variables, format, name } = archive;
  const usual = findVariable(archive, 't');
  if (usual && findVariable(archive, 'u') && format === 'npz') return { variable: usual, archive };
  // `tspan` may be just the two ends of `t`.
  const [named] = variables
    .filter(isClock)
    .toSorted((a, b) => Number(isVector(b)) - Number(isVector(a)) || sizeOf(b.shape) - sizeOf(a.shape));
  if (named) return { variable: named, archive };
  if (series || options.dt !== undefined) return undefined;
  for (const [key, reason] of archive.unreadable ?? []) if (isTimeName(baseName(key))) throw reason;

  const fits = (own: Variable) =>
    isVector(own) &&
    sizeOf(own.shape) > 1 &&
    variables.some((field) => !isVector(field) && field.shape.includes(sizeOf(own.shape)));
  const loose = variables.filter((own) => LOOSE_NAME.test(baseName(own.key)) && fits(own));
  if (loose.length === 1) {
    notes.push(`The times are taken from ${quote(loose[0].key)} of ${name}.`);
    return { variable: loose[0], archive };
  }
  for (const path of format === 'npy' ? siblingNames(name) : []) {
    const other = beside(path);
    if (!other || !fits(other.variables[0])) continue;
    notes.push(`The times of ${name} are taken from ${other.name}.`);
    return { variable: other.variables[0], archive: other };
  }
  return undefined;
}

/** The vector of times, if there is one. */
export function findClock(reading: Reading): Found | undefined {
  const { time } = reading.options;
  const clock = time === undefined ? guessClock(reading) : findNamed(reading, time, isClock);
  if (!clock || isVector(clock.variable)) return clock;
  const { archive, variable } = clock;
  throw new DataError(
    archive.name,
    `${titleOf(archive, variable)} has shape ${showShape(variable.shape)}, but the times must be a vector with one ` +
      'for each snapshot. Name them with --time.',
  );
}

/** The clock's times, or else `count` even ones from 0. */
export function readTimes(
  { archive, options, series, notes }: Reading,
  clock: Found | undefined,
  count: number,
): Float64Array {
  if (clock) return Float64Array.from(readWhole(clock.variable, clock.archive).data);
  const stored = series ? undefined : archive.variables.find(({ key, shape }) => key === 'dt' && sizeOf(shape) === 1);
  const step = options.dt ?? (stored ? readWhole(stored, archive).data[0] : 1);
  if (options.dt === undefined) {
    notes.push(
      stored ? `The times of ${archive.name} are taken to be "dt", ${step}, apart.` : noTimesNote(archive.name),
    );
  }
  checkSize([count], archive.name);
  return new Float64Array(count).map((_, i) => i * step);
}
