import { graph } from '@pnode/engine';
import { createModel, scaleSnapshots, type Surrogate } from '@pnode/model';
import { snapshotOf, type RunSource } from '../run.js';
import { unlessDiverged } from './errors.js';

/** For an encoder that reads only the parameters: the initial snapshot is what its latent state decodes to. */
export function withDecodedStart(surrogate: Surrogate): Surrogate {
  const { encoder, decoder } = surrogate.graphs;
  const [output] = graph.substitute([decoder.output], new Map([[decoder.inputs[0], encoder.output]]));
  return { ...surrogate, graphs: { ...surrogate.graphs, initial: { inputs: encoder.inputs.slice(1), output } } };
}

/** A decoded start is not exact, so a given one counts as familiar within twice the worst miss on known runs. */
export async function withStartTolerance(surrogate: Surrogate, runs: readonly RunSource[]): Promise<Surrogate> {
  const { channels, time } = surrogate.info;
  const model = createModel(surrogate);
  let worst = 0.01;
  for (const run of runs) {
    const start = await unlessDiverged(model.predict(run.mu, { times: [time.offset], initial: snapshotOf(run, 0) }));
    if (!start) continue;
    const found = scaleSnapshots(channels, start.u);
    worst = scaleSnapshots(channels, snapshotOf(run, 0)).reduce(
      (most, own, i) => Math.max(most, Math.abs(own - found[i])),
      worst,
    );
  }
  model.dispose();
  return { ...surrogate, info: { ...surrogate.info, startTolerance: 2 * worst } };
}
