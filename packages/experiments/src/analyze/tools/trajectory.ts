import * as phase from '@pnode/phase';
import type { Context } from '../context.js';
import { component, portrait } from '../portrait.js';
import { inTime, type Report } from '../report.js';

export function trajectory({ system, following, options }: Context): Report {
  const result = phase.trajectory(system, { ...following, samples: options.samples });
  const { t, states, extrapolated } = result;
  const series = system.states.map((label, i) => ({ label, x: t, y: component(states, i), size: 1 }));
  const extremes = (values: number[]): number[] =>
    [Math.min, Math.max].map((pick) => values.reduce((a, b) => pick(a, b)));
  return {
    result,
    summary: {
      columns: ['state', 'least', 'greatest', 'last'],
      rows: series.map(({ label, y }) => [label, ...extremes(y), y.at(-1)]),
    },
    data: inTime(system.states, t, states),
    extrapolated,
    draw(plot) {
      const history = plot.lines({
        title: 'Trajectory',
        x: { label: 't' },
        width: 790,
        height: 200,
        series: series.slice(0, 6),
      });
      return series.length === 1
        ? history
        : plot.grid([history, portrait(plot, 'Phase space', system.states, [{ states, size: 0.8 }])], { columns: 1 });
    },
  };
}
