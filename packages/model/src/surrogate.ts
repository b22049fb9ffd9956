import type { Shape, Stepping, Tableau } from '@pnode/engine';
import type { BandInfo } from './band.js';
import type { Geometry } from './geometry.js';
import type { FitReport, TrainingRecord } from './report.js';
import type { StoredArray } from './safetensors.js';
import type { GraphFunction } from './stored-graph.js';

/** A network sees `(value − offset) / scale`. */
export interface Scaling {
  readonly offset: number;
  readonly scale: number;
}

export interface ParameterInfo extends Scaling {
  readonly name: string;
  /** Over the training runs. If both ends are equal the model knows nothing of this parameter, and sees 0. */
  readonly range: readonly [low: number, high: number];
  /** Whether it is the natural logarithm of the value that is shifted and scaled. */
  readonly log?: boolean;
  readonly unit?: string;
}

export interface ChannelInfo extends Scaling {
  readonly name: string;
  readonly unit?: string;
}

/** `‖u − prediction‖ / ‖u‖` over a whole run, in physical units. */
export interface MeasuredError {
  readonly run: string;
  readonly split: 'train' | 'val' | 'test';
  readonly mu: Readonly<Record<string, number>>;
  readonly error: number;
}

/** What a surrogate is of, and how good it is. */
export interface SurrogateInfo {
  readonly parameters: readonly ParameterInfo[];
  readonly channels: readonly ChannelInfo[];
  /** Of one snapshot: [(nz,) (ny,) nx, channels], [nodes, channels] or [states]. */
  readonly shape: Shape;
  /** The initial state is at `offset`, and the longest training run lasts `scale`. */
  readonly time: Scaling & { readonly unit?: string };
  readonly geometry?: Geometry;
  /** How the field is solved over one such duration. */
  readonly solver: { readonly method: Tableau; readonly stepping: Stepping };
  /** How far a given initial state may be from the implied or else the reconstructed one, in scaled units. Default 0.02. */
  readonly startTolerance?: number;
  readonly errors: readonly MeasuredError[];
  readonly band?: BandInfo;
  readonly report?: FitReport;
  readonly training?: TrainingRecord;
}

/** All that a model file holds. The graphs work on a batch of one, in scaled units. */
export interface Surrogate {
  readonly info: SurrogateInfo;
  /** The times of a training run. */
  readonly times: Float64Array;
  readonly graphs: {
    /** From a snapshot, and the parameters if it has a second input, to the latent state. */
    readonly encoder: GraphFunction;
    /** From the latent state and the parameters, if there are any, to the slope. */
    readonly field: GraphFunction;
    readonly decoder: GraphFunction;
    /** From the parameters, if there are any, to the initial snapshot; absent if they do not determine it. */
    readonly initial?: GraphFunction;
  };
  readonly weights: ReadonlyMap<string, StoredArray>;
  /** The further members of an ensemble. The graphs and weights above are those of the first. */
  readonly others?: readonly Member[];
}

/** One fit of an ensemble. */
export type Member = Pick<Surrogate, 'graphs' | 'weights'> & Pick<SurrogateInfo, 'solver'>;

export const membersOf = ({ info, graphs, weights, others = [] }: Surrogate): Member[] => [
  { graphs, weights, solver: info.solver },
  ...others,
];

export const latentSizeOf = ({ graphs }: Pick<Member, 'graphs'>): number => graphs.encoder.output.shape[1];

/** For labels only. Channels and parameters are found by name. */
export interface Units {
  readonly time?: string;
  readonly channels?: Readonly<Record<string, string>>;
  readonly parameters?: Readonly<Record<string, string>>;
}

/** Undefined if nothing has a unit. */
export function unitsOf({ time, channels, parameters }: SurrogateInfo): Units | undefined {
  if ([time, ...channels, ...parameters].every(({ unit }) => unit === undefined)) return undefined;
  const byName = (list: readonly ChannelInfo[]): Record<string, string> =>
    Object.fromEntries(list.flatMap(({ name, unit }) => (unit === undefined ? [] : [[name, unit]])));
  return { time: time.unit, channels: byName(channels), parameters: byName(parameters) };
}
