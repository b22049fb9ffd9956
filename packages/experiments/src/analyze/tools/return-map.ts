import * as phase from '@pnode/phase';
import type { Context } from '../context.js';
import { inTime, oneRow, type Report } from '../report.js';

export function returnMap(context: Context): Report {
  const state = context.system.states[context.stateIndex()];
  const result = phase.returnMap(context.system, { ...context.following, state });
  const { t, current, next, extrapolated } = result;
  const sorted = [current[0], ...next].sort((a, b) => a - b);
  const ends = [sorted[0], sorted[sorted.length - 1]];
  return {
    result,
    summary: oneRow({ [`maxima of ${state}`]: sorted.length, least: ends[0], greatest: ends[1] }),
    data: inTime(
      ['maximum', 'next maximum'],
      t,
      current.map((value, k) => [value, next[k]]),
    ),
    extrapolated,
    draw: (plot) =>
      plot.points({
        title: 'Return map',
        x: { label: `maximum of ${state}` },
        y: { label: 'next maximum' },
        width: 380,
        height: 380,
        series: [
          { x: ends, y: ends, line: 'dashed', color: 'grey', size: 1 },
          { x: current, y: next, color: 'blue' },
        ],
      }),
  };
}
