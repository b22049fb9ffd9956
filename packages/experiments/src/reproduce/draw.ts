import type { Values } from '@pnode/fom';
import { DIVERGED } from '@pnode/model';
import { grid, latentErrors, parameterSplits, type Figure } from '@pnode/plot';
import type { Experiment } from './experiment.js';
import type { LatentFit } from './latent.js';

const showValue = (value: number): string => (Math.abs(value) < 1e6 ? `${value}` : value.toExponential());

export const showPoint = (mu: Values): string =>
  Object.entries(mu)
    .map(([name, value]) => `${name} = ${showValue(value)}`)
    .join(', ');

/** The splits over the parameters that vary; nothing if none does. */
function drawSplits({ train, val, test }: Experiment): Record<string, Figure> {
  const names = Object.keys(train[0]).filter((name) => [...train, ...test].some((mu) => mu[name] !== train[0][name]));
  if (names.length === 0) return {};
  const place = (points: readonly Values[]): number[][] => points.map((mu) => names.map((name) => mu[name]));
  const axes = { x: { label: names[0] }, y: { label: names[1] } };
  return { splits: parameterSplits({ ...axes, train: place(train), validation: place(val), test: place(test) }) };
}

function drawSweep({ test }: Experiment, fits: readonly LatentFit[]): Figure {
  const sizes = [...new Set(fits.map(({ latent }) => latent))];
  const names = [...new Set(fits.map(({ model }) => model))];
  const errorsOf = (name: string, point: number): number[] =>
    sizes.map((size) => {
      const error = fits.find(({ model, latent }) => model === name && latent === size)?.errors[point];
      return error === undefined || error === DIVERGED ? NaN : error;
    });
  const panels = test.map((mu, point) => ({
    title: showPoint(mu),
    models: names.map((name) => ({ label: name.toUpperCase(), errors: errorsOf(name, point) })),
  }));
  return latentErrors({ sizes, panels });
}

/** Room for two plots side by side, but not for two rows of maps. */
const PAGE_WIDTH = 1300;

/** An experiment's figures by name. `pictures` has those of each point, and each kind of them becomes one figure. */
export function drawExperiment(
  experiment: Experiment,
  pictures: readonly Readonly<Record<string, Figure>>[],
  sweep?: readonly LatentFit[],
): Record<string, Figure> {
  const kinds = Object.entries(pictures[0] ?? {}).map(([kind, { width }]) => {
    const columns = Math.max(1, Math.floor(PAGE_WIDTH / width));
    return [
      kind,
      grid(
        pictures.map((own) => own[kind]),
        { columns },
      ),
    ] as const;
  });
  return {
    ...drawSplits(experiment),
    ...Object.fromEntries(kinds),
    ...(sweep && { errors: drawSweep(experiment, sweep) }),
  };
}
