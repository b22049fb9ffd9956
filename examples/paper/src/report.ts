import { basename } from 'node:path';
import type { Race } from '@pnode/experiments/reproduce';
import { nameOf, trialOf } from './jobs.js';
import type { Entry } from './journal.js';

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.floor((sorted.length - 1) / 2)] / 2 + sorted[Math.floor(sorted.length / 2)] / 2;
}

function groups<T>(items: readonly T[], keyOf: (item: T) => string): [string, T[]][] {
  return [...new Set(items.map(keyOf))].map((key) => [key, items.filter((item) => keyOf(item) === key)]);
}

const table = ([head, ...rows]: readonly (readonly string[])[]): string =>
  [head, head.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n');

/** A fit records the largest number there is where its model diverges. */
const showError = (error: number | null): string =>
  error === null ? '' : error > 1e300 ? 'diverged' : error.toExponential(2);

const rounded = (value: number): number => Number(value.toPrecision(3));

const medianErrors = (fits: readonly { readonly errors: readonly number[] }[]): number[] =>
  fits[0].errors.map((_, i) => median(fits.map(({ errors }) => errors[i])));

/** The seeds of each model. */
type Models = readonly [model: string, seeds: Entry[]][];

function errorTable(models: Models): string {
  const { points, interpolation } = models[0][1][0].result;
  const columns = [
    ...models.flatMap(([model, seeds]) => [
      { heading: model, values: medianErrors(seeds.map(({ result }) => result)) },
      { heading: `the paper's ${model === 'NODE' ? 'NODE' : 'PNODE'}`, values: seeds[0].result.published },
    ]),
    { heading: 'interpolation', values: interpolation },
  ].filter(({ values }) => values.some((value) => value !== null));
  const rows = points.map((mu, i) => [
    ...Object.values(mu).map((value) => (value < 1e6 ? `${value}` : value.toExponential())),
    ...columns.map(({ values }) => showError(values[i])),
  ]);
  return table([[...Object.keys(points[0]), ...columns.map(({ heading }) => heading)], ...rows]);
}

function summaryOf(seeds: readonly Entry[]): Record<string, string> {
  const results = seeds.map(({ result }) => result);
  const [{ published, training, conservation }] = results;
  const logs = medianErrors(results).map((error, i) => Math.log((published[i] ?? NaN) / error));
  const gain = Math.exp(logs.reduce((sum, own) => sum + own) / logs.length);
  const imbalance = median(
    results.map((own) => Math.max(...(own.conservation ?? []).map((value) => value ?? Infinity))),
  );
  const race = (kind: 'run' | 'snapshot'): string => {
    const races = results.flatMap(({ speed }) => speed?.[kind] ?? []);
    const milliseconds = (side: keyof Race): number => 1000 * median(races.map((own) => own[side]));
    const [surrogate, simulation] = [milliseconds('surrogate'), milliseconds('simulation')];
    return races.length === 0
      ? ''
      : `${rounded(surrogate)} ms against ${rounded(simulation)} ms, ${rounded(simulation / surrogate)}×`;
  };
  return {
    Seeds: seeds.map(({ job }) => job.seed).join(', '),
    "The paper's error over ours, geometric mean": Number.isNaN(gain) ? '' : `${rounded(gain)}×`,
    Training: `${training.steps} steps in ${rounded(median(results.map((own) => own.training.seconds)))} s`,
    Device: [...new Set(results.map((own) => own.training.device))].join(', '),
    'A whole run, against the simulation': race('run'),
    'The last snapshot alone': race('snapshot'),
    'Largest departure from conservation': !conservation
      ? ''
      : imbalance < Infinity
        ? showError(imbalance)
        : 'unphysical',
  };
}

function summaryTable(models: Models): string {
  const summaries = models.map(([, seeds]) => summaryOf(seeds));
  const rows = Object.keys(summaries[0]).map((name) => [name, ...summaries.map((summary) => summary[name])]);
  return table([['', ...models.map(([model]) => model)], ...rows.filter((row) => row.slice(1).some(Boolean))]);
}

function sweepTable(entries: readonly Entry[]): string | undefined {
  const fits = entries.flatMap(({ job, result }) =>
    (result.sweep?.fits ?? []).map((fit) => ({ ...fit, seed: job.seed })),
  );
  if (fits.length === 0) return undefined;
  const rows = groups(fits, ({ model, latent }) => `${model.toUpperCase()}, ${latent}`).map(([name, own]) => {
    // NODE may have been swept both alone and beside PNODE, and each seed counts once.
    const seeds = groups(own, ({ seed }) => `${seed}`).map(([, [first]]) => first);
    return [name, ...medianErrors(seeds).map(showError)];
  });
  return table([
    ['model, latent size', ...entries[0].result.points.map((mu) => Object.values(mu).join(', '))],
    ...rows,
  ]);
}

/** The figures of each model's first seed. The splits are the same for all. */
const figuresOf = (models: Models): string[] =>
  models.flatMap(([model, [{ job, result }]], i) =>
    result.figures
      .map((path) => basename(path))
      .filter((file) => i === 0 || !file.endsWith('-splits.svg'))
      .map((file) => `![${model}: ${basename(file, '.svg')}](${nameOf(job)}/${file})`),
  );

/** A Markdown page with a section for each experiment and recipe, to be saved beside the jobs' folders. */
export function report(entries: readonly Entry[]): string {
  const sections = groups(entries, ({ job }) => trialOf(job).join(', ')).flatMap(([title, own]) => {
    const models = groups(own, ({ job }) => job.model.toUpperCase());
    const { description, caveat = '' } = own[0].result;
    const tables = [errorTable(models), sweepTable(own) ?? [], summaryTable(models)].flat();
    return [`## ${title}`, `${description}. ${caveat}`.trim(), ...tables, ...figuresOf(models)];
  });
  const preface =
    'An error is ‖u − prediction‖ / ‖u‖ over a whole test run, in physical units. Each of our numbers is the median ' +
    'over the seeds, and the pictures are of the first seed.';
  return `${['# The experiments of Lee and Parish', preface, ...sections].join('\n\n')}\n`;
}
