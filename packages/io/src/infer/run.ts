import { interleave } from '../arrays/permute.js';
import { snapshotsOf, type Snapshots } from '../arrays/snapshots.js';
import { findVariable, isVector, readWhole, unpackedSize, type Archive } from '../arrays/variable.js';
import { DataError, quote, quoteAll } from '../error.js';
import type { Host } from '../host.js';
import { checkSize, checkUnpacked } from '../limits.js';
import { checkFrame, unitsOf, type OpenRun } from '../run.js';
import { showShape, sizeOf } from '../shape.js';
import { findLayout } from './layout.js';
import type { Reading } from './reading.js';
import { channelNames, findState } from './state.js';
import { findClock, readTimes } from './times.js';

/** The parameters that `encodeRun` stores, each with its unit. */
function readParameters(archive: Archive): { name: string; value: number; unit?: string }[] {
  const names = archive.texts?.('mu_names');
  const stored = names && findVariable(archive, 'mu');
  if (!stored) return [];
  const [{ data }, units] = [readWhole(stored, archive), archive.texts?.('mu_units')];
  if (names.length !== data.length) {
    throw new DataError(archive.name, `"mu_names" has ${names.length} names where ${data.length} are expected.`);
  }
  return names.map((name, i) => ({ name, value: data[i], unit: units?.[i] }));
}

function sideBySide(parts: readonly Snapshots[], widths: readonly number[]): Snapshots {
  if (parts.length === 1) return parts[0];
  return (from, count) => interleave(parts.map((read, i) => ({ values: read(from, count), channels: widths[i] })));
}

function keepChannels(run: OpenRun, channels: readonly string[]): OpenRun {
  const all = run.channels!;
  return {
    ...run,
    channels,
    shape: run.shape.with(-1, channels.length),
    snapshots(from, count) {
      const values = run.snapshots(from, count);
      return interleave(channels.map((own) => ({ values, channels: all.length, first: all.indexOf(own), width: 1 })));
    },
  };
}

/** Finds one run among named arrays. Of the state, only what cannot be read in place is read now. */
export function runOfArchive(reading: Reading, host: Host): OpenRun {
  const { archive, options, series, notes } = reading;
  const { name, format } = archive;
  const clock = findClock(reading);
  const listed = archive.texts?.('channels');
  const picked = listed && options.columns?.every((own) => listed.includes(own)) ? options.columns : undefined;
  const unknown = picked
    ? undefined
    : options.columns?.find((own) => !findVariable(archive, own) && !listed?.includes(own));
  if (listed && unknown !== undefined) {
    throw new DataError(name, `there is no column ${quote(unknown)}; the run names ${quoteAll(listed)}.`);
  }
  const state = findState(reading, clock, picked ? undefined : options.columns);
  const [first, several] = [state[0], state.length > 1];
  checkUnpacked(
    state.reduce((sum, own) => sum + unpackedSize(own), 0),
    archive,
  );
  const empty = state.find(({ shape }) => shape.length === 0 || shape.includes(0));
  if (empty)
    throw new DataError(name, `${quote(empty.key)} has shape ${showShape(empty.shape)}, so it holds no values.`);

  const parameters = readParameters(archive);
  const labels = several || (options.columns && !picked && first.key !== 'u') ? undefined : listed;
  const standard =
    format === 'npz' &&
    first.key === 'u' &&
    clock?.variable.key === 't' &&
    first.shape[0] === sizeOf(clock.variable.shape) &&
    options.axes === undefined &&
    (!series || listed !== undefined || parameters.length > 0);
  const others = archive.variables.filter((own) => !state.includes(own) && own !== clock?.variable);
  const setting = { clock, others, named: labels?.length, standard, several };
  const layouts = state.map((own, i) => findLayout(i === 0 ? reading : { ...reading, notes: [] }, own, setting));
  const [{ times, space: cells, geometry }] = layouts;
  // MATLAB gives a vector two axes.
  const areColumns = !standard && state.every((own) => isVector(own) && sizeOf(own.shape) === times);
  const frames = layouts.map((own) => showShape([own.times, ...(areColumns ? [] : own.space)]));
  const odd = frames.findIndex((own) => own !== frames[0]);
  if (odd >= 0) {
    throw new DataError(
      name,
      `${quote(first.key)} is read as ${frames[0]} and ${quote(state[odd].key)} as ${frames[odd]}, so they cannot be ` +
        'channels of one state. Choose others with --variable, or name their axes with --axes.',
    );
  }
  const shape = [times, ...(areColumns ? [] : cells), layouts.reduce((sum, own) => sum + own.channels, 0)];
  checkSize(shape.slice(1), name);

  const isNamed = several || (series ? areColumns : format !== 'npy' && first.key !== 'u' && shape.at(-1) === 1);
  const own = channelNames(state).flatMap((key, i) =>
    Array.from({ length: isNamed || state[i].unit ? layouts[i].channels : 0 }, (_, k): [string, string | undefined] => [
      layouts[i].channels === 1 ? key : `${key}_${k}`,
      state[i].unit,
    ]),
  );
  const listedUnits = labels && archive.texts?.('channel_units');
  const channels = labels?.map((label, i) => [label, listedUnits?.[i] ?? first.unit] as const) ?? own;
  const frame = {
    name,
    mu: Object.fromEntries(parameters.map((parameter) => [parameter.name, parameter.value])),
    t: readTimes(reading, clock, times),
    shape,
    ...(channels.length > 0 && { channels: channels.map(([label]) => label) }),
    ...(geometry && !areColumns && { geometry }),
    ...unitsOf(
      clock?.variable.unit,
      channels,
      parameters.map((parameter) => [parameter.name, parameter.unit]),
    ),
    ...(notes.length > 0 && { notes }),
  };
  checkFrame(frame, name);

  const parts = state.map((variable, i) => snapshotsOf(variable, layouts[i].order, host));
  const run = {
    ...frame,
    snapshots: sideBySide(
      parts,
      layouts.map((layout) => layout.channels),
    ),
  };
  return picked ? keepChannels(run, picked) : run;
}
