import { checkOptions } from '@pnode/engine';
import { openPlane, PLANE_OPTIONS, type Basins, type PlaneOptions } from '../basins/plane.js';
import { evenTimes } from '../system/flow.js';
import { checkState } from '../system/system.js';
import { BATCH, BATCH_OPTIONS, bindTensor, sampleBatch, type BatchOptions, type TensorSystem } from './batch.js';

export interface TensorBasinOptions extends BatchOptions, PlaneOptions {}

/** As `basins`, in float32, with the starts in batches of `odeint`. It leaves no tensor behind. */
export async function tensorBasins(system: TensorSystem, options: TensorBasinOptions): Promise<Basins> {
  const caller = 'tensorBasins';
  checkOptions(caller, options, [...PLANE_OPTIONS, ...BATCH_OPTIONS]);
  const field = bindTensor(caller, system, options.mu);
  const base = checkState(caller, 'start', field.system, options.start ?? system.start ?? system.states.map(() => 0));
  const plane = openPlane(field, base, options);
  const together = Math.floor(BATCH / plane.starts(0).length);
  for (let row = 0; row < plane.rows; row += together) {
    const starts = evenTimes(row, 1, Math.min(together, plane.rows - row)).flatMap(plane.starts);
    (
      await sampleBatch(
        system,
        starts.map((start) => ({ field, start })),
        options,
      )
    ).forEach(plane.add);
  }
  return plane.finish();
}
