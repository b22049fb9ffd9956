import { PhaseError } from '@pnode/phase';

/** An error of @pnode/phase as the command's user should read it, without the name of a function. */
export function explain(error: unknown): unknown {
  if (!(error instanceof PhaseError)) return error;
  const hint = error.reason === 'noPeriod' ? ' The options for that are --period, --frequency and --force.' : '';
  return new Error(error.detail + hint, { cause: error });
}
