import type * as phase from '@pnode/phase';
import type { Context } from '../context.js';
import type { Report, Table } from '../report.js';
import { inPieces, parameterAxis, valuesOf } from '../varying.js';

const motionOf = ({ failure, repeats }: phase.OrbitColumn): string =>
  failure ? 'escapes' : repeats ? `repeats after ${repeats}` : 'does not repeat';

/** One row for each stretch of the parameter over which the motion is of one kind. */
function stretches(name: string, columns: readonly phase.OrbitColumn[]): Table {
  const rows: [string, number, number][] = [];
  for (const column of columns) {
    const last = rows.at(-1);
    if (last?.[0] === motionOf(column)) last[2] = column.parameter;
    else rows.push([motionOf(column), column.parameter, column.parameter]);
  }
  return { columns: ['motion', `${name} from`, 'to'], rows };
}

export async function orbitDiagram(context: Context): Promise<Report> {
  const { system, options } = context;
  const vary = options.vary!;
  const state = system.states[context.stateIndex()];
  const all = valuesOf(vary, 601);
  const sweep = { ...context.following, parameter: vary.name, state, inherit: options.inherit };
  const columns: phase.OrbitColumn[] = [];
  await context.sweep(
    'orbitDiagram',
    (options.inherit ? [all] : inPieces(all)).map((values) => ({ ...sweep, values })),
    (found) => found.forEach((column) => columns.push(column)),
  );
  const failed = columns.filter(({ failure }) => failure);
  const cloud = (outside: boolean) => {
    const some = columns.filter(({ extrapolated }) => extrapolated === outside);
    return {
      x: some.flatMap(({ parameter, values }) => values.map(() => parameter)),
      y: some.flatMap(({ values }) => values),
      size: Math.min(2, Math.max(0.7, 260 / all.length)),
    };
  };
  return {
    result: { columns },
    summary: stretches(vary.name, columns),
    data: {
      columns: [vary.name, state, 'extrapolated'],
      rows: columns.flatMap(({ parameter, values, extrapolated }) =>
        values.map((value) => [parameter, value, extrapolated]),
      ),
    },
    notes: [
      failed.length > 0 &&
        `${failed.length} of ${columns.length} trajectories could not be followed. At ${vary.name} = ${failed[0].parameter}: ${failed[0].failure}`,
    ],
    extrapolated: columns.some(({ extrapolated }) => extrapolated),
    draw(plot) {
      const outside = { ...cloud(true), label: 'extrapolated', color: 'orange' } as const;
      return plot.points({
        ...parameterAxis(system, vary),
        title: 'Orbit diagram',
        y: { label: system.period === undefined ? `maxima of ${state}` : `${state}, once in each period` },
        width: 720,
        height: 400,
        series:
          outside.x.length > 0 ? [{ ...cloud(false), label: 'within the training data' }, outside] : [cloud(false)],
      });
    },
  };
}
