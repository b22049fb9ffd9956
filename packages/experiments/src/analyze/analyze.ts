import { resolve } from 'node:path';
import { checkOptions, checkWhole } from '@pnode/engine';
import { DataError } from '@pnode/io';
import { writeBytes } from '@pnode/io/node';
import { writeCsv } from '../csv.js';
import { about } from '../about.js';
import { choose } from '../choose.js';
import { checkOutput } from '../output.js';
import { Context } from './context.js';
import { explain } from './explain.js';
import { TOOLS, type AnalyzeOptions, type ToolEntry, type ToolName } from './options.js';
import type { Report, Table } from './report.js';
import { loadSubject } from './subject.js';
import { basins } from './tools/basins.js';
import { bifurcations } from './tools/bifurcations.js';
import { doublings } from './tools/doublings.js';
import { errors } from './tools/errors.js';
import { fixedPoints } from './tools/fixed-points.js';
import { latent } from './tools/latent.js';
import { lyapunov } from './tools/lyapunov.js';
import { orbitDiagram } from './tools/orbit-diagram.js';
import { periodicOrbit } from './tools/periodic-orbit.js';
import { response } from './tools/response.js';
import { returnMap } from './tools/return-map.js';
import { section } from './tools/section.js';
import { separation } from './tools/separation.js';
import { spectrum } from './tools/spectrum.js';
import { trajectory } from './tools/trajectory.js';

export type { AnalyzeOptions, NamedSpan, ToolName } from './options.js';
export type { Cell, Table } from './report.js';
export { loadSubject, type Subject } from './subject.js';
export { systemOfProblem, systemsOfModel } from './systems.js';

const RUNNERS: Record<ToolName, (context: Context) => Report | Promise<Report>> = {
  trajectory,
  'fixed-points': fixedPoints,
  lyapunov,
  separation,
  section,
  'return-map': returnMap,
  spectrum,
  response,
  'orbit-diagram': orbitDiagram,
  bifurcations,
  'periodic-orbit': periodicOrbit,
  doublings,
  basins,
  errors,
  latent,
};

export interface Analysis {
  /** What the tool's function in @pnode/phase gives, as plain data. */
  readonly result: object;
  /** Its few numbers that a person reads. */
  readonly summary: Table;
  /** Sentences on what to be careful of. */
  readonly notes: readonly string[];
  readonly files: readonly string[];
}

async function checkFiles(source: string, { csv, figure, truth = source }: AnalyzeOptions): Promise<string[]> {
  if (figure !== undefined && !/\.svg$/i.test(figure))
    throw new DataError(figure, 'a figure is SVG. Give a name that ends in .svg.');
  const files = [csv, figure].filter((path) => path !== undefined);
  if (new Set(files.map((path) => resolve(path))).size < files.length)
    throw new DataError(files[0], 'is named for both outputs. Give each its own file.');
  for (const path of files) await checkOutput(path, [source, truth]);
  return files;
}

/**
 * Runs one phase-space tool on a learned field's file, a built-in problem, or a module whose default export is a system
 * or a problem. Sweeps and ensembles use all cores, and give the same numbers on any count of them.
 */
export async function analyze(tool: ToolName, source: string, options: AnalyzeOptions = {}): Promise<Analysis> {
  const { options: optional, required = [] } = choose<ToolEntry>('analysis', TOOLS, tool);
  checkOptions(`analyze ${tool}`, options, [...required, ...optional, 'set', 'csv', 'figure', 'threads', 'onProgress']);
  const missing = required.find((name) => options[name] === undefined);
  if (missing) throw new TypeError(`analyze ${tool}: the option "${missing}" is required.`);
  const { csv, figure, threads = 1, vary, set = {} } = options;
  checkWhole('analyze', 'threads', threads);
  if (vary && Object.hasOwn(set, vary.name)) throw new TypeError(`"${vary.name}" is both set and varied. Remove one.`);
  const files = await checkFiles(source, options);

  const report = await about(source, async () => {
    try {
      return await RUNNERS[tool](new Context(source, await loadSubject(source, options), options));
    } catch (error) {
      throw explain(error);
    }
  });
  if (csv !== undefined) await writeCsv(csv, [report.data.columns, ...report.data.rows]);
  if (figure !== undefined) {
    const plot = await import('@pnode/plot');
    await writeBytes(figure, Buffer.from(plot.toSvg(report.draw(plot))));
  }
  const outside = report.extrapolated && 'Some of this lies outside the training data, where the model extrapolates.';
  const notes = [...(report.notes ?? []), outside].filter((note) => typeof note === 'string');
  return { result: report.result, summary: report.summary, notes, files };
}
