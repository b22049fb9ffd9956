import * as phase from '@pnode/phase';
import type { Context } from '../context.js';
import { searchBox } from '../box.js';
import { portrait } from '../portrait.js';
import { cleaned, type Report } from '../report.js';

const MARKERS = ['circle', 'square', 'triangle', 'diamond', 'cross'] as const;

export function fixedPoints(context: Context): Report {
  const { system, options } = context;
  const points = phase.fixedPoints(system, { box: searchBox(context), tries: options.tries });
  const parts = system.states.flatMap((_, k) => [`real ${k + 1}`, `imaginary ${k + 1}`]);
  const layers = [...new Set(points.map(({ kind }) => kind))].map((label, k) => ({
    label,
    states: points.filter(({ kind }) => kind === label).map(({ state }) => cleaned(state, system.scale)),
    line: 'none' as const,
    marker: MARKERS[k % MARKERS.length],
    size: 5,
  }));
  return {
    result: { points },
    summary: {
      columns: ['kind', ...system.states, 'growth rate'],
      rows: points.map(({ kind, state, eigenvalues }) => [kind, ...cleaned(state, system.scale), eigenvalues[0].re]),
    },
    data: {
      columns: ['kind', ...system.states, ...parts, 'extrapolated'],
      rows: points.map((point) => [
        point.kind,
        ...point.state,
        ...point.eigenvalues.flatMap(({ re, im }) => [re, im]),
        point.extrapolated,
      ]),
    },
    notes: [points.length === 0 && 'No fixed point was found. Try another --box, or more --tries.'],
    extrapolated: points.some((point) => point.extrapolated),
    draw: (plot) => portrait(plot, 'Fixed points', system.states, layers),
  };
}
