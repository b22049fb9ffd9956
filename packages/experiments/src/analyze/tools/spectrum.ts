import * as phase from '@pnode/phase';
import type { Context } from '../context.js';
import { component } from '../portrait.js';
import { oneRow, type Report } from '../report.js';

/** In the default duration this is eight samples to a time scale. */
const SAMPLES = 2 ** 16;

export function spectrum(context: Context): Report {
  const { system, following, options } = context;
  const index = context.stateIndex();
  const spans = phase.defaultSpans(system, following, { transient: 500, duration: SAMPLES / 8 });
  const { t, states, extrapolated } = phase.trajectory(system, {
    ...following,
    ...spans,
    samples: options.samples ?? SAMPLES,
  });
  // Many short segments, so that a broad spectrum is smooth.
  const segment = 2 ** Math.max(4, Math.floor(Math.log2(t.length / 16)));
  const { frequencies, density } = phase.powerSpectrum(component(states, index), spans.duration / (t.length - 1), {
    segment,
  });
  const top = density.reduce((best, value, k) => (value > density[best] ? k : best), 0);
  const variance = density.reduce((sum, value) => sum + value) * frequencies[1];
  const lastShown = Math.max(
    8,
    density.findLastIndex((value) => value > 1e-10 * density[top]),
  );
  return {
    result: { frequencies, density, peak: frequencies[top], extrapolated },
    summary: oneRow({ 'peak frequency': frequencies[top], resolution: frequencies[1], variance }),
    data: { columns: ['frequency', 'density'], rows: frequencies.map((frequency, k) => [frequency, density[k]]) },
    extrapolated,
    draw: (plot) =>
      plot.lines({
        title: `Power spectrum of ${system.states[index]}`,
        x: { label: 'frequency (cycles per unit of time)' },
        y: { label: 'power density', log: variance > 0 },
        series: [{ x: frequencies.slice(0, lastShown + 1), y: density.slice(0, lastShown + 1), size: 1 }],
      }),
  };
}
