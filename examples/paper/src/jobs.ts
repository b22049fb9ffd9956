import { parseArgs } from 'node:util';
import { experiments } from '@pnode/experiments/reproduce';

/** Everything that decides a result. */
export interface Job {
  readonly experiment: string;
  readonly recipe: string;
  readonly model: string;
  readonly seed: number;
  readonly steps?: number;
  readonly set: Readonly<Record<string, number>>;
}

export interface Request {
  readonly jobs: readonly Job[];
  readonly out: string;
  readonly device?: string;
  readonly threads?: number;
}

/** What a job shares with those that belong in the same table. */
export const trialOf = ({ experiment, recipe, steps, set }: Job): string[] => [
  experiment,
  recipe,
  ...Object.entries({ steps, ...set }).flatMap(([name, value]) => (value === undefined ? [] : `${name}=${value}`)),
];

/** Tells jobs apart, and names their folders. */
export const nameOf = (job: Job): string => [...trialOf(job), job.model, `seed=${job.seed}`].join('_');

const listOf = (text: string): string[] => [...new Set(text.split(','))];

function names(option: string, text: string, known: readonly string[]): string[] {
  const unknown = listOf(text).find((name) => !known.includes(name));
  if (unknown === undefined) return listOf(text);
  throw new RangeError(`--${option} has "${unknown}". Choose from ${known.join(', ')}.`);
}

function whole(option: string, text: string, least: number): number {
  if (/^\d{1,7}$/.test(text) && Number(text) >= least) return Number(text);
  throw new RangeError(`--${option} has "${text}". Give a whole number from ${least} to 9999999.`);
}

function setting(text: string): [string, number] {
  const [, name, value] = /^(\w+)=(.+)$/.exec(text) ?? [];
  if (Number.isFinite(Number(value))) return [name, Number(value)];
  throw new RangeError(`--set has "${text}". Write name=number, as in nx=64,nt=100.`);
}

/** Reads a command line. Every name is checked here, so that a mistake does not wait for an hour of fits. */
export function parseRequest(args: readonly string[]): Request {
  const all = Object.keys(experiments);
  const { values } = parseArgs({
    args: [...args],
    options: {
      experiments: { type: 'string', default: all.join(',') },
      recipe: { type: 'string', default: 'tuned' },
      model: { type: 'string', default: 'pnode,node' },
      seeds: { type: 'string', default: '0,1,2' },
      steps: { type: 'string' },
      set: { type: 'string' },
      device: { type: 'string' },
      threads: { type: 'string' },
      out: { type: 'string', default: 'results' },
    },
  });
  const models = names('model', values.model, ['pnode', 'node', 'affine', 'concatenated']);
  const recipes = names('recipe', values.recipe, ['tuned', 'paper']);
  const seeds = listOf(values.seeds).map((seed) => whole('seeds', seed, 0));
  const steps = values.steps === undefined ? undefined : whole('steps', values.steps, 1);
  const set = Object.fromEntries(values.set === undefined ? [] : listOf(values.set).toSorted().map(setting));
  const jobs = names('experiments', values.experiments, all).flatMap((experiment) => {
    // PNODE's sweep of latent sizes includes NODE's.
    const isCovered = (model: string) =>
      experiments[experiment].sweepsLatent && model === 'node' && models.includes('pnode');
    const needed = models.filter((model) => !isCovered(model));
    return recipes.flatMap((recipe) =>
      needed.flatMap((model) => seeds.map((seed) => ({ experiment, recipe, model, seed, steps, set }))),
    );
  });
  const threads = values.threads === undefined ? undefined : whole('threads', values.threads, 1);
  return { jobs, out: values.out, device: values.device, threads };
}
