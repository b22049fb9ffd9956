import { membersOf, type Surrogate, type SurrogateInfo } from './surrogate.js';

/** What members must agree on, for their scaled predictions to mean the same. */
const SHARED: Record<string, (info: SurrogateInfo) => unknown> = {
  'snapshot shape': ({ shape }) => shape,
  parameters: ({ parameters }) =>
    parameters.map(({ name, range, offset, scale, log = false }) => [name, range, offset, scale, log]),
  channels: ({ channels }) => channels.map(({ name, offset, scale }) => [name, offset, scale]),
  times: ({ time }) => [time.offset, time.scale],
};

/**
 * The ensemble of surrogates that were fitted to the same runs, whose prediction is the mean of theirs. They may differ
 * in their networks and latent sizes, and may be ensembles themselves. It shares their arrays and has the first one's
 * description, without the errors, report and band, which no longer hold. A single surrogate is returned as it is.
 */
export function mergeSurrogates(surrogates: readonly Surrogate[]): Surrogate {
  const [first] = surrogates;
  if (!first) throw new RangeError('mergeSurrogates: there are no surrogates. Give at least one.');
  if (surrogates.length === 1) return first;
  for (const [what, read] of Object.entries(SHARED)) {
    const odd = surrogates.findIndex(({ info }) => JSON.stringify(read(info)) !== JSON.stringify(read(first.info)));
    if (odd >= 0)
      throw new RangeError(
        `mergeSurrogates: surrogates 0 and ${odd} differ in their ${what}. Fit them to the same training runs.`,
      );
  }
  const { band: _, report: __, ...info } = first.info;
  return { ...first, info: { ...info, errors: [] }, others: surrogates.flatMap(membersOf).slice(1) };
}
