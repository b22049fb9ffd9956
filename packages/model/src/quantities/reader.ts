import { range, sizeOf, wasmDevice } from '@pnode/engine';
import { firstNotFinite } from '../finite.js';
import type { Model } from '../model.js';
import { createRunner, type Course, type Runner } from '../runner.js';
import { latentSizeOf, membersOf, type SurrogateInfo } from '../surrogate.js';
import { fold, type Readout } from './fold.js';
import type { Quantity } from './quantity.js';
import { sensitive } from './sensitivity.js';
import { applyStencil, type Stencil } from './stencil.js';

/** In physical units, and NaN for a path that diverges. */
export interface Readings {
  /** [paths, times, quantities]. */
  readonly values: Float64Array;
  /** [paths, times, quantities, chosen parameters]: the derivatives in the scaled parameters. */
  readonly slopes: Float64Array;
}

/** Compiled code that reads quantities off a model. */
export interface Reader {
  read(course: Course): Promise<Readings>;
  dispose(): void;
}

/** The latent paths that are held at once have about this many values. */
const HELD_VALUES = 2 ** 22;

/** A quantity as a function of scaled snapshots. */
function inScaledUnits(
  { channels, shape }: SurrogateInfo,
  { name, indices, weights }: Quantity,
): Stencil & { offset: number } {
  const [size, places] = [sizeOf(shape), Float64Array.from(indices)];
  if (
    indices.length !== weights.length ||
    firstNotFinite(weights) >= 0 ||
    places.some((i) => !(Number.isInteger(i) && i >= 0 && i < size))
  )
    throw new RangeError(
      `The quantity "${name}" does not fit the model. Give it indices below ${size}, each with a finite weight.`,
    );
  return {
    indices: new Int32Array(places),
    weights: places.map((i, k) => weights[k] * channels[i % channels.length].scale),
    offset: places.reduce((sum, i, k) => sum + weights[k] * channels[i % channels.length].offset, 0),
  };
}

/** `chosen` has the positions of the parameters to differentiate by. Each makes a path of its own in one solve. */
export async function createReader(
  model: Model,
  quantities: readonly Quantity[],
  chosen: readonly number[],
  isInitialGiven: boolean,
): Promise<Reader> {
  const device = model.device ?? wasmDevice();
  const scaled = quantities.map((own) => inScaledUnits(model.info, own));
  const members = membersOf(model.parts);
  const parts: (Readout & { readonly runner: Runner })[] = [];
  for (const member of members) {
    const readout = await fold({ member, stencils: scaled, offsets: scaled.map(({ offset }) => offset) }, device);
    const runner = createRunner(
      chosen.length > 0 ? sensitive(readout.member, isInitialGiven) : readout.member,
      () => device,
    );
    parts.push({ ...readout, runner });
  }
  const copies = Math.max(1, chosen.length);
  const rowsOf = (mu: readonly number[]): (readonly number[])[] =>
    chosen.length > 0 ? chosen.map((which) => [...mu, ...range(mu.length).map((i) => Number(i === which))]) : [mu];

  async function addMember(part: (typeof parts)[number], course: Course, { values, slopes }: Readings): Promise<void> {
    const { member, runner, stencils, offsets } = part;
    const [times, size] = [course.times.length, sizeOf(member.graphs.decoder.output.shape)];
    const width = chosen.length > 0 ? 2 * size : size;
    const z = await runner.solve({ ...course, mu: course.mu.flatMap(rowsOf) });
    const latent = z.length / (course.mu.length * copies * times);
    await runner.decode(z, (decoded, at) => {
      for (let first = 0; first < decoded.length; first += width) {
        const row = (at + first) / width;
        const [path, copy] = [Math.floor(row / times / copies), Math.floor(row / times) % copies];
        const target = (path * times + (row % times)) * stencils.length;
        // A decoder need not pass a NaN on.
        const share = Number.isFinite(z[row * latent]) ? 1 / members.length : NaN;
        for (let k = 0; k < stencils.length; k++) {
          if (copy === 0) values[target + k] += share * (offsets[k] + applyStencil(stencils[k], decoded, first));
          if (width > size)
            slopes[(target + k) * copies + copy] += share * applyStencil(stencils[k], decoded, first + size);
        }
      }
    });
  }

  return {
    async read(course) {
      const each = course.times.length * quantities.length;
      const values = new Float64Array(course.mu.length * each);
      const slopes = new Float64Array(values.length * chosen.length);
      const held = Math.ceil(HELD_VALUES / (copies * course.times.length * Math.max(...members.map(latentSizeOf))));
      for (let first = 0; first < course.mu.length; first += held) {
        const rest = { values: values.subarray(first * each), slopes: slopes.subarray(first * each * chosen.length) };
        for (const part of parts) await addMember(part, { ...course, mu: course.mu.slice(first, first + held) }, rest);
      }
      return { values, slopes };
    },
    dispose: () => parts.forEach(({ runner }) => runner.dispose()),
  };
}
