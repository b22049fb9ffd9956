import { noise, range, sizeOf, type Device, type Shape } from '@pnode/engine';
import { convDecoder, convEncoder, initialWeights, mlp, paperLayers, pnodeField, type ConvLayers } from '@pnode/nets';
import { dormandPrince, odeint, rk4 } from '@pnode/ode';
import {
  adam,
  adamax,
  constantRate,
  createTrainer,
  multistepObjective,
  scalingsOf,
  trajectoryObjective,
} from '@pnode/train';
import type { Run, Trainer } from '@pnode/train';
import * as tf from '@tensorflow/tfjs-core';

/** Work that is ready to be timed. Its first call includes compilation. */
export interface Prepared {
  /** Does the work once, and waits for the result. */
  readonly call: () => Promise<void>;
  /** The size of the caller's own copy of the data. */
  readonly dataBytes: number;
  /** How many times a call runs the compiled program. */
  readonly repeats: number;
}

export type Workload = (device: Device) => Prepared;

/** One full-batch training step of a surrogate, as `Rom` in peers/workloads.py. */
export interface Rom {
  readonly runs: number;
  readonly times: number;
  readonly shape: Shape;
  readonly parameters: number;
  readonly layers: ConvLayers;
  readonly latent?: number;
  readonly hidden?: Shape;
}

export const ROMS = {
  burgers: { runs: 4, times: 501, shape: [256, 1], parameters: 2, layers: paperLayers.burgers },
  nozzle: { runs: 4, times: 601, shape: [128, 3], parameters: 1, layers: paperLayers.nozzle },
  flame: { runs: 6, times: 601, shape: [32, 64, 4], parameters: 2, layers: paperLayers.flame },
} satisfies Record<string, Rom>;

const TOLERANCES = { rtol: 1e-5, atol: 1e-7 };

const SOLVERS = {
  fixed: { method: rk4, stepping: { steps: 25 } },
  adaptive: { method: dormandPrince, stepping: { ...TOLERANCES, maxSteps: 32 } },
};

function uniform(count: number, seed: number): Float32Array {
  const values = new Float32Array(count);
  for (let i = 0; i < count; i++) values[i] = noise(i, seed);
  return values;
}

function randomRuns(count: number, shape: Shape, parameters: number, dt: number): Run[] {
  return range(count).map((run) => ({
    mu: Object.fromEntries(range(parameters).map((i) => [`mu${i}`, noise(run, i)])),
    t: range(shape[0]).map((n) => n * dt),
    u: uniform(sizeOf(shape), run),
    shape,
  }));
}

function training(create: () => Trainer, steps: number, runs: readonly Run[]): Prepared {
  let made: Trainer | undefined;
  const trainer = (): Trainer => (made ??= create());
  return {
    async call() {
      trainer().step(steps);
      if ((await trainer().report()).skipped > 0)
        throw new Error('A step was skipped, so its time would mean nothing.');
    },
    repeats: steps,
    dataBytes: 4 * runs.reduce((total, { u }) => total + u.length, 0),
  };
}

export const romWorkload =
  ({ runs: count, times, shape, parameters, layers, latent = 5, hidden }: Rom, mode: keyof typeof SOLVERS): Workload =>
  (device) => {
    const runs = randomRuns(count, [times, ...shape], parameters, 1 / (times - 1));
    const sizes = { shape, latent, parameters };
    const networks = {
      encoder: convEncoder(sizes, { layers }),
      field: pnodeField(sizes, { hidden }),
      decoder: convDecoder(sizes, { layers }),
    };
    const create = (): Trainer => {
      const scalings = scalingsOf(runs, { channels: 'none', parameterReach: 0.5 });
      const objective = trajectoryObjective(runs, { networks, latent, scalings, solver: SOLVERS[mode] });
      return createTrainer(objective, {
        optimizer: adamax(),
        schedule: constantRate(1e-9),
        steps: 1,
        device,
        keepBest: false,
      });
    };
    return training(create, 1, runs);
  };

/** 100 Adam steps on the BDF-6 residual of 200 windows. */
const multistep: Workload = (device) => {
  const runs = randomRuns(200, [7, 3], 0, 0.01);
  const field = mlp([3, 100, 60, 10, 3], { activation: tf.relu });
  const options = { optimizer: adam(), schedule: constantRate(1e-3), steps: 100, device, keepBest: false };
  return training(() => createTrainer(multistepObjective(runs, { field }), options), 100, runs);
};

/** 10,000 latent trajectories, each with its own adaptive steps, saved at 11 times. */
const ensemble: Workload = (device) => {
  // Keeps tfjs from advertising its Node backend.
  tf.enableProdMode();
  const [rows, latent, parameters] = [10_000, 5, 2];
  const field = pnodeField({ latent, parameters });
  const starts = Object.entries(initialWeights(field));
  const weights = Object.fromEntries(
    starts.map(([name, values]) => [name, tf.tensor(values, [...field.weights[name].shape])]),
  );
  const [z0, mu] = [latent, parameters].map((width) => tf.tensor(uniform(rows * width, width), [rows, width]));
  const times = range(11).map((n) => n / 10);
  return {
    async call() {
      const ys = odeint((_, z, own) => field.apply(weights, z, own), z0, times, { mu, device, ...TOLERANCES });
      await ys.data();
      ys.dispose();
    },
    repeats: 1,
    dataBytes: 4 * (z0.size + mu.size),
  };
};

/** The work of peers/workloads.py. */
export const WORKLOADS: Readonly<Record<string, Workload>> = {
  ...Object.fromEntries(
    Object.entries(ROMS).flatMap(([name, rom]) =>
      (['fixed', 'adaptive'] as const).map((mode) => [`${name}/${mode}`, romWorkload(rom, mode)]),
    ),
  ),
  multistep,
  ensemble,
};
