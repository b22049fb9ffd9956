import { planRun, simulate, type Values } from '@pnode/fom';
import type { Model } from '@pnode/model';
import type { Experiment } from './experiment.js';
import { likeRun } from './judge.js';

/** Seconds for the same result. */
export interface Race {
  /** In float64, on one core. */
  readonly simulation: number;
  readonly surrogate: number;
}

export interface Speed {
  /** For every snapshot of a run. */
  readonly run: Race;
  /** For its last snapshot alone. */
  readonly snapshot: Race;
}

const MOST_REPEATS = 9;
const BUDGET_SECONDS = 0.2;

/** The median time of as many calls as start within the budget. */
async function medianSeconds(work: () => unknown): Promise<number> {
  const times: number[] = [];
  for (let spent = 0; times.length < MOST_REPEATS && spent < BUDGET_SECONDS; spent += times[times.length - 1]) {
    const started = performance.now();
    await work();
    times.push((performance.now() - started) / 1000);
  }
  return times.sort((a, b) => a - b)[Math.floor(times.length / 2)];
}

/** Times a model against its simulation at one point, after a first call of each that compiles and warms it. */
export async function measureSpeed({ problem, settings }: Experiment, model: Model, mu: Values): Promise<Speed> {
  const values = { ...settings, ...mu };
  const request = likeRun(simulate(problem, values));
  async function race(own: Values, times = request.times): Promise<Race> {
    const predict = () => model.predict(mu, { ...request, times });
    await predict();
    return { simulation: await medianSeconds(() => simulate(problem, own)), surrogate: await medianSeconds(predict) };
  }
  const { nt, T } = planRun(problem, values).settings;
  return { run: await race(values), snapshot: await race({ ...values, every: nt }, [T]) };
}
