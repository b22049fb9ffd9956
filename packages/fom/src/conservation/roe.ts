import { checkFunction } from '../checks.js';
import type { Values } from '../equation.js';
import { meanFlux } from './mean-flux.js';
import type { NumericalFlux } from './terms.js';

/** A jump split into as many waves as there are channels, at Roe's mean state: right − left = Σ strengthₘ·vectorₘ. */
export interface Waves {
  readonly speeds: Float64Array;
  readonly strengths: Float64Array;
  /** Channel c of wave m's eigenvector is at `m·channels + c`. */
  readonly vectors: Float64Array;
  /** Harten's entropy fix δ for each wave, which keeps a fan from standing as a shock. It starts as 0, for none. */
  readonly widths: Float64Array;
}

/** Writes the waves between two states into `waves`. */
export type WaveSplit<Mu = Values> = (left: readonly number[], right: readonly number[], waves: Waves, mu: Mu) => void;

/** |speed|, rounded off within `width` of zero. */
export function smoothed(speed: number, width: number): number {
  return Math.abs(speed) >= width ? Math.abs(speed) : (speed * speed + width * width) / (2 * width);
}

/**
 * Roe's flux, ½·(f(left) + f(right)) − ½·Σ ψ(speedₘ)·strengthₘ·vectorₘ, with ψ(λ) = |λ| if |λ| ≥ δ, and otherwise
 * (λ² + δ²)/(2δ). First order.
 *
 * A system gives its `split`; for a gas, use `idealGas(gamma).roe`. One channel needs none: the speed is the slope of f
 * between the states, and δ is how far the slopes of the two halves spread apart, which they do only in a fan.
 */
export function roe<Mu = Values>(): NumericalFlux<number, Mu>;
export function roe<Mu = Values>(split: WaveSplit<Mu>): NumericalFlux<readonly number[], Mu>;
export function roe(split?: WaveSplit): NumericalFlux<number> | NumericalFlux<readonly number[]> {
  if (split === undefined) return scalarRoe;
  checkFunction('roe', 'split', split);
  return (flux: (w: readonly number[]) => readonly number[], mu: Values) => {
    const mean = meanFlux(flux);
    let waves = emptyWaves(0);
    return (left: readonly number[], right: readonly number[]) => {
      const channels = left.length;
      if (waves.speeds.length !== channels) {
        if (typeof left === 'number') throw new TypeError('roe: a law of one channel needs no split. Write roe().');
        waves = emptyWaves(channels);
      }
      split(left, right, waves, mu);
      const { speeds, strengths, vectors, widths } = waves;
      const face = mean(left, right);
      for (let m = 0; m < channels; m++) {
        const damping = (smoothed(speeds[m], widths[m]) * strengths[m]) / 2;
        for (let c = 0; c < channels; c++) face[c] -= damping * vectors[m * channels + c];
      }
      return face;
    };
  };
}

function emptyWaves(channels: number): Waves {
  const [speeds, strengths, widths] = [0, 1, 2].map(() => new Float64Array(channels));
  return { speeds, strengths, widths, vectors: new Float64Array(channels * channels) };
}

function scalarRoe(flux: (w: number) => number): (left: number, right: number) => number {
  return (left, right) => {
    if (typeof left !== 'number') throw new TypeError('roe: a system needs its waves. Write roe(split).');
    const before = flux(left);
    if (left === right) return before;
    const after = flux(right);
    // Both are multiplied by |right − left|, so that nothing is divided by a jump of round-off.
    const direction = Math.sign(right - left);
    const width = 2 * direction * (before - 2 * flux((left + right) / 2) + after);
    return (before + after - direction * smoothed(after - before, width)) / 2;
  };
}
