import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { noise, range } from '@pnode/engine';
import { encodeNpy, type Geometry, type Run } from '@pnode/io';
import { writeBytes, writeParameterTable, writeRun } from '@pnode/io/node';
import { launch, type Bench } from './launch.js';

const USUAL = { cells: 83, times: 37, runs: 7, channels: 1, parameters: 2, mesh: false };

/** How a set of runs differs from the usual one. */
export type Sizes = Partial<typeof USUAL>;

/** Parameters `p0`, `p1` and so on, scattered between 1 and 2. */
const muOf = (row: number, count: number): Record<string, number> =>
  Object.fromEntries(range(count).map((k) => [`p${k}`, 1 + noise(row, k)]));

/** A front that the first parameter drives and the others raise, with another height in each channel. */
function runOf(row: number, sizes: Sizes): Run {
  const { cells, times, channels, parameters, mesh } = { ...USUAL, ...sizes };
  const mu = muOf(row, parameters);
  const [speed, ...others] = Object.values(mu);
  const rise = others.reduce((a, b) => a + b) / others.length;
  const t = Float64Array.from(range(times), (n) => n / times);
  const x = Float64Array.from(range(cells), (i) => (mesh ? noise(i, 99) : i / cells));
  const u = new Float32Array(times * cells * channels).map((_, at) => {
    const place = Math.floor(at / channels);
    const time = t[Math.floor(place / cells)];
    return 2 + ((1 + rise * time) * Math.tanh(13 * (0.4 * speed * time - x[place % cells]))) / (1 + (at % channels));
  });
  const geometry: Geometry = mesh
    ? { kind: 'mesh', dimension: 1, points: x, at: 'points' }
    : { kind: 'grid', axes: [{ name: 'x', values: x }] };
  return { mu, t, u, shape: [times, cells, channels], geometry };
}

/** Formats that pnode reads and does not write. */
const WRITERS: Readonly<Record<string, (path: string, run: Run) => Promise<void>>> = {
  npy: (path, { u, shape }) => writeBytes(path, encodeNpy({ data: u, shape })),
  async h5(path, { t, u, shape }) {
    const { File, ready } = await import('h5wasm/node');
    await ready;
    const file = new File(path, 'w');
    file.create_dataset({ name: 't', data: t });
    file.create_dataset({ name: 'u', data: u, shape: [...shape], chunks: [1, ...shape.slice(1)], compression: 'gzip' });
    file.close();
  },
};

/** Each of these makes an input in the benchmark's folder, unless it is there, and gives its path. */
export interface Inputs {
  readonly runs: (sizes?: Sizes) => Promise<string>;
  /** One run, in the format with this extension. */
  readonly run: (format: string, sizes: Sizes) => Promise<string>;
  /** A run of a built-in problem. */
  readonly series: (problem: string, duration: number) => Promise<string>;
  /** Parameters for a `model`. */
  readonly table: (rows: number) => Promise<string>;
  /** A short fit to `runs`. */
  readonly model: (sizes?: Sizes) => Promise<string>;
  /** A learned Lorenz field: a polynomial, or with the `paper` recipe a ReLU network. */
  readonly field: (recipe: 'tuned' | 'paper') => Promise<string>;
}

export function inputsIn(bench: Bench): Inputs {
  async function made(name: string, make: (path: string) => unknown): Promise<string> {
    const path = join(bench.folder, name);
    if (!existsSync(path)) await make(path);
    return path;
  }
  const tagOf = (sizes: Sizes): string => Object.values({ ...USUAL, ...sizes }).join('-');
  const output = (name: string, command: string, ...inputs: string[]) =>
    made(name, (path) => launch(bench, ['pnode', ...command.split(' '), '--out', path, ...inputs]));

  const runs = (sizes: Sizes = {}) =>
    made(`runs-${tagOf(sizes)}`, async (path) => {
      const rows = [];
      for (const row of range(sizes.runs ?? USUAL.runs)) {
        const [file, run] = [`${row}.npz`, runOf(row, sizes)];
        await writeRun(join(path, file), run);
        rows.push({ file, mu: run.mu });
      }
      await writeParameterTable(join(path, 'params.csv'), rows);
    });
  const series = (problem: string, duration: number) =>
    output(`${problem}-${duration}.npz`, `simulate ${problem} --set T=${duration}`);
  return {
    runs,
    series,
    run: (format, sizes) =>
      made(`run-${tagOf(sizes)}.${format}`, (path) => (WRITERS[format] ?? writeRun)(path, runOf(99, sizes))),
    table: (rows) =>
      made(`table-${rows}.csv`, (path) =>
        writeFile(path, ['p0,p1', ...range(rows).map((row) => Object.values(muOf(row, 2)).join())].join('\n')),
      ),
    model: async (sizes = {}) =>
      output(`model-${tagOf(sizes)}.pnode`, 'fit --steps 100 --device wasm', await runs(sizes)),
    field: async (recipe) => output(`field-${recipe}.pnode`, `learn --recipe ${recipe}`, await series('lorenz', 23)),
  };
}
