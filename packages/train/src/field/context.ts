import type { Device } from '@pnode/engine';

/** What every part of a recipe may use. */
export interface Context {
  readonly seed: number;
  /** Opened at the first call, as a polynomial needs none. */
  readonly device: () => Promise<Device>;
  /** Reports a stage, and throws if the work has been cancelled. */
  readonly report: (stage: string, descent?: { step: number; steps: number; loss: number }) => void;
  readonly signal?: AbortSignal;
}
