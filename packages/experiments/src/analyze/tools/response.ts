import * as phase from '@pnode/phase';
import type { Context } from '../context.js';
import { brief, oneRow, type Report } from '../report.js';
import { inPieces, parameterAxis, valuesOf } from '../varying.js';

export async function response(context: Context): Promise<Report> {
  const { system, options } = context;
  const vary = options.vary!;
  const state = system.states[context.stateIndex()];
  if (options.force !== undefined && vary.name !== 'force' && system.parameters.force === 0) {
    throw new RangeError('the added force is 0. Give it a size, as in --set force=0.01.');
  }
  const sweep = { ...context.following, parameter: vary.name, values: valuesOf(vary, 101), state };
  const points: phase.Response[] = [];
  await context.sweep(
    'frequencyResponse',
    inPieces(sweep.values).map((values) => ({ ...sweep, values })),
    (found) => points.push(...found),
  );
  const peak = phase.resonancePeak(system, sweep, points);
  const curve = [...points, peak].sort((a, b) => a.parameter - b.parameter);
  const irregular = curve.filter(({ periodic }) => !periodic);
  const outside = curve.filter(({ extrapolated }) => extrapolated);
  const of = (some: readonly phase.Response[], key: 'amplitude' | 'lag' = 'amplitude') => ({
    x: some.map(({ parameter }) => parameter),
    y: some.map((one) => one[key]),
  });
  return {
    result: { peak, points },
    summary: oneRow({
      [`peak at ${vary.name}`]: peak.parameter,
      [`amplitude of ${state}`]: peak.amplitude,
      lag: peak.lag,
    }),
    data: {
      columns: [vary.name, 'amplitude', 'lag', 'periodic', 'extrapolated'],
      rows: points.map(({ parameter, amplitude, lag, periodic, extrapolated }) => [
        parameter,
        amplitude,
        lag,
        periodic,
        extrapolated,
      ]),
    },
    notes: [
      peak.amplitude < 1e-9 * (system.scale?.[context.stateIndex()] ?? 1) &&
        'The response is zero. Give the forcing a size with --set.',
    ],
    extrapolated: outside.length > 0,
    draw(plot) {
      const axis = parameterAxis(system, vary);
      const marks = [
        { label: 'not at the period of the forcing', color: 'purple', ...of(irregular) },
        { label: 'states not in the training data', color: 'orange', ...of(outside) },
      ] as const;
      const amplitude = plot.lines({
        ...axis,
        title: 'Frequency response',
        y: {
          label: `amplitude of ${state}`,
          log:
            curve.every((one) => one.amplitude > 1e-5 * peak.amplitude) &&
            curve.some((one) => one.amplitude < peak.amplitude / 30),
        },
        series: [
          of(curve),
          ...marks.filter(({ x }) => x.length > 0).map((mark) => ({ ...mark, line: 'none' as const, size: 2.5 })),
          { ...of([peak]), label: `peak at ${brief(peak.parameter, 5)}`, line: 'none', color: 'red' },
        ],
      });
      return plot.grid(
        [amplitude, plot.lines({ ...axis, y: { label: 'lag (radians)' }, height: 130, series: [of(curve, 'lag')] })],
        { columns: 1 },
      );
    },
  };
}
