import { DIVERGED, type ParameterInfo, type SurrogateInfo } from '@pnode/model';
import { extent, type Axis, type LiveSeries, type Scene } from '@pnode/plot/live';
import { labelOf, lossScene } from '@pnode/view/node';
import { showError } from '../view/blocks.js';
import { bySplit, variedIn, worstOf, type Measured } from './measured.js';

interface Chart {
  readonly title: string;
  readonly scene: Scene;
}

/** Of each split. */
const [MOST_POINTS, MOST_CURVES] = [500, 10];
const MOST_PARAMETERS = 6;

/** An error as a chart shows it. A run that diverged leaves a gap. */
export const percent = (error: number | undefined): number =>
  error === undefined || error === DIVERGED ? NaN : 100 * error;

const errorAxis = (label: string, values: readonly number[]): Required<Pick<Axis, 'label' | 'log' | 'domain'>> => ({
  label: `${label} (%)`,
  log: true,
  domain: extent([values], true, 0.12),
});

const parameterAxis = (parameter: ParameterInfo, runs: readonly Measured[]): Axis => ({
  label: labelOf(parameter),
  log: parameter.log,
  domain: extent([runs.map(({ mu }) => mu[parameter.name])], parameter.log, 0.08),
});

/** A marker for each run, shaped and coloured by its split. */
function markers(runs: readonly Measured[], place: (run: Measured) => number[], isShaded = false): LiveSeries[] {
  return bySplit(runs).map(({ runs: all, ...pen }) => {
    const own = worstOf(all, MOST_POINTS);
    const [x, y] = [0, 1].map((axis) => own.map((run) => place(run)[axis]));
    const notes = own.map(({ label, error }) => `${label}: ${showError(error)}`);
    const size = (runs.length > 100 ? 3 : 5) * (isShaded ? 1.5 : 1);
    const shading = isShaded && { color: 'grey' as const, shades: own.map(({ error }) => percent(error)) };
    return { ...pen, x, y, notes, size, line: 'none', ...shading };
  });
}

/** The errors in the plane of the first two parameters that vary, and along each of them. */
export function parameterCharts(info: SurrogateInfo, runs: readonly Measured[]): Chart[] {
  const varied = variedIn(info).slice(0, MOST_PARAMETERS);
  const y = errorAxis(
    'error',
    runs.map(({ error }) => percent(error)),
  );
  const along = varied.map((parameter) => ({
    title: `Error along ${parameter.name}`,
    scene: {
      x: parameterAxis(parameter, runs),
      y,
      series: markers(runs, ({ mu, error }) => [mu[parameter.name], percent(error)]),
    },
  }));
  if (varied.length < 2) return along;
  const [across, up] = varied.map((parameter) => parameterAxis(parameter, runs));
  const series = markers(runs, ({ mu }) => varied.map(({ name }) => mu[name]), true);
  return [{ title: 'Error over the parameters', scene: { x: across, y: up, color: y, series } }, ...along];
}

export function timeCharts({ time }: SurrogateInfo, runs: readonly Measured[]): Chart[] {
  const series = bySplit(runs.filter(({ byTime }) => byTime)).flatMap(({ runs: own, label, color }) =>
    worstOf(own, MOST_CURVES).map(({ byTime, label: name }, k): LiveSeries => {
      const { t, error } = byTime!;
      return {
        label: k === 0 ? label : undefined,
        x: t,
        y: error.map(percent),
        notes: t.map(() => name),
        color,
        size: 1.5,
        opacity: 0.85,
      };
    }),
  );
  if (series.length === 0) return [];
  const x = { label: labelOf({ name: 't', unit: time.unit }), domain: extent(series.map((own) => own.x)) };
  // The initial state may be met exactly, which would stretch a log axis without end.
  const y = errorAxis(
    'error',
    series.flatMap((own) => Array.from(own.y).slice(1)),
  );
  return [{ title: 'Error through time', scene: { x, y, series } }];
}

export function sourceCharts(runs: readonly Measured[]): Chart[] {
  const values = runs.flatMap(({ compression, dynamics }) => [compression, dynamics].map(percent));
  if (!values.some((value) => value > 0)) return [];
  const [x, y] = ['compression', 'dynamics'].map((label) => errorAxis(label, values));
  const equal = { x: x.domain, y: x.domain, color: 'grey', line: 'dashed', size: 1 } as const;
  const series = [equal, ...markers(runs, ({ compression, dynamics }) => [compression, dynamics].map(percent))];
  return [{ title: 'Compression against dynamics', scene: { x, y, series } }];
}

export function trainingCharts({ training }: SurrogateInfo): Chart[] {
  if (!training) return [];
  const [x, y] = [
    training.trials.map(({ latent }) => latent),
    training.trials.map(({ score }) => (score < DIVERGED ? score : NaN)),
  ];
  const trials: Scene = {
    x: { label: 'latent size', ticks: x },
    y: { label: 'validation loss', log: true },
    series: [{ x, y, marker: 'circle', line: 'none', color: 'orange', size: 5 }],
  };
  return [
    ...(training.curve.length > 0 ? [{ title: 'Loss', scene: lossScene(training.curve) }] : []),
    ...(x.length > 1 ? [{ title: 'Short trial fits', scene: trials }] : []),
  ];
}
