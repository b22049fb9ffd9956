import { range } from '@pnode/engine';
import type { FieldModel } from '@pnode/model';
import type { System } from '@pnode/phase';
import type { Figure, Series } from '@pnode/plot';
import type { PaperFieldOptions, Run, TunedFieldOptions } from '@pnode/train';
import { systemsOfModel } from '../../analyze/systems.js';
import type { Claim } from './claims.js';

/** What an experiment says about a fit. The tuned recipe is told only what the experiment is about. */
export interface FitRequest {
  readonly paper?: PaperFieldOptions;
  readonly both?: Omit<TunedFieldOptions, 'delays'>;
  readonly latent?: number;
}

/** What an experiment works with. */
export interface Bench {
  readonly isPaper: boolean;
  /** The latent size that the user asked for. */
  readonly latent?: number;
  readonly seed: number;
  learn(runs: readonly Run[], request?: FitRequest): Promise<FieldModel>;
  report(stage: string): void;
}

export interface Findings {
  readonly model: FieldModel;
  readonly claims: readonly Claim[];
  readonly draw: () => Readonly<Record<string, Figure>>;
}

export interface Study {
  readonly description: string;
  readonly isLatent?: boolean;
  run(bench: Bench): Promise<Findings>;
}

/** The studies choose their own tolerances, which are for the usual method whatever the field. */
export const systemOf = (model: FieldModel): System => ({ ...systemsOfModel(model)[0], kinked: false });

/** A ReLU network's kinks shorten the steps of an accurate solve tenfold, and its own error is far above this. */
export const toleranceFor = ({ isPaper }: Pick<Bench, 'isPaper'>): number => (isPaper ? 1e-4 : 1e-6);

/** The tolerance for displacements under such a field. A tighter one would make the solver locate every kink. */
export const KINKED_TANGENTS = 3e-3;

export const average = (values: readonly number[]): number => values.reduce((sum, own) => sum + own, 0) / values.length;

export const evenlySpaced = (from: number, to: number, count: number): number[] =>
  range(count).map((i) => Number((from + (i * (to - from)) / (count - 1)).toPrecision(12)));

/** One series for the truth, and one for the learned system if its measurement succeeded. */
export const against = <T>(truth: T, learned: T | undefined, series: (own: T) => Omit<Series, 'label'>): Series[] => [
  { label: 'true', ...series(truth) },
  ...(learned === undefined ? [] : [{ label: 'learned', ...series(learned) }]),
];
