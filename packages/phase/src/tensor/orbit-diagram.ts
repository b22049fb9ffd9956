import { checkOptions } from '@pnode/engine';
import { countRepeats, type OrbitColumn } from '../motion/orbit-diagram.js';
import { vertex } from '../numeric/parabola.js';
import { column } from '../numeric/vectors.js';
import { rebind } from '../system/field.js';
import { leavesSupport } from '../system/support.js';
import { checkSweep, type Sweep } from '../system/sweep.js';
import { checkState, stateIndex } from '../system/system.js';
import { BATCH, BATCH_OPTIONS, bindTensor, sampleBatch, type BatchOptions, type TensorSystem } from './batch.js';

export interface TensorOrbitOptions extends BatchOptions, Sweep {
  /** The state to record, by name or position. Default: the first. */
  readonly state?: string | number;
}

/** The maxima between samples, or the last sample if there are none. */
function peaks(samples: readonly number[]): number[] {
  const found = samples.flatMap((value, k) =>
    value > samples[k - 1] && value >= samples[k + 1] ? [vertex(samples[k - 1], value, samples[k + 1])] : [],
  );
  return found.length > 0 ? found : samples.slice(-1);
}

/** As `orbitDiagram`, in float32, with all values of the parameter in one batch of `odeint`. It leaves no tensor behind. */
export async function tensorOrbitDiagram(system: TensorSystem, options: TensorOrbitOptions): Promise<OrbitColumn[]> {
  const caller = 'tensorOrbitDiagram';
  checkOptions(caller, options, ['parameter', 'values', 'state', ...BATCH_OPTIONS]);
  const bound = bindTensor(caller, system, options.mu);
  checkSweep(caller, bound.system, options);
  const index = stateIndex(caller, bound.system, options.state ?? 0);
  const start = checkState(caller, 'start', bound.system, options.start ?? system.start ?? []);
  const columns: OrbitColumn[] = [];
  for (let first = 0; first < options.values.length; first += BATCH) {
    const rows = options.values
      .slice(first, first + BATCH)
      .map((value) => ({ field: rebind(bound, options.parameter, value), start }));
    for (const [row, tail] of (await sampleBatch(system, rows, options)).entries()) {
      const { mu, period } = rows[row].field;
      const common = { parameter: mu[options.parameter], extrapolated: leavesSupport(bound.system, mu, tail) };
      const samples = column(tail ?? [], index);
      const values = period === undefined ? peaks(samples) : samples;
      const outcome = tail
        ? { repeats: countRepeats(values, bound.scale[index]) }
        : { failure: 'The trajectory blows up, or needs too many steps.' };
      columns.push({ ...common, values, ...outcome });
    }
  }
  return columns;
}
