import type { Archive } from './arrays/variable.js';
import { headOf, sourceOf, textOf, type Source } from './bytes/source.js';
import { DataError } from './error.js';
import { IN_MEMORY, type Host } from './host.js';
import { findMesh } from './infer/coordinates.js';
import { withinGroup, type Reading } from './infer/reading.js';
import { runOfArchive } from './infer/run.js';
import { joinSteps } from './infer/steps.js';
import { openMat } from './matlab/mat.js';
import { optionsForSolution } from './matlab/solution.js';
import { openNetcdf } from './netcdf/classic.js';
import { openNpy } from './numpy/npy.js';
import { openNpz } from './numpy/npz.js';
import { checkReadOptions, type ReadOptions } from './options.js';
import { loadRun, type NamedRun, type OpenRun } from './run.js';
import { checkSpacing } from './series/series.js';
import { openColumns, openTableRun } from './table/run.js';

const ARCHIVES = { npz: openNpz, npy: openNpy, mat: openMat, netcdf: openNetcdf };
export type Format = keyof typeof ARCHIVES | 'hdf5' | 'vtk' | 'table';

/** HDF5's signature may follow a block of the user's own, as it does MATLAB's header. */
const HDF5_STARTS = [0, 512, 1024, 2048, 4096];
const BY_ENDING: readonly (readonly [RegExp, Format])[] = [
  [/\.npz$/i, 'npz'],
  [/\.npy$/i, 'npy'],
  [/\.mat$/i, 'mat'],
  [/\.(h5|hdf5?|he5|nc4?|cdf)$/i, 'hdf5'],
  [/\.(pvd|vt[iurpskm]|pvt[iurps])$/i, 'vtk'],
];

/** A file's format: by its first bytes, or else by its name, so that the right reader says what is wrong with it. */
export function formatOf(source: Source): Format {
  if (source.size === 0) throw new DataError(source.name, 'the file is empty.');
  const head = headOf(source, 4104);
  const has = (at: number, mark: string) => String.fromCharCode(...head.subarray(at, at + mark.length)) === mark;
  if (has(0, 'PK\x03\x04')) return 'npz';
  if (has(0, '\x93NUMPY')) return 'npy';
  if (has(0, 'CDF') && [1, 2, 5].includes(head[3])) return 'netcdf';
  if (HDF5_STARTS.some((at) => has(at, '\x89HDF\r\n\x1a\n'))) return 'hdf5';
  if (has(124, '\0\x01IM') || has(124, '\x01\0MI')) return 'mat';
  if (textOf(head).includes('<VTKFile')) return 'vtk';
  return BY_ENDING.find(([ending]) => ending.test(source.name))?.[1] ?? 'table';
}

/** How a file is to be read. */
export interface Request {
  readonly options: ReadOptions;
  readonly host: Host;
  /** Whether as a time series rather than as a run. */
  readonly series?: boolean;
}

function openArchive(source: Source, format: Format, host: Host, remedy: string): Archive {
  if (format === 'table') return openColumns(source);
  if (format !== 'hdf5' && format !== 'vtk') return ARCHIVES[format](source, host.keep);
  throw new DataError(source.name, `this is ${format === 'vtk' ? 'a VTK' : 'an HDF5'} file. ${remedy}`);
}

function readingOf(archive: Archive, { options, host, series = false }: Request): Reading {
  const beside = (path: string, gave?: boolean) => {
    const other = host.beside(archive.name, path, gave);
    return (
      other && openArchive(other, formatOf(other), host, 'Give times and points in an .npy, .npz, .mat or .csv file.')
    );
  };
  return { archive, options, series, notes: [], beside };
}

function runOf(archive: Archive, request: Request): OpenRun {
  const reading = readingOf(archive, request);
  const joined = { ...reading, archive: joinSteps(reading), options: optionsForSolution(reading) };
  return runOfArchive({ ...joined, archive: withinGroup(joined) }, request.host);
}

function tableRun(source: Source, request: Request): OpenRun {
  const { options, host } = request;
  const reading = readingOf({ name: source.name, size: source.size, format: 'npy', variables: [] }, request);
  const hasPoints = options.points !== undefined && options.points !== 'none';
  return openTableRun(source, options, host, (nodes) =>
    hasPoints ? findMesh(reading, [], [nodes], false) : undefined,
  );
}

function spaced(run: OpenRun, { options }: Request): OpenRun {
  checkSpacing(run, options.dt);
  return run;
}

/** Opens a run in any format whose reader is always loaded. */
export function openRunNow(source: Source, request: Request): OpenRun {
  const format = formatOf(source);
  if (format === 'table') return spaced(tableRun(source, request), request);
  const archive = openArchive(
    source,
    format,
    request.host,
    'Its reader loads on demand, so use decodeRuns, readRun or readSeries.',
  );
  return spaced(runOf(archive, request), request);
}

/** Opens a run in any format. */
export async function openRun(source: Source, request: Request): Promise<OpenRun> {
  const { options, host } = request;
  switch (formatOf(source)) {
    case 'hdf5': {
      const { openHdf5 } = await import('./hdf5/archive.js');
      return spaced(runOf(openHdf5(source, await host.hdf5()), request), request);
    }
    case 'vtk':
      return spaced((await import('./vtk/series.js')).openVtk(source, options, host), request);
    default:
      return openRunNow(source, request);
  }
}

/**
 * Reads and checks a run from an `.npz`, `.npy`, table, MAT file of format 5 or classic NetCDF file; `decodeRuns` reads
 * the other formats too. Without stored parameters `mu` is empty. The result shares no memory with `bytes`, and carries
 * `name`, the file's name in messages.
 */
export function decodeRun(bytes: Uint8Array, name = 'run', options: ReadOptions = {}): NamedRun {
  checkReadOptions('decodeRun', options);
  return loadRun(openRunNow(sourceOf(bytes, name), { options, host: IN_MEMORY }));
}
