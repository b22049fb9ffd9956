import { pnodeField } from '@pnode/nets';
import { fit, type FitOptions, type Run } from '@pnode/train';
import { gatedField } from './field.js';

export interface Outcome {
  readonly field: string;
  readonly device: string;
  readonly millisecondsPerStep: number;
  readonly testErrors: readonly number[];
}

/** Fits the same runs with the built-in field and with ours. */
export async function compareFields(runs: readonly Run[], options: FitOptions = {}): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  for (const [name, field] of Object.entries({ 'built-in': pnodeField, gated: gatedField })) {
    const { training, info } = await fit(runs, { ...options, field });
    outcomes.push({
      field: name,
      device: training.device,
      millisecondsPerStep: (1000 * training.seconds) / training.step,
      testErrors: info.errors.filter(({ split }) => split === 'test').map(({ error }) => error),
    });
  }
  return outcomes;
}
