import { normalNoise, sameShape, sizeOf, type Shape } from '@pnode/engine';
import type { SurrogateInfo } from '@pnode/model';
import {
  affineField,
  convDecoder,
  convEncoder,
  mlp,
  nodeField,
  paperLayers,
  pnodeField,
  sequential,
  silu,
  waveLayer,
  withOutputBias,
} from '@pnode/nets';
import type { AutoencoderSizes, ConvLayers, FieldFactory, FieldSizes, Network } from '@pnode/nets';
import { dormandPrince, rk4 } from '@pnode/ode/float64';
import * as tf from '@tensorflow/tfjs-core';
import type { Misfit, Sampling } from '../objectives/trajectory.js';
import type { Straightness } from '../objectives/straightness.js';
import { adamax } from '../optimizers/adam.js';
import type { Optimizer } from '../optimizers/optimizer.js';
import { soap } from '../optimizers/soap.js';
import { exponentialDecay, linearDecay, type Schedule } from '../schedules.js';
import type { ScalingOptions } from './scaling.js';

/** What a recipe may know of the training runs. For a mesh, `shape` is that of its POD coefficients. */
export interface Survey extends AutoencoderSizes, FieldSizes {
  readonly runs: number;
  readonly times: number;
  /** Whether all the runs have the same initial state. */
  readonly startAlike: boolean;
  /** Whether the parameters determine it. */
  readonly startFollows: boolean;
  /** How many of the parameters have more than one value. */
  readonly varied: number;
  readonly seed: number;
  /** The frequency of the waves that the decoder is given, or 0 (the default) for none. */
  readonly waves?: number;
  /** The family of fields that was asked for. Default: the recipe's own. */
  readonly field?: FieldFactory;
}

/** Every choice that a fit makes. */
export interface Plan {
  readonly encoder: Network;
  /** From the parameters to the first latent state. If there is one, the encoder is not used. */
  readonly start?: Network;
  readonly field: Network;
  readonly decoder: Network;
  readonly scaling: ScalingOptions;
  readonly solver: SurrogateInfo['solver'];
  readonly sampling: Sampling;
  readonly misfit?: Misfit;
  readonly straightness?: Straightness;
  readonly consistency?: number;
  /** Whether validation runs may bend the axis of a parameter that has only two training values. Default false. */
  readonly bend?: boolean;
  readonly optimizer: Optimizer;
  readonly schedule: Schedule;
  readonly steps: number;
  /** Steps between scorings on the validation runs. */
  readonly judgeEvery: number;
}

export type Recipe = (survey: Survey) => Plan;

const PAPER_SHAPES = { burgers: [256, 1], flame: [32, 64, 4], nozzle: [128, 3] } satisfies Record<
  keyof typeof paperLayers,
  Shape
>;

/**
 * The method of Lee and Parish as they describe it: ELU networks, Dormand–Prince, and 50,000 full-batch steps of
 * Adamax. Snapshots of their three shapes get their layers. The field's width, the decay of the rate, the tolerances
 * and the scalings are our reading, as the paper leaves them open.
 */
export const paper: Recipe = (survey) => {
  const { shape, field = pnodeField } = survey;
  const known = Object.entries(PAPER_SHAPES).find(([, own]) => sameShape(own, shape));
  const layers = known && paperLayers[known[0] as keyof typeof paperLayers];
  return {
    encoder: convEncoder(survey, { layers }),
    field: field(survey, { hidden: [100, 100] }),
    decoder: convDecoder(survey, { layers }),
    scaling: { channels: shape.at(-1) === 1 ? 'none' : 'range', parameterReach: 1 },
    solver: { method: dormandPrince, stepping: { rtol: 1e-3, atol: 1e-4, maxSteps: 256 } },
    sampling: { initial: false },
    optimizer: adamax(),
    schedule: exponentialDecay(1e-2, 0.999, 1e-3),
    steps: 50_000,
    judgeEvery: 1,
  };
};

/** A grid that halving would leave with more cells than this is quartered, so that its cost is mostly its output. */
const MOST_HALVED_CELLS = 2048;

/** Layers down to four cells a side. Depth, far more than width or long kernels, is what resolves a moving front. */
function shrinkingLayers(shape: Shape): ConvLayers {
  const [rank, channels] = [shape.length - 1, shape[shape.length - 1]];
  const strides: number[] = [];
  const shrunk = (grid: Shape, stride: number): Shape => grid.map((cells) => Math.ceil(cells / stride));
  for (let grid: Shape = shape.slice(0, -1); grid.some((cells) => cells > 4); grid = shrunk(grid, strides.at(-1)!)) {
    strides.push(sizeOf(shrunk(grid, 2)) > MOST_HALVED_CELLS ? 4 : 2);
  }
  const first = Math.max(2 * channels, (rank === 1 && channels > 1) || (rank === 3 && strides[0] === 4) ? 16 : 8);
  return {
    strides,
    kernels: strides.map((stride) => 2 * stride),
    filters: strides.map((_, i) => Math.max(first, Math.min(32, first << Math.ceil((i * Math.min(2, rank)) / 2)))),
  };
}

/** The last layer is linear, so it must be as wide as the outputs are many, or the lesser modes are out of reach. */
const denseDecoder = ({ latent, shape: [size] }: AutoencoderSizes): Network =>
  mlp([latent, 64, 64, 128, Math.max(128, size), size], { activation: silu, gain: 2 });

const WAVES = 16;

/** The same latent state for any parameters. */
const fixedPoint = (latent: number): Network => ({
  weights: { bias: { shape: [latent], initial: () => 0 } },
  apply: ({ bias }, mu) => tf.broadcastTo(bias, [mu.shape[0], latent]),
});

/**
 * The default: smooth, deep networks, a field that is affine in the parameters, a coarse fixed-step solve, sampled
 * snapshots, SOAP, and for a few runs a penalty that straightens the dependence on the parameters.
 */
export const tuned: Recipe = (survey) => {
  const { shape, latent, parameters, seed, waves = 0, field = affineField } = survey;
  const [size, isGrid] = [sizeOf(shape), shape.length > 1];
  const convolutions = { activation: silu, layers: shrinkingLayers(shape) };
  // A steady drift gives the latent path a length from the first step, so the decoder can tell times apart at once.
  const drift = (index: number): number => (index < latent ? 4 * normalNoise(index, seed) : 0);
  const fromHalfway = (network: Network): Network => withOutputBias(network, (index) => -drift(index) / 2);
  const start = (): Network =>
    survey.startAlike || parameters === 0 ? fixedPoint(latent) : mlp([parameters, 32, latent], { activation: silu });
  const snapshots = size > 2 ** 19 ? 8 : size > 16_384 ? 32 : size > 2048 ? 96 : 128;
  const runs = Math.min(survey.runs, 16, snapshots);
  // Runs that cover the parameters well need no guess at what lies between them, and fit better without one.
  const isSparse = survey.runs <= 3 + 3 * survey.varied;
  const widened = { shape, latent: waves > 0 ? latent + 2 * WAVES : latent };
  const decoder = isGrid ? convDecoder(widened, { ...convolutions, hidden: [64, 64] }) : denseDecoder(widened);
  return {
    encoder: fromHalfway(
      convEncoder(survey, { ...convolutions, hidden: convolutions.layers.strides.length > 0 ? [] : [64] }),
    ),
    // A plain neural ODE must not learn the parameters by way of its start.
    start: survey.startFollows && (survey.startAlike || field !== nodeField) ? fromHalfway(start()) : undefined,
    field: withOutputBias(field(survey, { activation: silu }), drift),
    decoder: waves > 0 ? sequential([waveLayer(latent, WAVES, waves), decoder]) : decoder,
    // Small parameters keep the runs' latent paths close together, so that the decoder learns them as one.
    scaling: { channels: 'standard', parameterReach: 0.05 },
    solver: { method: rk4, stepping: { steps: 8 } },
    sampling: { runs, times: Math.ceil(snapshots / runs) },
    straightness: isSparse ? { weight: 50, points: Math.min(16, snapshots / 4) } : undefined,
    consistency: 0.3,
    bend: true,
    optimizer: soap(),
    schedule: linearDecay(1e-2, 100),
    steps: size > 2048 ? 6000 : 8000 * Math.min(3, shape[shape.length - 1]),
    judgeEvery: 100,
  };
};

export const recipes = { tuned, paper };
