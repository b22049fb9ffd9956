import { range } from '@pnode/engine';
import { kuramoto, simulate } from '@pnode/fom';
import { relativeError } from '@pnode/model';
import { pairSeparation } from '@pnode/phase';
import { lines } from '@pnode/plot';
import { above, attempt, withinPercent } from './claims.js';
import { forecast, learnLatent, normOf, snapshotsOf, stepClaim, type Snapshots } from './latent.js';
import { against, average, systemOf, toleranceFor, type Study } from './study.js';

const [DURATION, TRANSIENT] = [10_000, 100];
/** The middle of the published values of the largest Lyapunov exponent at L = 22, which are 0.043 to 0.048. */
const EXPONENT = 0.0455;
const MODES = range(12).map((i) => i + 1);
/** A mode is energetic if it has this share of the strongest one's energy. */
const ENERGETIC = 0.01;

/** The mean of |û|² for each mode. */
const energiesOf = (snapshots: Snapshots): number[] =>
  MODES.map((mode) => {
    const angles = Array.from(snapshots[0], (_, j) => (2 * Math.PI * mode * j) / snapshots[0].length);
    const waves = [Math.cos, Math.sin].map((wave) => angles.map((angle) => wave(angle) / angles.length));
    const part = (u: Float64Array, wave: readonly number[]): number =>
      u.reduce((sum, own, j) => sum + own * wave[j], 0);
    return average(snapshots.slice(TRANSIENT).map((u) => part(u, waves[0]) ** 2 + part(u, waves[1]) ** 2));
  });

export const kuramotoStudy: Study = {
  description: 'Kuramoto–Sivashinsky at L = 22 in a latent space, followed for 10,000 time units',
  isLatent: true,
  async run(bench) {
    const own = await learnLatent(bench, kuramoto, 4);
    const { model, predicted } = own;
    const long = forecast(model, DURATION, 1, toleranceFor(bench));
    bench.report('measuring the attractor');
    // 64 nodes resolve this ring, and its statistics do not depend on the start.
    const truth = snapshotsOf(simulate(kuramoto, { T: DURATION, n: 64, every: 20 }));
    const [energies, learned] = [energiesOf(truth), long && energiesOf(long.snapshots)];
    const largest = (snapshots: Snapshots): number => Math.max(...snapshots.map(normOf));
    const options = {
      start: long?.states.at(-1),
      transient: 0,
      pairs: 16,
      duration: 300,
      separation: 1e-6,
      tolerance: toleranceFor(bench),
    };
    const pairs = long && attempt(() => pairSeparation(systemOf(model), options));
    const departure = predicted?.snapshots.findIndex((u, n) => relativeError(u, own.truth[n]) > 0.5);
    const claims = [
      withinPercent('it stays bounded: the largest norm', long && largest(long.snapshots), largest(truth), 20),
      withinPercent('it is chaotic at the end: the largest exponent', pairs?.exponent, EXPONENT, 50),
      ...MODES.filter((mode) => energies[mode - 1] >= ENERGETIC * Math.max(...energies)).map((mode) =>
        withinPercent(`energy of mode ${mode}`, learned?.[mode - 1], energies[mode - 1], 20),
      ),
      above(
        'time for which it follows the truth, against a Lyapunov time',
        departure && (departure < 0 ? own.truth.length - 1 : departure) * model.info.time.step,
        1 / EXPONENT,
        1 / EXPONENT,
      ),
      stepClaim(own),
    ];
    const spectrum = () =>
      lines({
        x: { label: 'mode' },
        y: { label: 'mean energy', log: true },
        series: against(energies, learned, (y) => ({ x: MODES, y, marker: 'circle' })),
      });
    return { model, claims, draw: () => ({ ...own.draw(), spectrum: spectrum() }) };
  },
};
