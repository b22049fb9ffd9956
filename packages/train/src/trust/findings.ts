import {
  DIVERGED,
  latentSizeOf,
  type FitReport,
  type MeasuredError,
  type RunReport,
  type Surrogate,
} from '@pnode/model';
import { showPercent } from '../percent.js';
import { overall } from '../surrogate/errors.js';
import { isOutside } from './coordinates.js';

/** All that is known of one run. */
export type Measured = MeasuredError & RunReport;

interface Evidence {
  readonly surrogate: Surrogate;
  readonly runs: readonly Measured[];
  /** The runs of the comparison, or the training runs if there is none; less any that diverged. */
  readonly judged: readonly Measured[];
  readonly comparison: FitReport['comparison'];
}

type Finding = (evidence: Evidence) => string | false;

const times = (ratio: number): string => `${Number(ratio.toPrecision(2))} times`;
const SPLITS = { train: 'training', val: 'validation', test: 'test' };

/** A held-out error or a channel's is worth a word from this many times its peers'. */
const FAR_WORSE = 3;
const ROUNDING = 1e-7;
/** No channel is worth a word below this error. */
const NEGLIGIBLE = 1e-3;
/** One part of the error dominates from this share of the square on. */
const DOMINANT = 2 / 3;
/** A band is faulted if it misses this many times as many values as it should. */
const MISSES = 2;

function listed(runs: readonly Measured[]): string {
  const names = runs.slice(0, 3).map(({ run }) => run);
  return `${names.join(', ')}${runs.length > names.length ? ` and ${runs.length - names.length} more` : ''}`;
}

const diverged: Finding = ({ runs }) => {
  const lost = runs.filter(({ error }) => error === DIVERGED);
  return lost.length > 0 && `The surrogate diverges on ${listed(lost)}. Do not use it near there.`;
};

/** Says which of the surrogate and the best baseline wins, on runs that `where` describes. */
export function verdictOf(surrogate: number, baselines: Readonly<Record<string, number>>, where: string): string {
  const [name, error] = Object.entries(baselines).reduce((best, own) => (own[1] < best[1] ? own : best));
  if (error < surrogate) {
    const against = surrogate === DIVERGED ? 'and the surrogate diverges' : `against ${showPercent(surrogate)}`;
    return `A baseline wins: ${name} has an error of ${showPercent(error)} on ${where}, ${against}. For these runs it is the better choice.`;
  }
  const margin =
    error > 1.1 * surrogate && surrogate > 0 ? `${times(error / surrogate)} as accurate as` : 'about level with';
  return `On ${where} the surrogate is ${margin} the best baseline, ${name}.`;
}

const verdict: Finding = ({ comparison }) =>
  comparison
    ? verdictOf(comparison.surrogate, comparison.baselines, `the ${SPLITS[comparison.split]} runs`)
    : 'No run was held out, so these errors say nothing of new parameters. Mark runs "val" or "test" in the column ' +
      '"split" of params.csv, or use "pnode cross-validate".';

const optimism: Finding = ({ comparison }) =>
  comparison?.split === 'val' &&
  'The validation runs helped to choose the model, so their figures are optimistic. For fair ones, mark runs "test" ' +
    'or use "pnode cross-validate".';

const extrapolation: Finding = ({ surrogate, judged }) => {
  const outside = judged.filter(({ mu }) => isOutside(surrogate.info.parameters, mu));
  return outside.length > 0 && `The error on ${listed(outside)} is one of extrapolation beyond the training range.`;
};

/** How many times the training error the error of the judged runs is. Errors at the level of rounding count as equal. */
function gapOf({ runs, judged }: Evidence): number {
  const training = runs.filter(({ split }) => split === 'train');
  return overall(judged.map(({ error }) => error)) / Math.max(ROUNDING, overall(training.map(({ error }) => error)));
}

const scarcity: Finding = (evidence) =>
  gapOf(evidence) > FAR_WORSE &&
  `The error on the ${SPLITS[evidence.judged[0].split]} runs is ${times(gapOf(evidence))} that on the training runs. ` +
    'More runs will help most; "pnode suggest" says which.';

const limit: Finding = (evidence) => {
  const { surrogate, judged } = evidence;
  const [compression, dynamics] = (['compression', 'dynamics'] as const).map((key) =>
    overall(judged.map((own) => own[key])),
  );
  const share = compression ** 2 / (compression ** 2 + dynamics ** 2);
  // When runs are what is lacking, a larger or longer fit would only learn the training runs better.
  const remedy = (text: string): string => (gapOf(evidence) > FAR_WORSE ? '' : ` ${text}`);
  if (share > DOMINANT) {
    const advice = remedy(`Try more --steps, or a --latent above ${latentSizeOf(surrogate)}.`);
    return `Most of the error is compression: no latent state decodes to these snapshots well.${advice}`;
  }
  return (
    share < 1 - DOMINANT &&
    `Most of the error is dynamics: the latent ODE misses states that would decode well.${remedy('Try more --steps, or --ensemble.')}`
  );
};

const weakChannel: Finding = ({ surrogate, judged }) => {
  const [worst, ...rest] = surrogate.info.channels
    .map(({ name }, i) => ({ name, error: overall(judged.map(({ byChannel }) => byChannel[i])) }))
    // A constant channel is predicted exactly, and is no standard for the others.
    .filter(({ error }) => error > ROUNDING)
    .sort((a, b) => b.error - a.error);
  const whole = overall(judged.map(({ error }) => error));
  return (
    rest.length > 0 &&
    worst.error > Math.max(NEGLIGIBLE, FAR_WORSE * rest[rest.length >> 1].error) &&
    `The channel "${worst.name}" is far worse than the rest: its error is ${showPercent(worst.error)}, and that of all channels together ${showPercent(whole)}.`
  );
};

const narrowBand: Finding = ({ surrogate: { info }, judged }) => {
  const coverage = judged.reduce((sum, own) => sum + (own.coverage ?? 1), 0) / judged.length;
  return (
    info.band !== undefined &&
    1 - coverage > MISSES * (1 - info.band.level) &&
    `The ${showPercent(info.band.level)} band covers only ${showPercent(coverage)} of the values of the ${SPLITS[judged[0].split]} runs. Take it as too narrow.`
  );
};

/** What a user should know of a fit, in sentences, most important first. */
export function findingsOf(
  surrogate: Surrogate,
  runs: readonly Measured[],
  comparison: FitReport['comparison'],
): string[] {
  const judged = runs.filter(({ split, error }) => split === (comparison?.split ?? 'train') && error !== DIVERGED);
  const details = judged.length > 0 ? [scarcity, extrapolation, limit, weakChannel, narrowBand] : [];
  return [diverged, verdict, ...details, optimism]
    .map((finding) => finding({ surrogate, runs, judged, comparison }))
    .filter((sentence) => sentence !== false);
}
