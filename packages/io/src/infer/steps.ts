import { joinValues, type Values } from '../arrays/items.js';
import {
  baseName,
  pathOf,
  readWhole,
  streamOf,
  unpackedSize,
  type Archive,
  type Variable,
} from '../arrays/variable.js';
import { inOrder } from '../bytes/source.js';
import { arrayName, DataError, quote } from '../error.js';
import { checkUnpacked } from '../limits.js';
import { isTimeName } from '../series/series.js';
import { showShape, sizeOf } from '../shape.js';
import { isCoordinate } from './coordinates.js';
import type { Reading } from './reading.js';

/** An array that may be one time of a quantity. */
interface Step {
  readonly variable: Variable;
  /** Its key with an asterisk for the number. */
  readonly family: string;
  /** The group or array whose name ends in the number, what comes before the number in that name, and the number. */
  readonly path: string;
  readonly word: string;
  readonly digits: string;
  readonly number: number;
}

/** FEniCSx writes the time 0.5 as `0_5`. */
const NUMBERED = /^(\D{0,40}?)(\d{1,20}(?:[._]\d{1,20})?(?:e[+-]?\d{1,3})?)$/;
const STEP_WORD = /^(|t|time|.*step|iter(ation)?|cycle|frame|snap(shot)?)[ _=-]*$/i;
const RUN_WORD = /^(run|case|sample|sim(ulation)?|traj(ectory)?|member|block|rank|level)[ _=-]*$/i;

/** Each way to read a key as a step: one for each name in it that ends in a number. */
function stepsIn(variable: Variable): Step[] {
  const names = variable.key.split('/');
  return names.slice(0, 8).flatMap((name, i) => {
    const [, word, digits] = NUMBERED.exec(name) ?? [];
    if (!digits || RUN_WORD.test(word)) return [];
    const [family, path] = [names.with(i, `${word}*`).join('/'), names.slice(0, i + 1).join('/')];
    return { variable, family, path, word, digits, number: Number(digits.replace('_', '.')) };
  });
}

/** The families of steps, each in numeric order. An array that fits two goes to the longer. */
function findFamilies({ variables, timeOf }: Archive): Step[][] {
  const all = new Map<string, Step[]>();
  for (const step of variables.flatMap(stepsIn)) {
    (all.get(step.family) ?? all.set(step.family, []).get(step.family)!).push(step);
  }
  const taken = new Set<Variable>();
  const families = [...all.values()].filter(
    (steps) =>
      steps.length > 1 &&
      // `u1` and `u2` are more likely components.
      (STEP_WORD.test(steps[0].word) || steps.some(({ digits }) => digits.length > 1) || timeOf!(steps[0].path)),
  );
  return families
    .toSorted((a, b) => b.length - a.length)
    .flatMap((steps) => {
      if (steps.some(({ variable }) => taken.has(variable))) return [];
      for (const { variable } of steps) taken.add(variable);
      return [steps.toSorted((a, b) => a.number - b.number)];
    });
}

/** `u` for the arrays `u/0` or `u_0001`. */
const keyOf = ([{ family }]: readonly Step[]): string => family.replace(/[/ _=-]*\*$/, '') || 'u';

const isPlace = (steps: readonly Step[]): boolean =>
  isCoordinate({ ...steps[0].variable, key: keyOf(steps) }) && sizeOf(steps[0].variable.shape) > 1;

/** Arrays of one shape as one, with time as a new first axis. */
function stack(key: string, parts: readonly Variable[]): Variable {
  const [{ shape, unit, dimensions }] = parts;
  const [size, single] = [sizeOf(shape), parts.every((part) => part.single)];
  const across = (piece: (part: Variable, from: number, count: number) => Values) => (start: number, count: number) => {
    const pieces: Values[] = [];
    for (let at = start; at < start + count;) {
      const length = Math.min(size - (at % size), start + count - at);
      pieces.push(piece(parts[Math.floor(at / size)], at % size, length));
      at += length;
    }
    return joinValues(pieces, single);
  };
  return {
    key,
    shape: [parts.length, ...(size === 1 ? [] : shape)],
    timeAxis: 0,
    ...(dimensions && size > 1 && { dimensions: [undefined, ...dimensions] }),
    unit,
    single,
    read: parts.every(({ read }) => read) ? across((part, from, count) => part.read!(from, count)) : undefined,
    open() {
      let next: (count: number) => Values;
      return inOrder(across((part, from, count) => (from === 0 ? (next = part.open()) : next)(count)));
    },
  };
}

/** The times of steps that come with no array of them: from attributes, or else from their names. */
function clockOf(steps: readonly Step[], { archive, options, notes }: Reading): Variable[] {
  const stated = steps.map(({ variable, path }) => (archive.timeOf!(variable.key) ?? archive.timeOf!(path))?.[0]);
  const hasTimes = stated.some((time) => time !== undefined);
  if (!hasTimes && options.dt !== undefined) return [];
  if (!hasTimes) {
    notes.push(
      `The steps of ${archive.name} state no times, so their numbers are taken for them. Give their spacing with --dt.`,
    );
  }
  const times = Float64Array.from(steps, ({ path, number }, n) => {
    if (!hasTimes || stated[n] !== undefined) return stated[n] ?? number;
    throw new DataError(archive.name, `${quote(path)} has no attribute "time", though other steps do. Add it.`);
  });
  return [{ key: 'time', shape: [times.length], ...streamOf(times, archive.name) }];
}

/** Joins the arrays of a file that has one for each time, such as `step_0001/u` or `u/0`, into one for each quantity. */
export function joinSteps(reading: Reading): Archive {
  const { archive, options, notes } = reading;
  const { name, variables } = archive;
  const families = archive.timeOf ? findFamilies(archive) : [];
  const wanted = pathOf(archive, options.columns?.[0] ?? '');
  // The state's steps are the times, though an energy may be saved more often.
  const sizeOfAll = (steps: readonly Step[]) => steps.length * (isPlace(steps) ? 1 : sizeOf(steps[0].variable.shape));
  const lead =
    families.find((steps) => [keyOf(steps), baseName(keyOf(steps))].includes(wanted)) ??
    families.toSorted((a, b) => sizeOfAll(b) - sizeOfAll(a)).at(0);
  if (!lead) return archive;

  const members = new Set(families.flat().map(({ variable }) => variable));
  const clocks = variables.filter(({ key, shape }) => isTimeName(baseName(key)) && sizeOf(shape) > 1);
  // Numbered arrays that each cover all the times are runs or states.
  const coversTimes = (clock: Variable) =>
    members.has(clock) || (sizeOf(clock.shape) !== lead.length && lead[0].variable.shape.includes(sizeOf(clock.shape)));
  if (clocks.some(coversTimes) || variables.some((own) => own.key === wanted && members.has(own))) return archive;

  const unreadable = new Map(archive.unreadable);
  let compared = 0;
  const joined = families.flatMap((steps) => {
    const [key, parts] = [keyOf(steps), steps.map(({ variable }) => variable)];
    const [first] = parts;
    const odd = parts.find(({ shape }) => showShape(shape) !== showShape(first.shape));
    if (odd) {
      const problem = `${quote(odd.key)} has shape ${showShape(odd.shape)}, but ${quote(first.key)} has ${showShape(first.shape)}.`;
      unreadable.set(key, new DataError(arrayName(name, key), `${problem} Interpolate all times to one grid or mesh.`));
      return [];
    }
    const isInStep = steps.length === lead.length && steps.every(({ number }, n) => number === lead[n].number);
    const isClock = isTimeName(baseName(key)) && sizeOf(first.shape) === 1;
    if (isClock && !isInStep) {
      const byNumber = new Map(steps.map(({ number, variable }) => [number, variable]));
      const timeAt = ({ number, path }: Step): Variable => {
        if (byNumber.has(number)) return byNumber.get(number)!;
        throw new DataError(name, `there is no ${quote(baseName(key))} for ${quote(path)}. Add it.`);
      };
      return stack(key, lead.map(timeAt));
    }
    if (isPlace(steps)) {
      // Coordinates that are saved with every step count once, unless they move.
      checkUnpacked((compared += unpackedSize(first)), archive);
      const [start, end] = [first, parts.at(-1)!].map((own) => readWhole(own, archive).data);
      if (start.every((own, i) => own === end[i])) return { ...first, key };
    }
    if (isInStep) return stack(key, parts);
    notes.push(`${quote(key)} of ${name} is saved at other steps than ${quote(keyOf(lead))}, and is left out.`);
    return [];
  });
  notes.push(
    `The ${lead.length} steps of ${name} are taken to be ${quote(lead[0].path)} to ${quote(lead.at(-1)!.path)}.`,
  );
  const kept = [...joined, ...variables.filter((own) => !members.has(own))];
  const hasClock =
    options.time !== undefined || kept.some(({ key, shape }) => isTimeName(baseName(key)) && sizeOf(shape) > 1);
  return { ...archive, unreadable, variables: hasClock ? kept : [...kept, ...clockOf(lead, reading)] };
}
