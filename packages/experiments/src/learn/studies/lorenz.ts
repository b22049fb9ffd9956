import { noise, normalNoise, range } from '@pnode/engine';
import { lorenz, simulate } from '@pnode/fom';
import type { FieldModel } from '@pnode/model';
import { errorTerms, lyapunovSpectrum, pairSeparation, powerSpectrum, returnMap, trajectory } from '@pnode/phase';
import type { PowerSpectrum, ReturnMap, SpanOptions, System } from '@pnode/phase';
import { lines, points } from '@pnode/plot';
import type { Run } from '@pnode/train';
import { systemOfProblem } from '../../analyze/systems.js';
import { above, attempt, below, within, withinPercent } from './claims.js';
import { against, average, KINKED_TANGENTS, systemOf, toleranceFor, type Bench, type Study } from './study.js';

/** The accepted Lyapunov exponents at σ = 10, ρ = 28 and β = 8/3. */
const EXPONENTS = [0.9056, 0, -14.5723];
const STEP = 0.01;

/** A network costs a hundred times what a polynomial does, and its kinks shorten the steps, so it gets less time. */
export const spansFor = ({ info }: FieldModel, { isPaper }: Bench): SpanOptions =>
  info.equations.length > 0
    ? { transient: 20, duration: 5000, tolerance: 1e-6 }
    : { transient: 20, duration: 1000, tolerance: isPaper ? KINKED_TANGENTS : 1e-4 };

export const largestExponent = (system: System, spans: SpanOptions): number | undefined =>
  attempt(() => lyapunovSpectrum(system, { ...spans, count: 1 }).exponents[0]);

function spectrumOfZ(system: System, tolerance = 1e-6): PowerSpectrum {
  const { states } = trajectory(system, { transient: 20, duration: 1000, samples: 1000 / STEP + 1, tolerance });
  return powerSpectrum(
    states.map((state) => state[2]),
    STEP,
    { segment: 1024 },
  );
}

const powerIn = ({ frequencies, density }: PowerSpectrum, from: number, to: number): number =>
  density.reduce((sum, own, i) => sum + (frequencies[i] >= from && frequencies[i] < to ? own * frequencies[1] : 0), 0);

const drawSpectra = (spectra: readonly (readonly [string, PowerSpectrum | undefined])[]) =>
  lines({
    x: { label: 'frequency' },
    y: { label: 'power density of z', log: true },
    series: spectra.flatMap(([label, own]) =>
      own ? [{ label, x: own.frequencies.slice(1, 128), y: own.density.slice(1, 128) }] : [],
    ),
  });

/** The mean distance from a point of one return map to the nearest of another. */
const distanceBetween = (own: ReturnMap, other: ReturnMap): number =>
  average(
    own.current.map((x, i) => Math.min(...other.current.map((y, j) => Math.hypot(x - y, own.next[i] - other.next[j])))),
  );

const cuspOf = ({ current, next }: ReturnMap): number => current[next.indexOf(Math.max(...next))];

/** `run` with white noise, as a share of each state's standard deviation. */
function withNoise(run: Run, share: number, seed: number): Run {
  const [values, states] = [Array.from(run.u), run.shape[1]];
  const deviations = range(states).map((state) => {
    const column = values.filter((_, i) => i % states === state);
    const mean = average(column);
    return Math.sqrt(average(column.map((own) => (own - mean) ** 2)));
  });
  return { ...run, u: values.map((own, i) => own + share * deviations[i % states] * normalNoise(i, seed)) };
}

export const lorenzStudy: Study = {
  description: "Lorenz's attractor, learned from one run of 50 time units",
  async run(bench) {
    const [run, request] = [simulate(lorenz, {}), { paper: { hidden: [100, 50, 25] } }];
    const [model, noisy] = [
      await bench.learn([run], request),
      await bench.learn([withNoise(run, 0.05, bench.seed)], request),
    ];
    bench.report('measuring the attractor');
    const [truth, system] = [systemOfProblem(lorenz), systemOf(model)];
    const both = <T>(measure: (own: System, tolerance: number) => T): [T, T | undefined] => [
      measure(truth, 1e-6),
      attempt(() => measure(system, toleranceFor(bench))),
    ];
    const exponents = attempt(() => lyapunovSpectrum(system, spansFor(model, bench)).exponents);
    const pairs = both((own, tolerance) => pairSeparation(own, { pairs: 100, tolerance, separation: 1e-7 }));
    const spectra = both(spectrumOfZ);
    const maps = both((own, tolerance) => returnMap(own, { state: 'z', transient: 20, duration: 1000, tolerance }));
    const terms = attempt(() =>
      errorTerms(truth, system, { duration: 5, tolerance: bench.isPaper ? KINKED_TANGENTS : 1e-7 }),
    );
    return {
      model,
      claims: [
        withinPercent('first Lyapunov exponent', exponents?.[0], EXPONENTS[0], 2),
        within('second Lyapunov exponent', exponents?.[1], EXPONENTS[1], 0.02),
        withinPercent('third Lyapunov exponent', exponents?.[2], EXPONENTS[2], 2),
        withinPercent('largest exponent, from the separation of pairs', pairs[1]?.exponent, pairs[0].exponent, 10),
        withinPercent(
          'largest exponent, learned under 5% noise',
          largestExponent(systemOf(noisy), spansFor(noisy, bench)),
          EXPONENTS[0],
          10,
        ),
        withinPercent(
          'power of z at frequencies below 3',
          spectra[1] && powerIn(spectra[1], 0, 3),
          powerIn(spectra[0], 0, 3),
          20,
        ),
        withinPercent(
          'power of z at frequencies from 3 to 10',
          spectra[1] && powerIn(spectra[1], 3, 10),
          powerIn(spectra[0], 3, 10),
          20,
        ),
        withinPercent('cusp of the Lorenz map', maps[1] && cuspOf(maps[1]), cuspOf(maps[0]), 1),
        below('mean distance from the true Lorenz map', maps[1] && distanceBetween(maps[1], maps[0]), 0.1),
        below(
          'stability error, as a share of the natural divergence',
          terms && average(terms.stability.norm) / average(terms.natural.norm),
          0.1,
        ),
      ],
      draw: () => ({
        spectrum: drawSpectra([
          ['true', spectra[0]],
          ['learned', spectra[1]],
        ]),
        map: points({
          x: { label: 'maximum of z' },
          y: { label: 'next maximum' },
          series: against(...maps, ({ current, next }) => ({ x: current, y: next })),
        }),
        separation: lines({
          x: { label: 't' },
          y: { label: 'mean log distance' },
          series: against(...pairs, ({ t, growth }) => ({ x: t, y: growth })),
        }),
        ...(terms && {
          errors: lines({
            x: { label: 't' },
            y: { label: 'norm', log: true },
            series: (['local', 'natural', 'stability'] as const).map((label) => ({
              label,
              x: terms.t,
              y: terms[label].norm,
            })),
          }),
        }),
      }),
    };
  },
};

export const capacityStudy: Study = {
  description: "Lorenz's attractor, learned by networks of three sizes",
  async run(bench) {
    const [run, truth] = [simulate(lorenz, {}), spectrumOfZ(systemOfProblem(lorenz))];
    const fits = [];
    for (const hidden of [
      [16, 16, 16],
      [30, 30, 30],
      [60, 60],
    ]) {
      const model = await bench.learn([run], { both: { hidden } });
      bench.report('measuring the attractor');
      const [system, name] = [systemOf(model), `${hidden.length} layers of ${hidden[0]}`];
      const spectrum = attempt(() => spectrumOfZ(system, 1e-4));
      fits.push({
        model,
        name,
        spectrum,
        exponent: largestExponent(system, spansFor(model, bench)),
        high: spectrum && powerIn(spectrum, 3, 10),
      });
    }
    const [[small, deep, wide], high] = [fits, powerIn(truth, 3, 10)];
    const missOf = ({ exponent = 0 }: typeof deep): number => Math.abs(exponent - EXPONENTS[0]);
    const spectra = fits.map(({ name, spectrum }) => [name, spectrum] as const);
    return {
      model: deep.model,
      claims: [
        below(`${small.name} miss high frequencies: power of z from 3 to 10`, small.high, 0.8 * high, high),
        ...[deep, wide].map((own) => withinPercent(`${own.name}: power of z from 3 to 10`, own.high, high, 20)),
        ...fits.map(({ name, exponent }) => withinPercent(`${name}: largest exponent`, exponent, EXPONENTS[0], 10)),
        // The exponents are themselves uncertain by about this much.
        below('depth does with half the weights: excess error of its exponent', missOf(deep) - missOf(wide), 0.02),
      ],
      draw: () => ({ spectrum: drawSpectra([['true', truth], ...spectra]) }),
    };
  },
};

export const farStartStudy: Study = {
  description: "Lorenz's attractor, approached from 50 starts that are 50 to 100 away from it",
  async run(bench) {
    const model = await bench.learn([simulate(lorenz, {})], { paper: { hidden: [60, 40], linear: [4] } });
    bench.report('following the starts');
    const starts = range(50).map((n) => {
      const direction = range(3).map((i) => normalNoise(3 * n + i, 1));
      return direction.map((own, i) => [0, 0, 25][i] + (own * 50 * (1 + noise(n, 2))) / Math.hypot(...direction));
    });
    const follow = (system: System) =>
      starts.map((start) =>
        attempt(
          () =>
            trajectory(system, { start, transient: 0, duration: 20, samples: 2001, tolerance: toleranceFor(bench) })
              .states,
        ),
      );
    const [truth, learned] = [systemOfProblem(lorenz), systemOf(model)].map(follow);
    const attractor = trajectory(systemOfProblem(lorenz), { transient: 20, duration: 500, samples: 20_001 }).states;
    const isNear = ([x, y, z]: readonly number[]): boolean =>
      attractor.some((own) => (own[0] - x) ** 2 + (own[1] - y) ** 2 + (own[2] - z) ** 2 < 25);
    const shareOf = (paths: typeof truth): number =>
      average(paths.map((path) => Number(!!path && [1500, 1750, 2000].every((n) => isNear(path[n])))));
    const series = learned.slice(0, 8).flatMap((path) => (path ? [path.slice(0, 400)] : []));
    return {
      model,
      claims: [
        above('share of the starts that return to within 5 of the attractor', shareOf(learned), 0.95, shareOf(truth)),
      ],
      draw: () => ({
        paths: lines({
          x: { label: 'x' },
          y: { label: 'z' },
          series: [attractor.slice(0, 2000), ...series].map((path, i) => ({
            label: ['true attractor', 'learned, from afar'][i],
            x: path.map((state) => state[0]),
            y: path.map((state) => state[2]),
            size: 1,
          })),
        }),
      }),
    };
  },
};
