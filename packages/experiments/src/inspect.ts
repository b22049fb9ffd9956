import { open, stat } from 'node:fs/promises';
import { notesOf, type Geometry, type ReadOptions, type Split } from '@pnode/io';
import { readBytes, surveyData, type Survey } from '@pnode/io/node';
import type { FieldInfo, SurrogateInfo } from '@pnode/model';
import { about } from './about.js';

export type { ReadOptions } from '@pnode/io';

type Range = readonly [low: number, high: number];

/** A quantity and the values that it takes. */
export interface Span {
  readonly name: string;
  readonly range: Range;
  readonly unit?: string;
}

/** A geometry without its arrays. A grid's `axes` run from their first position to their last. */
export interface GeometrySummary {
  readonly kind: Geometry['kind'];
  readonly axes: readonly Span[];
  readonly points?: number;
  readonly cells?: number;
  readonly at?: 'points' | 'cells';
}

export interface RunSummary {
  readonly name: string;
  readonly shape: readonly number[];
  readonly times: Range;
  readonly min: number;
  readonly max: number;
  readonly mu: Readonly<Record<string, number>>;
  readonly split?: Split;
}

/** `shape` is that of the first run. The other figures cover them all. */
export interface DataSummary extends Pick<RunSummary, 'shape' | 'times' | 'min' | 'max'> {
  readonly kind: 'data';
  readonly timeUnit?: string;
  readonly channels: readonly Span[];
  readonly parameters: readonly Span[];
  readonly geometry?: GeometrySummary;
  readonly runs: readonly RunSummary[];
  /** What was inferred about any of the runs. */
  readonly notes: readonly string[];
}

export interface SurrogateSummary extends Omit<SurrogateInfo, 'geometry' | 'solver'> {
  readonly kind: 'surrogate';
  readonly latent: number;
  readonly members: number;
  readonly geometry?: GeometrySummary;
}

export interface FieldSummary extends Omit<FieldInfo, 'method'> {
  readonly kind: 'field';
  readonly members: number;
}

const cover = (ranges: readonly Range[]): Range =>
  ranges.reduce(([low, high], [from, to]) => [Math.min(low, from), Math.max(high, to)]);

function summarizeGeometry(geometry: Geometry | undefined): GeometrySummary | undefined {
  if (geometry?.kind !== 'mesh') {
    const axes = geometry?.axes.map(({ name, values, unit }): Span => ({
      name,
      range: [values[0], values.at(-1)!],
      unit,
    }));
    return axes && { kind: 'grid', axes };
  }
  const { dimension, points, cells, at, unit } = geometry;
  const axes = ['x', 'y', 'z'].slice(0, dimension).map((name, axis): Span => {
    const own = points.filter((_, i) => i % dimension === axis);
    return { name, range: [own.reduce((a, b) => Math.min(a, b)), own.reduce((a, b) => Math.max(a, b))], unit };
  });
  return { kind: 'mesh', axes, points: points.length / dimension, cells: cells?.types.length, at };
}

function summarizeData(surveys: readonly Survey[]): DataSummary {
  const runs = surveys.map(({ name, shape, t, ranges, mu, split }): RunSummary => {
    const [min, max] = cover(ranges);
    return { name, shape, times: [t[0], t.at(-1)!], min, max, mu, split };
  });
  const [{ shape, channels, units, geometry, mu, ranges }] = surveys;
  const [min, max] = cover(runs.map((run) => [run.min, run.max]));
  const span = (name: string, own: readonly Range[], known: Readonly<Record<string, string>> = {}): Span => ({
    name,
    range: cover(own),
    unit: Object.hasOwn(known, name) ? known[name] : undefined,
  });
  return {
    kind: 'data',
    shape,
    times: cover(runs.map((run) => run.times)),
    min,
    max,
    timeUnit: units?.time,
    channels: ranges.map((_, i) =>
      span(
        channels?.[i] ?? String(i),
        surveys.map((run) => run.ranges[i]),
        units?.channels,
      ),
    ),
    parameters: Object.keys(mu).map((name) =>
      span(
        name,
        runs.map((run) => [run.mu[name], run.mu[name]]),
        units?.parameters,
      ),
    ),
    geometry: summarizeGeometry(geometry),
    runs,
    notes: notesOf(surveys),
  };
}

async function summarizeModel(path: string): Promise<SurrogateSummary | FieldSummary> {
  const { latentSizeOf, loadModel, membersOf } = await import('@pnode/model');
  const bytes = await readBytes(path);
  const model = await about(path, () => loadModel(bytes));
  model.dispose();
  if (model.kind === 'field') {
    const { method: _, ...info } = model.info;
    return { kind: 'field', members: model.members.length, ...info };
  }
  const { solver: _, geometry, ...info } = model.info;
  const [latent, members] = [latentSizeOf(model.parts), membersOf(model.parts).length];
  return { kind: 'surrogate', latent, members, geometry: summarizeGeometry(geometry), ...info };
}

/** A model file starts with the length of its JSON header, in eight bytes. */
async function isModel(path: string): Promise<boolean> {
  if (!(await stat(path).catch(() => undefined))?.isFile()) return false;
  if (path.endsWith('.pnode')) return true;
  const handle = await open(path).catch(() => undefined);
  const start = await handle?.read(Buffer.alloc(9), 0, 9).finally(() => handle.close());
  return start?.buffer.toString('latin1', 4) === '\0\0\0\0{';
}

/** Summarizes a data file, a folder of runs or a model. Every value of the data is read and checked, in bounded memory. */
export async function inspectFile(
  path: string,
  options: ReadOptions = {},
): Promise<DataSummary | SurrogateSummary | FieldSummary> {
  return (await isModel(path)) ? summarizeModel(path) : summarizeData(await surveyData(path, options));
}
