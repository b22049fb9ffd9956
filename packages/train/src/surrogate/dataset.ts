import type { Device } from '@pnode/engine';
import type { ChannelInfo } from '@pnode/model';
import { DEFAULT_MEMORY } from '../objectives/trajectory.js';
import { checkSources, type RunSource } from '../run.js';
import { isUnordered } from './layout.js';
import { modesOf, type Modes } from './modes.js';
import { channelScalings, parameterScalings, type ScalingOptions } from './scaling.js';
import { splitRuns, type SplitRun } from './split.js';
import { startsOf, type Starts } from './starts.js';
import { summarize, type ChannelSummary } from './summary.js';

export interface DataOptions {
  /** The parameters that the networks see by their logarithms. Default: those that span decades. */
  readonly log?: readonly string[];
  /** The most POD modes to compress snapshots to, or 0 for convolutions. Default: 256 off a grid, and 0 on one. */
  readonly modes?: number;
  /** The bytes of snapshots to hold at once. Larger data streams from its source. Default 192 MiB. */
  readonly memory?: number;
}

/** What is derived from the runs once, however many networks are then trained on them. */
export interface Dataset {
  readonly runs: readonly SplitRun[];
  readonly training: readonly SplitRun[];
  readonly validation: readonly SplitRun[];
  readonly summaries: ReadonlyMap<SplitRun, ChannelSummary[]>;
  readonly starts: Starts;
  readonly memory: number;
  /** On a mesh: the modes, the scaling that they were found in, and the runs as their coefficients. */
  readonly compressed?: {
    readonly modes: Modes;
    readonly channels: readonly ChannelInfo[];
    readonly training: readonly RunSource[];
    readonly validation: readonly RunSource[];
  };
}

const DEFAULT_MODES = 256;

/** Checks and splits the runs, and reads each of them through. */
export async function datasetOf(
  given: readonly RunSource[],
  options: DataOptions & { readonly channels?: ScalingOptions['channels']; readonly device: Device },
): Promise<Dataset> {
  const { log, memory = DEFAULT_MEMORY, device } = options;
  const runs = splitRuns(checkSources(given));
  const [training, validation] = ['train', 'val'].map((split) => runs.filter((run) => run.split === split));
  const parameters = parameterScalings(training, 1, log);
  const summaries = new Map(runs.map((run) => [run, summarize(run)]));
  const channels = channelScalings(
    training,
    training.map((run) => summaries.get(run)!),
    options.channels ?? 'standard',
  );
  const dataset = {
    runs,
    training,
    validation,
    summaries,
    memory,
    starts: startsOf(training, { parameters, channels }),
  };

  const mostModes = options.modes ?? (isUnordered(training) ? DEFAULT_MODES : 0);
  if (mostModes === 0) return dataset;
  const modes = await modesOf(training, { channels, mostModes, memory, device });
  const compressed = {
    modes,
    channels,
    training: await modes.project(training),
    validation: await modes.project(validation),
  };
  return { ...dataset, compressed };
}
