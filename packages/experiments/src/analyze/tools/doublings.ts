import * as phase from '@pnode/phase';
import type { Context } from '../context.js';
import { brief, type Report } from '../report.js';
import { parameterAxis, showSpread, SPREAD_COLUMNS, spreadCells } from '../varying.js';

export async function doublings(context: Context): Promise<Report> {
  const { system, options } = context;
  const vary = options.vary!;
  if (vary.count !== undefined)
    throw new TypeError(`the steps are chosen as needed. Write ${vary.name}=${vary.from}:${vary.to}.`);
  const fits = await context.eachMember('periodDoublings', {
    ...context.following,
    parameter: vary.name,
    range: [vary.from, vary.to],
    count: options.count,
  });
  const { path, end } = fits[0];
  const found = fits[0].doublings.map((doubling, k): phase.PeriodDoubling & { spread?: phase.Spread } => {
    const values = fits.flatMap((fit) => fit?.doublings[k]?.parameter ?? []);
    return fits.length > 1 ? { ...doubling, spread: phase.spreadOf(values, fits.length) } : doubling;
  });
  const table = {
    columns: ['doubling', vary.name, ...(fits.length > 1 ? SPREAD_COLUMNS : []), 'period before'],
    rows: found.map(({ parameter, period, spread }, k) => [k + 1, parameter, ...spreadCells(spread), period]),
  };
  const last = path[path.length - 1].parameter;
  return {
    result: { doublings: found, path, end },
    summary: table,
    data: table,
    notes: [
      end === 'lost'
        ? `No stable periodic orbit was found beyond ${vary.name} = ${brief(last, 6)}.`
        : found.length === 0 && 'The period does not double in this range.',
    ],
    extrapolated: found.some(({ extrapolated }) => extrapolated),
    draw(plot) {
      // The line breaks where one orbit gives way to the next.
      const broken = path.flatMap((point) =>
        found.some(({ parameter }) => parameter === point.parameter) ? [point, undefined] : [point],
      );
      const bars = found.flatMap(({ spread }) => (spread ? [spread.low, spread.high, NaN] : []));
      return plot.lines({
        ...parameterAxis(system, { ...vary, to: end === 'count' ? last + (last - vary.from) / 20 : vary.to }),
        title: 'Period doublings',
        y: { label: 'size of the largest multiplier', domain: [0, 1.08] },
        series: [
          { x: broken.map((point) => point?.parameter ?? NaN), y: broken.map((point) => point?.multiplier ?? NaN) },
          ...(bars.length > 0
            ? [
                {
                  label: `range over ${fits.length} fits`,
                  x: bars,
                  y: bars.map(() => 1),
                  color: 'grey',
                  size: 7,
                } as const,
              ]
            : []),
          ...found.map(
            ({ parameter, spread }) =>
              ({
                label: brief(parameter, 5) + showSpread(spread),
                x: [parameter],
                y: [1],
                line: 'none',
                color: 'red',
              }) as const,
          ),
        ],
      });
    },
  };
}
