import { checkOptions, checkWhole, graph, showGraph, sizeOf, wasmDevice } from '@pnode/engine';
import type { Assignment, Device, Executable, KernelTime, Node } from '@pnode/engine';
import type { StoredArray } from '@pnode/model';
import type { Draw, Objective } from './objectives/objective.js';
import type { Optimizer } from './optimizers/optimizer.js';
import type { Schedule } from './schedules.js';

const { add, broadcast, finite, floor, iota, less, map, mul, select, sub, sum, variable } = graph;

export interface TrainerOptions {
  readonly optimizer: Optimizer;
  readonly schedule: Schedule;
  /** How many steps the schedule is spread over. */
  readonly steps: number;
  /** Default: wasm. */
  readonly device?: Device;
  /** A whole number below 2²⁴, for the starting weights and the sampling. Default 0. */
  readonly seed?: number;
  /** Whether to compile what `judge` and `retreat` need. Default true. */
  readonly keepBest?: boolean;
}

/** What has happened since the last report. */
export interface Report {
  /** The mean loss of the steps that were taken; NaN if there were none. */
  readonly loss: number;
  /** Steps that changed nothing, because the loss or a gradient was not finite. */
  readonly skipped: number;
  /** The objective's score when it was last judged, and the best so far. */
  readonly score: number;
  readonly bestScore: number;
}

/** All that a trainer's next steps depend on. */
export interface TrainerState {
  readonly arrays: readonly Float32Array[];
  readonly counters: readonly number[];
}

/** An objective, its gradient and an optimiser, compiled. Weights, data and state all stay on the device. */
export interface Trainer {
  /** Takes `count` steps (default 1). */
  step(count?: number): void;
  /** Scores the weights, and remembers them if they are the best yet. */
  judge(): void;
  /** Goes back to the best weights with a fresh optimiser, and multiplies the rate by `factor` from now on. */
  retreat(factor: number): void;
  /** Resolves once the device has taken the steps that were asked of it. */
  finished(): Promise<void>;
  /** Waits for the device. */
  report(): Promise<Report>;
  /** Copies of the weights, by name. */
  weights(which: 'current' | 'best'): Promise<Map<string, StoredArray>>;
  /** A copy of the state, from which `restore` goes on exactly, in any trainer that was made in the same way. */
  save(): Promise<TrainerState>;
  /** Returns false, and changes nothing, if the state is that of a trainer with other weights. */
  restore(state: TrainerState): boolean;
  /** The time of each kernel in a step, on one thread, slowest first. It takes up to twice `steps` real steps. */
  profile(steps?: number): KernelTime[];
  /** The graph of a step, and the generated source, as text. */
  graph(): string;
  source(): string;
  dispose(): void;
}

/** Streamed data goes by this many times, but a part stays long enough to repay reading it. */
const PASSES = 3;
const FEWEST_STEPS_A_PART = 50;

export function createTrainer(objective: Objective, options: TrainerOptions): Trainer {
  checkOptions('createTrainer', options, ['optimizer', 'schedule', 'steps', 'device', 'seed', 'keepBest']);
  const { optimizer, schedule, steps, device = wasmDevice(), seed = 0, keepBest = true } = options;
  checkWhole('createTrainer', 'steps', steps);
  checkWhole('createTrainer', 'seed', seed, 0);

  // Settings are variables too, so that one build serves every seed and length.
  const scalar = (name: string): Node => variable([], name);
  const [tried, taken, total, seedKey, rateScale] = ['tried', 'taken', 'total', 'seed', 'rateScale'].map(scalar);
  const [lossSum, counted, score, bestScore] = ['lossSum', 'counted', 'score', 'bestScore'].map(scalar);
  const key = floor(mul(map('noise', tried, seedKey), 2 ** 24));
  let drawn = 0;
  const draw: Draw = (count) => map('noise', add(iota(count), (drawn += count) - count), key);

  const moving = objective.weights.filter((weight) => !weight.frozen).map((weight) => weight.variable);
  const loss = objective.loss(draw);
  const gradients = graph.gradients(loss, moving);
  // The optimiser squares the gradients, so it is their squares that must be finite.
  const ok = finite(gradients.reduce((all, own) => add(all, sum(graph.square(own))), loss));
  // Scalars come before the optimiser, so that all of a weight's update can be one kernel.
  const [count, rate] = [add(taken, 1), mul(rateScale, schedule(tried, total))];
  const { directions, state, reset = [], upkeep } = optimizer(gradients, count);
  const changes: Assignment[] = [
    ...state,
    ...moving.map((weight, i): Assignment => [weight, sub(weight, mul(rate, directions[i]))]),
    [taken, count],
    [lossSum, add(lossSum, loss)],
    [counted, add(counted, 1)],
  ];
  const step: Assignment[] = [
    ...changes.map(([target, value]): Assignment => [target, select(ok, value, target)]),
    [tried, add(tried, 1)],
  ];

  const bests = new Map(moving.map((weight) => [weight, variable(weight.shape)]));
  const zeroed = [taken, ...state.map(([target]) => target)].map((target): Assignment => [
    target,
    broadcast(0, target.shape),
  ]);
  const programs = {
    step,
    upkeep: upkeep?.assignments ?? [],
    reset,
    judge: [] as Assignment[],
    retreat: [] as Assignment[],
  };
  if (keepBest) {
    const now = objective.score();
    const better = less(now, bestScore);
    const kept = [[now, bestScore], ...bests].map(([own, best]): Assignment => [best, select(better, own, best)]);
    programs.judge = [[score, now], ...kept];
    programs.retreat = [...bests, ...zeroed];
  }

  const executable = device.compile(programs);
  const starts = new Map(objective.weights.map((weight) => [weight.variable, Float32Array.from(weight.initial(seed))]));
  for (const [weight, values] of starts)
    for (const target of [weight, bests.get(weight) ?? weight]) executable.write(target, values);
  const write: Executable['write'] = (...args) => executable.write(...args);
  objective.upload(write, 0);
  for (const [target, value] of [
    [total, steps],
    [seedKey, seed],
    [rateScale, 1],
    [bestScore, Infinity],
  ] as const) {
    executable.write(target, [value]);
  }
  executable.run('reset');

  const { parts = 1 } = objective;
  const stepsAPart = parts > 1 ? Math.max(FEWEST_STEPS_A_PART, Math.ceil(steps / parts / PASSES)) : Infinity;
  const changing = [
    ...new Set([rateScale, ...Object.values(programs).flatMap((own) => own.map(([target]) => target))]),
  ];
  let [sinceStart, sinceReset, sinceReport, scale, held] = [0, 0, 0, 1, 0];
  const offered = <T>(value: T | undefined, what: string): T => {
    if (value === undefined) throw new Error(`The ${device.name} device has no ${what}.`);
    return value;
  };
  return {
    step(wanted = 1) {
      sinceReport += wanted;
      for (let pending = 1, left = wanted; left > 0; pending++, left--) {
        const part = Math.floor(sinceStart++ / stepsAPart);
        if (part !== held) objective.upload(write, (held = part));
        const due = upkeep?.due(++sinceReset) ?? false;
        if (!due && left > 1 && sinceStart % stepsAPart !== 0) continue;
        executable.run('step', pending);
        if (due) executable.run('upkeep');
        pending = 0;
      }
    },
    judge: () => executable.run('judge'),
    retreat(factor) {
      executable.run('retreat');
      executable.run('reset');
      executable.write(rateScale, [(scale *= factor)]);
      sinceReset = 0;
    },
    async finished() {
      await executable.read(tried);
    },
    async report() {
      const reads = [lossSum, counted, ...(keepBest ? [score, bestScore] : [])].map(
        async (own) => (await executable.read(own))[0],
      );
      const attempted = sinceReport;
      for (const own of [lossSum, counted]) executable.write(own, [0]);
      sinceReport = 0;
      const [losses, done, last = NaN, best = NaN] = await Promise.all(reads);
      return { loss: losses / done, skipped: attempted - done, score: last, bestScore: best };
    },
    async weights(which) {
      const entries = objective.weights.map(
        async ({ name, variable: weight, frozen }): Promise<[string, StoredArray]> => {
          const source = which === 'best' ? bests.get(weight)! : weight;
          return [
            name,
            { shape: weight.shape, values: frozen ? starts.get(weight)!.slice() : await executable.read(source) },
          ];
        },
      );
      return new Map(await Promise.all(entries));
    },
    async save() {
      const counters = [sinceStart, sinceReset, sinceReport, scale];
      return { counters, arrays: await Promise.all(changing.map((own) => executable.read(own))) };
    },
    restore({ arrays, counters }) {
      if (arrays.length !== changing.length || changing.some(({ shape }, i) => sizeOf(shape) !== arrays[i].length))
        return false;
      changing.forEach((own, i) => write(own, arrays[i]));
      [sinceStart, sinceReset, sinceReport, scale] = counters;
      return true;
    },
    profile: (times = 5) => offered(executable.profile?.('step', times), 'profiler'),
    graph: () => showGraph(step.map(([, value]) => value)),
    source: () => offered(executable.source?.(), 'generated source'),
    dispose: () => executable.dispose(),
  };
}
