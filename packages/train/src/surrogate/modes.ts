import { graph, range, sizeOf, type Device, type Node } from '@pnode/engine';
import { scaleSnapshots, type GraphFunction, type Scaling, type StoredArray, type Surrogate } from '@pnode/model';
import { columnOf, tableOf } from '../objectives/resident.js';
import { podOf } from '../pod.js';
import { readerOf, snapshotOf, type Run, type RunSource } from '../run.js';

const { add, div, matmul, mul, reshape, sub, substitute, transpose, variable } = graph;

/**
 * Scaled snapshots as coefficients of their leading POD modes. The coefficients are scaled so that their mean square
 * is that of the snapshot, which makes a mean squared error the same in both.
 */
export interface Modes {
  readonly rank: number;
  /** What the modes miss of the sampled training snapshots, relative to their variation. */
  readonly residual: number;
  /** Runs of shape [times, rank], in memory. */
  project(runs: readonly RunSource[]): Promise<Run[]>;
  /** Graphs that work on coefficients, made to work on snapshots, and the weights that this adds. */
  widen(graphs: Surrogate['graphs']): Surrogate['graphs'];
  readonly weights: ReadonlyMap<string, StoredArray>;
}

export interface ModesOptions {
  readonly channels: readonly Scaling[];
  readonly mostModes: number;
  readonly memory: number;
  readonly device: Device;
}

const TOLERANCE = 3e-4;
/** More snapshots than this add time, and nothing to the leading modes. */
const MOST_SNAPSHOTS = 4096;
const BATCH_VALUES = 2 ** 21;

/** An even sample of the scaled snapshots, as rows. */
function sampleOf(runs: readonly RunSource[], { channels, memory }: ModesOptions, size: number): Float32Array {
  // The decomposition holds a second copy.
  const table = tableOf(runs, Math.min(memory / 2, 4 * size * MOST_SNAPSHOTS));
  const chosen = range(table.columns).flatMap((column) => {
    const { run, moments } = columnOf(runs, table, column);
    return [...new Set(moments)].map((n) => ({ run, n }));
  });
  const rows = new Float32Array(chosen.length * size);
  chosen.forEach(({ run, n }, i) =>
    scaleSnapshots(channels, snapshotOf(run, n), rows.subarray(i * size, (i + 1) * size)),
  );
  return rows;
}

export async function modesOf(training: readonly RunSource[], options: ModesOptions): Promise<Modes> {
  const { channels, mostModes, device } = options;
  const shape = training[0].shape.slice(1);
  const size = sizeOf(shape);
  const rows = sampleOf(training, options, size);
  const pod = await podOf(rows, rows.length / size, size, { tolerance: TOLERANCE, mostModes, device });
  // Data that never changes has no mode, and gets one of zeros.
  const values = pod.modes.length > 0 ? pod.modes : new Float32Array(size);
  const rank = values.length / size;
  const [basis, mean] = [variable([rank, size], 'modes.basis'), variable([size], 'modes.mean')];
  const gain = Math.sqrt(size / rank);
  const narrow = (u: Node): Node => div(matmul(sub(reshape(u, [u.shape[0], size]), mean), transpose(basis)), gain);

  return {
    rank,
    residual: pod.residual,
    weights: new Map([
      ['modes.basis', { shape: basis.shape, values }],
      ['modes.mean', { shape: mean.shape, values: pod.mean }],
    ]),
    async project(runs) {
      const batch = Math.max(1, Math.min(64, Math.floor(BATCH_VALUES / size)));
      const [given, found, scaled] = [variable([batch, size]), variable([batch, rank]), new Float32Array(size)];
      const executable = device.compile({ project: [[found, narrow(given)]] });
      try {
        executable.write(basis, values);
        executable.write(mean, pod.mean);
        const projected: Run[] = [];
        for (const run of runs) {
          const [{ mu, t }, read] = [run, readerOf(run)];
          const u = new Float32Array(t.length * rank);
          for (let from = 0; from < t.length; from += batch) {
            const count = Math.min(batch, t.length - from);
            for (const i of range(count))
              executable.write(given, scaleSnapshots(channels, read(from + i), scaled), i * size);
            executable.run('project');
            u.set((await executable.read(found)).subarray(0, count * rank), from * rank);
          }
          projected.push({ mu, t, u, shape: [t.length, rank] });
        }
        return projected;
      } finally {
        executable.dispose();
      }
    },
    widen({ encoder, field, decoder }) {
      const snapshot = variable([1, ...shape]);
      const wideEncoder: GraphFunction = {
        inputs: encoder.inputs.with(0, snapshot),
        output: substitute([encoder.output], new Map([[encoder.inputs[0], narrow(snapshot)]]))[0],
      };
      const output = reshape(add(matmul(mul(decoder.output, gain), basis), mean), snapshot.shape);
      return { encoder: wideEncoder, field, decoder: { inputs: decoder.inputs, output } };
    },
  };
}
