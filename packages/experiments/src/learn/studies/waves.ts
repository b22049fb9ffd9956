import { kdvMulti, kdvSingle, simulate, viscousBurgers, type Problem } from '@pnode/fom';
import { relativeError } from '@pnode/model';
import { principalComponents, principalWalks } from '@pnode/phase';
import { maps } from '@pnode/plot';
import { below, furthest, withinPercent } from './claims.js';
import {
  errorOf,
  forecast,
  learnLatent,
  normOf,
  snapshotsOf,
  stepClaim,
  type LatentCase,
  type Snapshots,
} from './latent.js';
import { average, systemOf, type Study } from './study.js';

const steepest = (snapshots: Snapshots): number =>
  Math.max(...snapshots.map((u) => Math.max(...u.map((own, i) => own - u[(i + 1) % u.length]))));

export const burgersStudy: Study = {
  description: 'Viscous Burgers in a latent space: a front forms and decays',
  isLatent: true,
  async run(bench) {
    const own = await learnLatent(bench, viscousBurgers, 3);
    const { model, truth, predicted, draw } = own;
    const height = (snapshots: Snapshots): number => Math.max(...snapshots.at(-1)!) - Math.min(...snapshots.at(-1)!);
    const claims = [
      ...(await own.heldOut(0.02)),
      withinPercent('steepest drop between two nodes', predicted && steepest(predicted.snapshots), steepest(truth), 10),
      withinPercent('height of the front at the end', predicted && height(predicted.snapshots), height(truth), 5),
      stepClaim(own),
    ];
    return { model, claims, draw };
  },
};

const WALK_TIME = 50;

/** The true solution from a snapshot, on that snapshot's own nodes. The ring must have fixed ends. */
function simulateFrom(problem: Problem, snapshot: Float64Array, T: number): Snapshots {
  const [from, to, n] = [Number(problem.grid.x?.from), Number(problem.grid.x?.to), snapshot.length];
  const initial: Problem['initial'] = ([x]) => snapshot[Math.round((n * (x - from)) / (to - from))];
  return snapshotsOf(simulate({ ...problem, initial }, { n, keep: n, T }));
}

/** Starts that are moved along the first principal axis should lead to solutions that the data never showed. */
function walk({ problem, model, truth, learnedFrom }: LatentCase) {
  const components = principalComponents(truth.slice(0, learnedFrom).map(model.encode));
  const samples = Math.round(WALK_TIME / model.info.time.step) + 1;
  const shifts = [-1, -0.5, -0.25, 0.25, 0.5, 1];
  const walks = principalWalks(systemOf(model), components, { shifts, duration: WALK_TIME, samples, tolerance: 1e-6 });
  const whole = walks
    .filter(({ failure }) => !failure)
    .map(({ shift, states }) => ({ shift, snapshots: states.map(model.decode) }));
  const errors = whole.map(({ snapshots }) => errorOf(snapshots, simulateFrom(problem, snapshots[0], WALK_TIME)));
  const figure = () =>
    maps({
      panels: whole.map(({ shift, snapshots }) => ({
        title: `${shift} deviations`,
        values: snapshots.flatMap((own) => [...own]),
      })),
      shape: [samples, truth[0].length],
      x: { label: 'x', domain: [-1, 1] },
      y: { label: 't', domain: [0, WALK_TIME] },
      color: { label: 'u' },
      columns: 3,
    });
  return {
    claim: below(
      'worst error of a walk along the first principal axis, as a solution',
      whole.length === walks.length ? Math.max(...errors) : undefined,
      0.2,
    ),
    draw: () => (whole.length > 0 ? { walks: figure() } : undefined),
  };
}

const distanceFrom = (snapshots: Snapshots, snapshot: Float64Array): number =>
  Math.min(...snapshots.map((own) => relativeError(own, snapshot)));

/** The snapshots in one lap of the soliton round the ring, and in half a recurrence of the sine. */
const [LAP, HALF_RECURRENCE] = [740, 415];

export const solitonStudy: Study = {
  description: 'One Korteweg–de Vries soliton in a latent space, followed for ten times the training time',
  isLatent: true,
  async run(bench) {
    const own = await learnLatent(bench, kdvSingle, 3);
    const { model, truth, trainingTime } = own;
    const [long, norm, walks] = [forecast(model, 10 * trainingTime)?.snapshots, normOf(truth[0]), walk(own)];

    const lapPeaks = (snapshots: Snapshots): number[] =>
      snapshots.flatMap((_, n) =>
        n > 0 && n % LAP === 0 ? [average(snapshots.slice(n - LAP, n).map((u) => Math.max(...u)))] : [],
      );
    const peak = average(lapPeaks(truth));
    const claims = [
      ...(await own.heldOut(0.02)),
      withinPercent('L2 norm, at its furthest', long && furthest(long.map(normOf), norm), norm, 2),
      withinPercent('peak averaged over a lap, at its furthest', long && furthest(lapPeaks(long), peak), peak, 2),
      below(
        'it stays on its orbit: distance of the last snapshot from the data',
        long && distanceFrom(truth, long.at(-1)!),
        0.1,
      ),
      walks.claim,
      stepClaim(own),
    ];
    return { model, claims, draw: () => ({ ...own.draw(), ...walks.draw() }) };
  },
};

/** How near the last snapshot comes to one that is well before it. */
const recurrence = (snapshots: Snapshots): number =>
  distanceFrom(snapshots.slice(0, -HALF_RECURRENCE), snapshots.at(-1)!);

export const solitonsStudy: Study = {
  description: 'Several Korteweg–de Vries solitons in a latent space, followed for twice the training time',
  isLatent: true,
  async run(bench) {
    const own = await learnLatent(bench, kdvMulti, 3);
    const T = 2 * Math.ceil(own.trainingTime);
    const [long, truth, walks] = [forecast(own.model, T)?.snapshots, snapshotsOf(simulate(kdvMulti, { T })), walk(own)];
    const claims = [
      ...(await own.heldOut(0.1)),
      below('error over twice the training time', long && errorOf(long, truth), 0.1),
      below(
        'the path settles on a cycle: distance of the last snapshot from an earlier one',
        long && recurrence(long),
        0.1,
        recurrence(truth),
      ),
      walks.claim,
      stepClaim(own),
    ];
    return { model: own.model, claims, draw: () => ({ ...own.draw(), ...walks.draw() }) };
  },
};
