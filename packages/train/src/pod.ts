import { checkOptions, graph, normalNoise, range, wasmDevice, type Device, type Node } from '@pnode/engine';
import { eigenpairs } from './eigenpairs.js';
import { dot, orthonormalise, rowViews } from './vectors.js';

const { matmul, mul, square, sub, sum, transpose, variable } = graph;

export interface PodOptions {
  /** The fewest modes are kept that leave a `residual` of no more than this. Default 1e-4. */
  readonly tolerance?: number;
  /** Default 200. */
  readonly mostModes?: number;
  /** Default: wasm. */
  readonly device?: Device;
}

/** A row is about `mean + Σ c·mode`, with `c = mode · (row − mean)`. The arrays belong to the caller. */
export interface Pod {
  readonly mean: Float32Array;
  /** [rank, size], with orthonormal rows. The rank is 0 if all the rows are the same. */
  readonly modes: Float32Array;
  /** [rank], falling: the norm of each mode's coefficients over all the rows. */
  readonly singularValues: Float64Array;
  /** `‖rows − approximation‖ / ‖rows − mean‖`. It may be a little over the true figure. */
  readonly residual: number;
}

/** How many directions are sought at once. */
const BLOCK = 32;
/** The last directions found are the least accurate, so the search goes this far beyond what is wanted. */
const [SPARE_MODES, SPARE_ACCURACY] = [8, 0.5];
/** What float32 leaves of any matrix, relative to its norm. */
const ROUNDING = 1e-6;

const gramNode = (rows: Node): Node => matmul(rows, transpose(rows));

/** The mean row, and the largest distance of a value from it. */
function centreOf(rows: Float32Array, count: number, size: number): { mean: Float32Array; reach: number } {
  const total = new Float64Array(size);
  for (let n = 0, at = 0; n < count; n++) for (let i = 0; i < size; i++) total[i] += rows[at++];
  const mean = Float32Array.from(total, (value) => value / count);
  let reach = 0;
  for (let n = 0, at = 0; n < count; n++) {
    for (let i = 0; i < size; i++) reach = Math.max(reach, Math.abs(rows[at++] - mean[i]));
  }
  return { mean, reach };
}

/** Gram–Schmidt in float64. A row that depends on those before it becomes zero. */
function orthonormalised(given: Float32Array, width: number): Float64Array {
  const matrix = Float64Array.from(given);
  rowViews(matrix, width).forEach((row, n, rows) => {
    const length = Math.sqrt(dot(row, row));
    if (orthonormalise(row, rows.slice(0, n)) < 1e-9 * length) row.fill(0);
  });
  return matrix;
}

interface Sketch {
  /** Each is [block, size]. Together they have nearly the singular values and right singular vectors of the matrix. */
  readonly blocks: readonly Float32Array[];
  /** The squared norms of the matrix, and of what the blocks miss. */
  readonly energy: number;
  readonly missed: number;
}

/**
 * A blocked randomised range finder. Each block is subtracted from the matrix, so the next one sees only what is
 * left, and float32 rounds relative to that. A Gram matrix would lose everything below 3e-4 of the largest mode.
 */
async function sketchOf(
  rowAt: (n: number) => Float32Array,
  [count, size]: readonly [number, number],
  { tolerance, mostModes, device }: Required<PodOptions>,
): Promise<Sketch> {
  const block = Math.min(BLOCK, count);
  const [rest, mix, found] = [variable([count, size]), variable([block, count]), variable([block, size])];
  const energies = variable([count]);
  const executable = device.compile({
    amplify: [[mix, transpose(matmul(rest, transpose(matmul(mix, rest))))]],
    find: [[found, matmul(mix, rest)]],
    subtract: [[rest, sub(rest, matmul(transpose(mix), found))]],
    measure: [[energies, sum(square(rest), [1])]],
  });
  async function measure(): Promise<number> {
    executable.run('measure');
    return (await executable.read(energies)).reduce((a, b) => a + b);
  }
  try {
    for (let n = 0; n < count; n++) executable.write(rest, rowAt(n), n * size);
    const [blocks, energy] = [[] as Float32Array[], await measure()];
    const enough = Math.max(SPARE_ACCURACY * tolerance, ROUNDING) ** 2 * energy;
    let missed = energy;
    const most = Math.min(mostModes, count, size) + SPARE_MODES;
    while (blocks.length === 0 || (missed > enough && blocks.length * block < most)) {
      executable.write(
        mix,
        new Float32Array(block * count).map((_, i) => normalNoise(i, blocks.length)),
      );
      executable.run('amplify');
      executable.write(mix, orthonormalised(await executable.read(mix), count));
      executable.run('find');
      blocks.push(await executable.read(found));
      executable.run('subtract');
      missed = await measure();
    }
    return { blocks, energy, missed };
  } finally {
    executable.dispose();
  }
}

/** The leading singular values and right singular vectors of a sketch. */
async function decompose(
  { blocks, energy, missed }: Sketch,
  size: number,
  { tolerance, mostModes, device }: Required<PodOptions>,
): Promise<Omit<Pod, 'mean'>> {
  const height = (blocks.length * blocks[0].length) / size;
  const [rows, gram, turn] = [variable([height, size]), variable([height, height]), variable([height, height])];
  const executable = device.compile({
    gram: [[gram, gramNode(rows)]],
    turn: [[rows, matmul(turn, rows)]],
    // One Newton–Schulz step mends the orthogonality that the smallest modes lose to rounding.
    polish: [[rows, sub(mul(rows, 1.5), matmul(mul(gram, 0.5), rows))]],
  });
  try {
    blocks.forEach((block, i) => executable.write(rows, block, i * block.length));
    executable.run('gram');
    const products = await executable.read(gram);
    const pairs = eigenpairs(range(height).map((i) => products.subarray(i * height, (i + 1) * height)));
    let left = missed;
    for (let { value } = pairs[pairs.length - 1]; pairs.length > 1; { value } = pairs[pairs.length - 1]) {
      const isNeeded = value > ROUNDING ** 2 * energy && left + value > tolerance ** 2 * energy;
      if (isNeeded && pairs.length <= Math.min(mostModes, size)) break;
      left += Math.max(0, value);
      pairs.pop();
    }
    executable.write(
      turn,
      pairs.flatMap(({ value, vector }) => vector.map((own) => own / Math.sqrt(value))),
    );
    for (const program of ['turn', 'gram', 'polish'] as const) executable.run(program);
    return {
      modes: (await executable.read(rows)).slice(0, pairs.length * size),
      singularValues: Float64Array.from(pairs, ({ value }) => Math.sqrt(value)),
      residual: Math.sqrt(left / energy),
    };
  } finally {
    executable.dispose();
  }
}

/**
 * The proper orthogonal decomposition of `rows` [count, size] about their mean, down to residuals of about 1e-5. It
 * costs about `8 · count · size · rank` operations on the device. The same rows, device and thread count give the
 * same bits. `rows` is not changed.
 */
export async function podOf(rows: Float32Array, count: number, size: number, options: PodOptions = {}): Promise<Pod> {
  checkOptions('podOf', options, ['tolerance', 'mostModes', 'device']);
  const { tolerance = 1e-4, mostModes = 200, device = wasmDevice() } = options;
  if (rows.length === 0 || rows.length !== count * size) {
    throw new RangeError(`podOf: got ${rows.length} values for ${count} rows of ${size}; expected count × size > 0.`);
  }
  const { mean, reach } = centreOf(rows, count, size);
  if (!Number.isFinite(reach)) throw new RangeError('podOf: the rows hold NaN or infinity; expected finite values.');
  if (reach === 0) return { mean, modes: new Float32Array(), singularValues: new Float64Array(), residual: 0 };

  const row = new Float32Array(size);
  function scaledRow(n: number): Float32Array {
    for (let i = 0; i < size; i++) row[i] = (rows[n * size + i] - mean[i]) / reach;
    return row;
  }
  const choices = { tolerance, mostModes, device };
  const pod = await decompose(await sketchOf(scaledRow, [count, size], choices), size, choices);
  return { ...pod, mean, singularValues: pod.singularValues.map((value) => value * reach) };
}
