import * as phase from '@pnode/phase';
import type { Context } from '../context.js';
import { brief, inTime, oneRow, type Report } from '../report.js';

export function separation({ system, following, options }: Context): Report {
  const result = phase.pairSeparation(system, { ...following, pairs: options.count });
  const { exponent, standardError, t, growth, fit, extrapolated } = result;
  const ends = [fit.from, fit.to];
  return {
    result,
    summary: oneRow({ exponent, 'standard error': standardError, 'fitted from': fit.from, to: fit.to }),
    data: inTime(
      ['mean log growth'],
      t,
      growth.map((value) => [value]),
    ),
    extrapolated,
    draw: (plot) =>
      plot.lines({
        title: 'Separation of close pairs',
        x: { label: 't' },
        y: { label: 'mean ln(distance / first distance)' },
        series: [
          { label: 'pairs', x: t, y: growth },
          {
            label: `slope ${brief(exponent, 3)}`,
            x: ends,
            y: ends.map((time) => fit.intercept + exponent * time),
            line: 'dashed',
            size: 2.5,
          },
        ],
      }),
  };
}
