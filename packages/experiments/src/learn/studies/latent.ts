import { range } from '@pnode/engine';
import { simulate, SimulationError, type Problem, type Run } from '@pnode/fom';
import { relativeError, type FieldModel } from '@pnode/model';
import { rk4, solve } from '@pnode/ode/float64';
import { principalComponents, project, trajectory } from '@pnode/phase';
import { lines, maps, type Figure } from '@pnode/plot';
import { above, attempt, below, type Claim } from './claims.js';
import { systemOf, type Bench } from './study.js';

export type Snapshots = readonly Float64Array[];

export const snapshotsOf = ({ u, shape }: Run): Snapshots =>
  range(shape[0]).map((n) => u.subarray(n * shape[1], (n + 1) * shape[1]));

export const normOf = (snapshot: Float64Array): number => Math.hypot(...snapshot);

export const errorOf = (estimate: Snapshots, truth: Snapshots): number =>
  relativeError(
    estimate.flatMap((own) => [...own]),
    truth.flatMap((own) => [...own]),
  );

export interface Forecast {
  readonly states: readonly (readonly number[])[];
  readonly snapshots: Snapshots;
}

/** The latent path from the encoded initial state, with no re-encoding, and its snapshots. Undefined if it diverges. */
export function forecast(
  model: FieldModel,
  duration: number,
  step = model.info.time.step,
  tolerance = 1e-6,
): Forecast | undefined {
  const options = { transient: 0, duration, samples: Math.round(duration / step) + 1, tolerance };
  const states = attempt(() => trajectory(systemOf(model), options).states);
  return states && { states, snapshots: states.map(model.decode) };
}

/** A periodic equation, learned from the first three quarters of its run. */
export interface LatentCase {
  readonly problem: Problem;
  readonly truth: Snapshots;
  /** How many snapshots were learned from, and the time that they span. */
  readonly learnedFrom: number;
  readonly trainingTime: number;
  readonly model: FieldModel;
  /** Over the whole run. */
  readonly predicted: Forecast | undefined;
  /** The error on the last quarter; and, if the recipe chose another latent size, that of a fit with the paper's. */
  heldOut(limit: number): Promise<Claim[]>;
  readonly draw: () => Record<string, Figure>;
}

export async function learnLatent(bench: Bench, problem: Problem, paperSize: number): Promise<LatentCase> {
  const run = simulate(problem, {});
  const [truth, learnedFrom, duration] = [snapshotsOf(run), Math.floor(0.75 * run.t.length), run.t[run.t.length - 1]];
  const training = {
    ...run,
    t: run.t.subarray(0, learnedFrom),
    u: run.u.subarray(0, learnedFrom * run.shape[1]),
    shape: run.shape.with(0, learnedFrom),
  };
  const model = await bench.learn([training], { latent: bench.latent ?? (bench.isPaper ? paperSize : undefined) });
  bench.report('predicting');
  const [predicted, size, trainingTime] = [forecast(model, duration), model.info.states.length, run.t[learnedFrom - 1]];
  const errorClaim = (latent: number, own: typeof predicted, limit: number): Claim =>
    below(
      `error on the last quarter, with ${latent} latent states`,
      own && errorOf(own.snapshots.slice(learnedFrom), truth.slice(learnedFrom)),
      limit,
    );

  function draw(): Record<string, Figure> {
    const panels = Object.entries({ True: truth, ...(predicted && { Learned: predicted.snapshots }) });
    const history = maps({
      panels: panels.map(([title, own]) => ({ title, values: own.flatMap((snapshot) => [...snapshot]) })),
      shape: [run.shape[0], run.shape[1]],
      x: { label: 'x', domain: [-1, 1] },
      y: { label: 't', domain: [0, duration] },
      color: { label: 'u' },
      boundaries: [{ y: trainingTime, label: 'end of training' }],
    });
    if (!predicted || size < 2) return { history };
    const components = principalComponents(predicted.states.slice(0, learnedFrom));
    const path = predicted.states.map((state) => project(components, state));
    const parts = Object.entries({ 'training time': path.slice(0, learnedFrom), later: path.slice(learnedFrom - 1) });
    const series = parts.map(([label, own]) => ({ label, x: own.map(([x]) => x), y: own.map(([, y]) => y) }));
    return {
      history,
      latent: lines({ x: { label: 'first principal component' }, y: { label: 'second principal component' }, series }),
    };
  }

  return {
    problem,
    truth,
    learnedFrom,
    trainingTime,
    model,
    predicted,
    async heldOut(limit) {
      const own = errorClaim(size, predicted, limit);
      if (size === paperSize || bench.latent) return [own];
      return [
        own,
        errorClaim(paperSize, forecast(await bench.learn([training], { latent: paperSize }), duration), limit),
      ];
    },
    draw,
  };
}

/** The steps that are tried, longest first. */
const STEPS = range(11).map((i) => 10.24 / 2 ** i);

/**
 * The paper's closing claim. A step is stable if the norm of the snapshots stays under twice the data's largest for the
 * training time. The latent system takes classical Runge–Kutta steps, which have as many stages as the solver's.
 */
export function stepClaim({ problem, truth, trainingTime, model }: LatentCase): Claim {
  const ceiling = 2 * Math.max(...truth.map(normOf));
  const longest = (run: (dt: number, count: number) => Snapshots | undefined): number | undefined =>
    STEPS.find((dt) => run(dt, Math.ceil(trainingTime / dt))?.every((snapshot) => normOf(snapshot) < ceiling));
  const latent = longest((dt, count) => {
    const times = range(count + 1).map((n) => n * dt);
    const rhs = (t: number, z: Float64Array, dz: Float64Array): void => model.rhs(t, z, dz);
    return attempt(() => solve(rhs, model.info.start.state, times, { method: rk4, dt }).y.map(model.decode));
  });
  const spectral = longest((dt, nt) => {
    try {
      return snapshotsOf(simulate(problem, { dt, nt, every: 1 }));
    } catch (error) {
      if (error instanceof SimulationError) return undefined;
      throw error;
    }
  })!;
  return above("longest stable time step, against the spectral solver's", latent, spectral, spectral);
}
