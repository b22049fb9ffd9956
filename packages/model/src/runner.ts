import { graph, sizeOf, solveGraph, SolveStatus, type Device, type Node } from '@pnode/engine';
import { costOf, mostSteps } from './limits.js';
import { callRows, compile, lengthen, startOf, type Compiled } from './networks.js';
import { latentSizeOf, type Member } from './surrogate.js';

/** Latent paths to solve for, in scaled units. */
export interface Course {
  /** A row of parameters for each path. */
  readonly mu: readonly (readonly number[])[];
  /** How long the solve is, in durations of the training runs. */
  readonly horizon: number;
  /** As fractions of the horizon. */
  readonly times: ArrayLike<number>;
  readonly initial?: Float32Array;
}

/** Runs the networks of one member, in scaled units. It compiles what a call needs, and keeps that. */
export interface Runner {
  /** The latent states, [paths, times, latent]. Those of a path whose solve failed are NaN. */
  solve(course: Course): Promise<Float32Array>;
  /** Decodes rows of latent states, a batch at a time. `take` gets each batch and the position of its first value. */
  decode(z: Float32Array, take: (snapshots: Float32Array, at: number) => void): Promise<void>;
  /** The initial snapshot that the training runs imply for these parameters, if they imply one. */
  implied(mu: readonly number[]): Promise<Float32Array | undefined>;
  dispose(): void;
}

/** How many compiled functions are kept. */
const KEPT = 8;
/** A batch fits the cache if it holds no more values than the first, and never holds more than the second. */
const [CACHED_VALUES, BATCH_VALUES] = [2 ** 21, 2 ** 25];
/** Fewer rows than the first would read a large matrix too often. */
const [FEW_ROWS, MOST_ROWS] = [8, 256];

/** Counts are rounded up to a power of two, so that similar requests share their code. */
const roundUp = (count: number): number => 2 ** Math.ceil(Math.log2(count));

/** How many of `count` rows to take at once, if each needs memory for `values`. */
function batchOf(count: number, values: number): number {
  const fitting = Math.min(BATCH_VALUES / values, Math.max(FEW_ROWS, CACHED_VALUES / values));
  return Math.min(roundUp(count), MOST_ROWS, Math.max(1, 2 ** Math.floor(Math.log2(fitting))));
}

export function createRunner(member: Member, device: () => Device): Runner {
  const { encoder, field, decoder, initial: implied } = member.graphs;
  const [latent, size] = [latentSizeOf(member), sizeOf(decoder.output.shape)];
  const [starting, decoding] = [costOf([encoder, implied]).values, costOf([decoder]).values];
  const kept = new Map<string, Compiled>();

  function compiled(key: string, build: () => [inputs: readonly (Node | undefined)[], outputs: Node[]]): Compiled {
    const own = kept.get(key) ?? compile(member, ...build(), device());
    kept.delete(key);
    kept.set(key, own);
    // A call may still be waiting on the one that was used longest ago, so that is left to the garbage collector.
    if (kept.size > KEPT) kept.delete([...kept.keys()][0]);
    return own;
  }

  const solverOf = (rows: number, count: number, { horizon, initial }: Course): Compiled =>
    compiled(`solve ${rows} ${count} ${horizon} ${!initial}`, () => {
      const mu = field.inputs.slice(1).map(({ shape }) => graph.variable(shape.with(0, rows)));
      const [times, given] = [graph.variable([count]), initial && graph.variable(encoder.inputs[0].shape)];
      const slope = (_: Node, z: Node): Node => graph.mul(horizon, callRows(field, rows, [z, ...mu]));
      const { method, stepping } = member.solver;
      const { ys, status } = solveGraph(
        slope,
        startOf(member, rows, mu, given),
        times,
        method,
        lengthen(stepping, horizon),
      );
      return [
        [mu[0], times, given],
        [graph.transpose(ys, [1, 0, 2]), status],
      ];
    });

  return {
    async solve(course) {
      const { mu, times, initial, horizon } = course;
      const [count, length] = [roundUp(times.length), times.length * latent];
      const rows = batchOf(mu.length, starting + latent * (count + 8 * horizon * mostSteps(member.solver.stepping)));
      const z = new Float32Array(mu.length * length).fill(NaN);
      for (let first = 0; first < mu.length; first += rows) {
        const batch = mu.slice(first, first + rows);
        const [ys, status] = await solverOf(rows, count, course).run(batch.flat(), times, initial);
        batch.forEach((_, row) => {
          if (status[row] === SolveStatus.ok)
            z.set(ys.subarray(row * count * latent).subarray(0, length), (first + row) * length);
        });
      }
      return z;
    },
    async decode(z, take) {
      const width = decoder.inputs[0].shape[1];
      const total = z.length / width;
      const rows = batchOf(total, decoding);
      for (let first = 0; first < total; first += rows) {
        const [snapshots] = await compiled(`decode ${rows}`, () => {
          const inputs = [graph.variable([rows, width])];
          return [inputs, [callRows(decoder, rows, inputs)]];
        }).run(z.subarray(first * width, (first + rows) * width));
        take(snapshots.subarray(0, (total - first) * size), first * size);
      }
    },
    implied: async (mu) => implied && (await compiled('implied', () => [implied.inputs, [implied.output]]).run(mu))[0],
    dispose() {
      for (const own of kept.values()) own.dispose();
      kept.clear();
    },
  };
}
