import { baseName, isVector, type Variable } from '../arrays/variable.js';
import { DataError } from '../error.js';
import { numberedNodes, type Axis, type Geometry, type Mesh } from '../geometry.js';
import { checkSize } from '../limits.js';
import { isTimeName } from '../series/series.js';
import { showShape, sizeOf } from '../shape.js';
import { atFirstTime, findMesh, letterOf, readLine, sparseAxis } from './coordinates.js';
import { titleOf, type Found, type Reading } from './reading.js';

/** More unnamed entries than these are cells, not channels: in a run's `u` or a matrix; in any other array; in front. */
export const MOST_STATES = 64;
const [MOST_CHANNELS, MOST_LEADING] = [16, 4];

/** An axis of the state's array, while its role is worked out. */
interface Slot {
  readonly axis: number;
  readonly length: number;
  /** A letter of `--axes`, or `s` for space that has no letter. */
  role?: string;
  line?: Axis;
  /** Whether only convention gave it its line, since another axis is as long. */
  isTied?: boolean;
}

/** What the axes of an array are. */
export interface Layout {
  /** Its axes as a run has them: time, space, then any others. */
  readonly order: readonly number[];
  readonly times: number;
  readonly space: readonly number[];
  readonly channels: number;
  readonly geometry?: Geometry;
}

/** What is known beside the array itself. */
export interface Setting {
  readonly clock?: Found;
  /** The arrays that might be coordinates. */
  readonly others: readonly Variable[];
  /** How many channels the file names. */
  readonly named?: number;
  /** Whether the array is laid out as documented for a run, which settles every tie. */
  readonly standard: boolean;
  /** Whether other arrays are channels too. */
  readonly several: boolean;
}

function roleOfName(dimension: string, clock: Found | undefined): string | undefined {
  const name = baseName(dimension);
  if (dimension === clock?.variable.key || (!clock && isTimeName(name))) return 't';
  if (/^n?_?(channel|component|comp|variable|var|species|state|field)s?$/i.test(name)) return 'c';
  if (/^n?_?(node|point|cell|vertex|vertice|face|element)s?$/i.test(name)) return 'n';
  return letterOf(name.replace(/^n_?/, ''));
}

function findTimeAxis(
  reading: Reading,
  variable: Variable,
  slots: readonly Slot[],
  { clock, standard }: Setting,
): Slot {
  const { archive, options, series, notes } = reading;
  const { shape } = variable;
  const times = clock && sizeOf(clock.variable.shape);
  const refuse = (problem: string): never => {
    const title = titleOf(archive, variable);
    throw new DataError(archive.name, `${title} has shape ${showShape(shape)}, and ${problem}`);
  };
  const remedy = 'Say which axis is time with --time-axis, or name them all with --axes.';
  const declared = options.timeAxis ?? slots.find(({ role }) => role === 't')?.axis ?? variable.timeAxis;
  if (declared !== undefined) {
    const slot = slots[declared] ?? refuse(`there is no axis ${declared}. ${remedy}`);
    return times === undefined || slot.length === times
      ? slot
      : refuse(`axis ${declared} cannot hold ${times} times. ${remedy}`);
  }
  if (standard || (times === 1 && shape[0] === 1)) return slots[0];

  const open = slots.filter(({ role }) => !role);
  const longest = Math.max(...open.map(({ length }) => length));
  const isNarrow = sizeOf(shape) / longest <= MOST_CHANNELS;
  let candidates = open.filter(({ length }) => length === (times ?? longest));
  if (times === undefined && !isNarrow) {
    // MATLAB's users put time last as often as first.
    candidates = series || archive.format === 'mat' ? open : open.slice(0, 1);
  } else if (times === undefined && !series && !isVector(variable) && !candidates.includes(open[0])) {
    // A few long rows are as likely to be snapshots as states.
    candidates = open;
  }
  if (candidates.length === 0)
    refuse(`none of its axes could hold ${times ?? 'the'} times. Save one time for each snapshot.`);
  if (candidates.length > 1) {
    const axes = `axes ${candidates.map(({ axis }) => axis).join(' and ')}`;
    refuse(
      times === undefined
        ? `there are no times to tell ${axes} apart. ${remedy}`
        : `${axes} could each hold ${times} times. ${remedy}`,
    );
  }
  const [{ axis, length }] = candidates;
  if (axis > 0 || (times === undefined && !isNarrow)) {
    notes.push(
      `Axis ${axis} of ${archive.name}, of length ${length}, is taken to be time; --time-axis says otherwise.`,
    );
  }
  return candidates[0];
}

/** Gives x, y and z to the axes that are as long. Among equals, x is the last and y the one before. */
function claimLines(reading: Reading, slots: readonly Slot[], others: readonly Variable[]): void {
  const lengths = slots.map(({ length }) => length);
  const lines = ['x', 'y', 'z'].flatMap((letter) => {
    if (slots.some(({ role, line }) => role === letter && line)) return [];
    const own = others.filter(({ key }) => letterOf(key) === letter);
    const found = own.slice(0, 4).flatMap((variable) => {
      const line = readLine(reading, variable, lengths);
      if (!line) return [];
      const axis = line.axis ?? sparseAxis(reading, variable, others);
      return { ...line, axis: lengths[axis ?? -1] === line.values.length ? axis : undefined };
    });
    // `X` from meshgrid shows its axis, and `x` beside it does not.
    const line = found.find(({ axis }) => axis !== undefined) ?? found.at(0);
    return line ? [{ letter, line }] : [];
  });
  for (const [i, { letter, line }] of lines.entries()) {
    const { axis, ...positions } = line;
    const { length } = line.values;
    const declared = slots.filter(({ role }) => role === letter);
    const open = declared.length > 0 ? declared : slots.filter(({ role }, at) => !role && at === (axis ?? at));
    const matches = open.filter((slot) => slot.length === length);
    const rivals = lines.slice(i).filter((own) => own.line.values.length === length).length;
    if (matches.length > rivals && matches.at(-1) === slots.at(-1) && length <= MOST_CHANNELS) matches.pop();
    if (matches.length > 0)
      Object.assign(matches.at(-1)!, { role: letter, line: positions, isTied: matches.length > 1 });
  }
}

function claimMesh(
  reading: Reading,
  variable: Variable,
  slots: readonly Slot[],
  others: readonly Variable[],
): Mesh | undefined {
  const declared = slots.filter(({ role }) => role === 'n');
  const open = declared.length > 0 ? declared : slots.filter(({ role }) => !role);
  // A mesh has one axis of space, so at most its channels lie beside it.
  const isPlausible = slots.filter(({ length }) => length > 1).length <= 2 && !slots.some(({ line }) => line);
  if (!isPlausible && reading.options.points === undefined) return undefined;
  const atCells = reading.archive.format === 'npz' && variable.dimensions?.[1] === 'cell';
  const mesh = findMesh(
    reading,
    others,
    open.map(({ length }) => length),
    atCells,
  );
  const count = mesh && (mesh.at === 'cells' ? mesh.cells!.types.length : mesh.points.length / mesh.dimension);
  const slot = open.find(({ length }) => length === count);
  if (slot) slot.role = 'n';
  return slot && mesh;
}

function findChannelAxis(
  { series }: Reading,
  slots: readonly Slot[],
  { standard, several }: Setting,
): Slot | undefined {
  const open = slots.filter(({ role }) => !role);
  const last = slots.at(-1);
  const most = series
    ? MOST_CHANNELS
    : several
      ? MOST_LEADING
      : standard || slots.length === 1
        ? MOST_STATES
        : MOST_CHANNELS;
  const lone = open.find((slot) => slot === last && slot.length === 1);
  if (slots.some(({ role }) => role === 'n')) return open.find(({ length }) => length > 1) ?? lone;
  if (open.length < slots.length) {
    return open.findLast((slot) => slot.length > 1 && slot.length <= (slot === last ? most : MOST_CHANNELS)) ?? lone;
  }
  if (last && last.length <= most) return last;
  return !series && slots.length > 1 && slots[0].length <= MOST_LEADING ? slots[0] : undefined;
}

/** Works out what each axis of `variable` is: from options, then names, then lengths. A guess leaves a note. */
export function findLayout(reading: Reading, variable: Variable, setting: Setting): Layout {
  const { archive, options, series, notes } = reading;
  const { clock, others, named, standard } = setting;
  const { shape } = variable;
  const [title, dimensions] = [titleOf(archive, variable), variable.dimensions ?? []];
  if (options.axes !== undefined && options.axes.length !== shape.length) {
    throw new DataError(
      archive.name,
      `${title} has shape ${showShape(shape)}, so --axes needs ${shape.length} letters, not "${options.axes}".`,
    );
  }
  const wantsPlaces = options.points !== 'none';
  const all = shape.map((length, axis): Slot => {
    const dimension = dimensions[axis];
    const role = options.axes?.[axis] ?? (dimension ? roleOfName(dimension, clock) : undefined);
    const scale = others.find((own) => own.key === dimension && isVector(own));
    const line =
      scale && wantsPlaces && !['t', 'c', 'n'].includes(role ?? '') ? readLine(reading, scale, [length]) : undefined;
    if (!line) return { axis, length, role };
    const { axis: _, ...positions } = line;
    return { axis, length, role: role ?? 's', line: positions };
  });
  const time = findTimeAxis(reading, variable, all, setting);
  const slots = all.filter((slot) => slot !== time);
  const having = (role: string | undefined) => slots.filter((slot) => slot.role === role);

  const labelled = having('c').length === 0 ? having(undefined).findLast(({ length }) => length === named) : undefined;
  if (labelled) labelled.role = 'c';
  const sought = series || !wantsPlaces ? [] : others;
  const mesh = wantsPlaces ? claimMesh(reading, variable, slots, sought) : undefined;
  if (!mesh)
    claimLines(
      reading,
      slots,
      sought.map((own) => atFirstTime(own, variable, time.axis)),
    );
  const isGuess = having(undefined).some(({ length }) => length > 1);
  const channel = having('c').at(-1) ?? (named === 1 ? undefined : findChannelAxis(reading, slots, setting));

  // Beside axes that are known to be space, one of length 1 is a slice of no interest.
  const isKnown = !standard && slots.some(({ role, length }) => role && role !== 'c' && length > 1);
  const space = slots.filter((slot) => slot !== channel && !(isKnown && slot.length === 1));
  if (!standard && space.every(({ role }) => /^[xyz]$/.test(role ?? '')))
    space.sort((a, b) => b.role!.localeCompare(a.role!));
  const order = [time, ...space, ...slots.filter((slot) => !space.includes(slot))].map(({ axis }) => axis);
  const [lengths, channels] = [space.map(({ length }) => length), channel?.length ?? 1];

  checkSize(lengths, archive.name);
  const lines = space.flatMap(({ line }) => line ?? []);
  const grid: Geometry | undefined =
    lines.length > 0 && lines.length === space.length ? { kind: 'grid', axes: lines } : undefined;
  const geometry = mesh ?? (space.length === 1 && space[0].role === 'n' ? numberedNodes(lengths[0]) : grid);
  const isTie = space.some(({ isTied }) => isTied) && space.length > 1;
  const isPlain = standard && channel === slots.at(-1) && (channels <= MOST_CHANNELS || space.length === 0);
  const rival = slots.find(({ length }) => length === time.length && length > 1);
  if (rival && standard && !isPlain && time.role !== 't' && options.timeAxis === undefined) {
    notes.push(
      `Axis 0 of ${archive.name} is taken to be time, though axis ${rival.axis} is as long; --time-axis says otherwise.`,
    );
  }
  if (!series && (isTie || (!isPlain && isGuess && (slots.length > 1 || !channel)))) {
    const letters = all.map((slot) => {
      if (slot === time || slot === channel) return slot === time ? 't' : 'c';
      return slot.role && slot.role !== 's'
        ? slot.role
        : (['x', 'y', 'z'][space.length - 1 - space.indexOf(slot)] ?? 'z');
    });
    notes.push(
      `The axes ${showShape(shape)} of ${archive.name} are taken to be "${letters.join('')}"; --axes says otherwise.`,
    );
  }
  return { order, times: time.length, space: lengths, channels, geometry };
}
