import * as phase from '@pnode/phase';
import type { Context } from '../context.js';
import { component } from '../portrait.js';
import { brief, type Report } from '../report.js';

export function lyapunov({ system, following, options }: Context): Report {
  // On a grid the later exponents are those of the finest modes, which are costly and say little.
  const { count = system.states.length > 16 ? 8 : undefined, onProgress } = options;
  const { history, ...result } = phase.lyapunovSpectrum(system, { ...following, count, onProgress });
  const { exponents, standardErrors, kaplanYorke, extrapolated } = result;
  const data = {
    columns: ['number', 'exponent', 'standard error'],
    rows: exponents.map((value, k) => [k + 1, value, standardErrors[k]]),
  };
  const numbers = exponents.map((_, k) => k + 1);
  const isBound = kaplanYorke === exponents.length && exponents.length < system.states.length;
  return {
    result: { ...result, duration: history.t.at(-1) },
    summary: {
      columns: ['', 'value', 'standard error'],
      rows: [
        ...exponents.map((value, k) => [`exponent ${k + 1}`, value, Number(brief(standardErrors[k], 2))]),
        ['Kaplan–Yorke dimension', kaplanYorke, undefined],
      ],
    },
    data,
    notes: [
      isBound && 'These exponents do not sum to less than zero, so the dimension is only a lower bound. Raise --count.',
    ],
    extrapolated,
    draw(plot) {
      const size = { width: 360, height: 280 };
      const spectrum = plot.lines({
        ...size,
        title: `Lyapunov spectrum (dimension ${brief(kaplanYorke)})`,
        x: { label: 'number', ticks: numbers.length <= 10 ? numbers : undefined },
        y: { label: 'exponent' },
        boundaries: [{ y: 0 }],
        series: [{ x: numbers, y: exponents, marker: 'circle' }],
      });
      const settling = plot.lines({
        ...size,
        title: `The largest: ${brief(exponents[0])} ± ${brief(standardErrors[0], 1)}`,
        x: { label: 'time averaged over' },
        y: { label: 'estimate' },
        series: [{ x: history.t, y: component(history.exponents, 0) }],
      });
      return plot.grid([spectrum, settling]);
    },
  };
}
