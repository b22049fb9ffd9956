import type { Model } from '@pnode/model';
import { replay, type RunSource } from '@pnode/train';
import { evenPicks, sketch, thin, type Block, type ComparedRun } from '@pnode/view/node';
import { showError } from '../view/blocks.js';
import { showPlace, SPLITS, worstOf, type Measured } from './measured.js';

/** With these limits a page has the same size however large the runs are. */
const [MOST_HELD_OUT, MOST_CHANNELS, VALUES_PER_RUN, LEAST_TIMES] = [3, 8, 2 ** 15, 5];
const MOST_TIMES = { curve: 400, field: 60 };
/** A chart is less than this many pixels tall. */
const LEVELS = 1023;

/** The held-out runs with the largest errors, the worst first, and then the worst training run. */
export function runsToCompare(measured: readonly Measured[], runs: readonly RunSource[]): [Measured, RunSource][] {
  const byName = new Map(runs.map((run, i) => [run.name ?? `run ${i}`, run]));
  const present = measured.filter(({ run }) => byName.has(run));
  const [training, heldOut] = [true, false].map((wanted) =>
    present.filter(({ split }) => (split === 'train') === wanted),
  );
  const chosen = [...worstOf(heldOut, MOST_HELD_OUT).sort((a, b) => b.error - a.error), ...worstOf(training, 1)];
  return chosen.map((own) => [own, byName.get(own.run)!]);
}

/** Predictions beside the truth, at some of the times and nodes. A run on which the model diverges is left out. */
export async function comparisonBlock(model: Model, chosen: readonly [Measured, RunSource][]): Promise<Block[]> {
  const { info } = model;
  const { nodes, ...thinned } = thin(info.shape, info.geometry);
  const channels = info.channels.slice(0, MOST_CHANNELS).map(({ name, unit }) => ({ name, unit }));
  const room = Math.floor(VALUES_PER_RUN / (nodes.length * channels.length));
  const count = Math.max(LEAST_TIMES, Math.min(room, nodes.length > 1 ? MOST_TIMES.field : MOST_TIMES.curve));
  const runs: ComparedRun[] = [];
  for (const [measured, run] of chosen) {
    const picks = evenPicks(run.t.length, count);
    const [truths, errors] = [0, 1].map(() => channels.map((): number[] => []));
    const isFinite = await replay(model, run, picks, {}, ({ truth, u }) => {
      for (const c of channels.keys()) {
        for (const node of nodes) {
          const at = node * info.channels.length + c;
          truths[c].push(truth[at]);
          errors[c].push(u[at] - truth[at]);
        }
      }
    });
    if (!isFinite) continue;
    const facts = [`${SPLITS[measured.split].label} run`, showPlace(info, run), `error ${showError(measured.error)}`];
    runs.push({
      label: measured.label,
      caption: facts.filter((fact) => fact !== '').join(' · '),
      t: Float64Array.from(picks, (n) => run.t[n]),
      truth: truths.map((values) => sketch(values, LEVELS)),
      error: errors.map((values) => sketch(values, LEVELS)),
    });
  }
  return runs.length > 0
    ? [{ kind: 'comparison', comparison: { ...thinned, channels, timeUnit: info.time.unit, runs } }]
    : [];
}
