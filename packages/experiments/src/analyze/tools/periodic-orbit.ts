import * as phase from '@pnode/phase';
import type { Context } from '../context.js';
import { portrait } from '../portrait.js';
import { brief, inTime, type Report } from '../report.js';

const show = ({ re, im }: phase.Complex): string =>
  `${brief(re, 6)}${im === 0 ? '' : ` ${im < 0 ? '-' : '+'} ${brief(Math.abs(im), 6)}i`}`;

export function periodicOrbit({ system, following, options }: Context): Report {
  const result = phase.periodicOrbit(system, { ...following, turns: options.turns });
  const { period, multipliers, stable, t, states, extrapolated } = result;
  const title = `${stable ? 'A stable' : 'An unstable'} orbit of period ${brief(period, 6)}`;
  return {
    result,
    summary: {
      columns: ['', 'value'],
      rows: [
        ['period', period],
        ['stable', stable],
        ...multipliers.map((value, k) => [`multiplier ${k + 1}`, show(value)]),
      ],
    },
    data: inTime(system.states, t, states),
    extrapolated,
    draw: (plot) => portrait(plot, title, system.states, [{ states, t }]),
  };
}
