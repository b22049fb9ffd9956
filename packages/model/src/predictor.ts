import { graph, sizeOf, solveGraph, SolveStatus, wasmDevice, type Device, type Node } from '@pnode/engine';
import { callRows, compile, lengthen, startOf, type Compiled } from './networks.js';
import { latentSizeOf, membersOf, type Member, type Surrogate } from './surrogate.js';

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

/** Runs the networks of a surrogate's members, in scaled units. It compiles what a call needs, and keeps that. */
export interface Predictor {
  readonly surrogate: Surrogate;
  readonly members: readonly Member[];
  /** The latent states, [paths, times, latent]. Those of a path whose solve failed are NaN. */
  solve(member: Member, course: Course): Promise<Float32Array>;
  /** Decodes rows of latent states, a batch at a time. `take` gets each batch and the position of its first value. */
  decode(member: Member, z: Float32Array, take: (snapshots: Float32Array, at: number) => void): Promise<void>;
  /** The initial snapshot that the training runs imply for these parameters, if they imply one. */
  implied(mu: readonly number[]): Promise<Float32Array | undefined>;
  /** The function of a member that is kept under `key`, which `build` describes if there is none. */
  compiled(
    member: Member,
    key: unknown,
    build: () => { inputs: readonly (Node | undefined)[]; outputs: readonly Node[] },
  ): Compiled;
  dispose(): void;
}

/** How many compiled functions each member keeps. */
const KEPT = 8;
/** A batch of the decoder holds about this many values, unless that is under `LEAST_BATCH` snapshots. */
const BATCH_VALUES = 2 ** 18;
/** Fewer rows than this would read a large matrix too often. */
const LEAST_BATCH = 8;

/** Counts are rounded up to a power of two, so that similar requests share their code. */
export const roundUp = (count: number): number => 2 ** Math.ceil(Math.log2(count));

/** `values`, with the last `width` of them repeated up to `length`. */
export function padded(values: ArrayLike<number>, length: number, width = 1): Float32Array {
  const all = new Float32Array(length);
  all.set(values);
  for (let i = values.length; i < length; i++) all[i] = all[i - width];
  return all;
}

export function createPredictor(surrogate: Surrogate, device?: Device): Predictor {
  const { info } = surrogate;
  const members = membersOf(surrogate);
  const kept = new Map(members.map((member) => [member, new Map<unknown, Compiled>()]));
  const size = sizeOf(info.shape);
  const parameters = (rows: number): Node[] =>
    info.parameters.length > 0 ? [graph.variable([rows, info.parameters.length])] : [];

  const compiled: Predictor['compiled'] = (member, key, build) => {
    const functions = kept.get(member)!;
    let own = functions.get(key);
    if (!own) {
      const { inputs, outputs } = build();
      own = compile(member, inputs, outputs, (device ??= wasmDevice()));
    }
    functions.delete(key);
    functions.set(key, own);
    // A call may still be waiting on the one that was used longest ago, so that is left to the garbage collector.
    if (functions.size > KEPT) functions.delete(functions.keys().next().value);
    return own;
  };

  return {
    surrogate,
    members,
    compiled,
    async solve(member, { mu, horizon, times, initial }) {
      const [rows, count, latent] = [mu.length, roundUp(times.length), latentSizeOf(member)];
      const solver = compiled(member, `solve ${rows} ${count} ${horizon} ${!initial}`, () => {
        const [own, at, given] = [
          parameters(rows),
          graph.variable([count]),
          initial && graph.variable([1, ...info.shape]),
        ];
        const field = (_: Node, z: Node): Node => graph.mul(horizon, callRows(member.graphs.field, rows, [z, ...own]));
        const { method, stepping } = member.solver;
        const { ys, status } = solveGraph(
          field,
          startOf(member, rows, own, given),
          at,
          method,
          lengthen(stepping, horizon),
        );
        return { inputs: [own[0], at, given], outputs: [graph.transpose(ys, [1, 0, 2]), status] };
      });
      const [ys, status] = await solver.run(mu.flat(), padded(times, count), initial);
      const length = times.length * latent;
      const z = new Float32Array(rows * length).fill(NaN);
      status.forEach((outcome, row) => {
        if (outcome === SolveStatus.ok) z.set(ys.subarray(row * count * latent).subarray(0, length), row * length);
      });
      return z;
    },
    async decode(member, z, take) {
      const latent = latentSizeOf(member);
      const total = z.length / latent;
      const rows = Math.min(roundUp(total), Math.max(LEAST_BATCH, roundUp(BATCH_VALUES / size) / 2));
      for (let row = 0; row < total; row += rows) {
        const decoder = compiled(member, `decode ${rows}`, () => {
          const inputs = [graph.variable([rows, latent])];
          return { inputs, outputs: [callRows(member.graphs.decoder, rows, inputs)] };
        });
        const [snapshots] = await decoder.run(z.subarray(row * latent, (row + rows) * latent));
        take(snapshots.subarray(0, (total - row) * size), row * size);
      }
    },
    async implied(mu) {
      const { initial } = members[0].graphs;
      return (
        initial &&
        (
          await compiled(members[0], 'implied', () => ({ inputs: initial.inputs, outputs: [initial.output] })).run(mu)
        )[0]
      );
    },
    dispose() {
      for (const functions of kept.values()) {
        for (const own of functions.values()) own.dispose();
        functions.clear();
      }
    },
  };
}
