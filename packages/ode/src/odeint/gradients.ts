import { solver } from '@pnode/engine';
import { finishNow, type HostArray, type Runner } from '@pnode/tensor';
import { cached } from '../cached.js';
import { soundChunks, type Ensemble } from './ensemble.js';
import { march, slotsOf, type HostCursor, type March } from './march.js';
import { segmentRunner, slotsToReverse, type Reversal } from './plan.js';
import { addRows, takeRows, zerosOf } from './rows.js';

/** A way to differentiate `odeint`. */
export interface GradientMode {
  readonly name: string;
  /** The way back through a segment, if the mode goes back. */
  readonly reversal?: Reversal;
  /** From the cotangent of the states, the function that gives the gradient of each source of the problem. */
  differentiate(ensemble: Ensemble, cotangent: HostArray): (source: number) => HostArray;
}

/** Goes back through the segments of a chunk, and hands `collect` each share of the gradient of a slot. */
function goBack(
  runner: Runner,
  { chunk, slots, checkpoints }: March,
  cotangent: HostArray,
  wanted: readonly number[],
  collect: (slot: number, share: HostArray) => void,
): void {
  const ofStates = takeRows(cotangent, 1, chunk, chunk.count);
  const next = (cursor: HostCursor): HostCursor => finishNow(runner.run([...cursor, ...slots])).slice(1);
  let adjoint: HostArray = zerosOf(slots[0].shape);
  for (const cursor of checkpoints.backwards(next)) {
    const [unfinished, earlier, ...shares] = finishNow(runner.run([...cursor, ...slots], [ofStates, adjoint]));
    const row = unfinished.values.indexOf(1);
    if (row >= 0) {
      throw new RangeError(
        `odeint: the adjoint of trajectory ${chunk.rows[row]} ran out of steps. Raise maxSteps, or use discreteAdjoint.`,
      );
    }
    shares.forEach((share, i) => collect(wanted[i], share));
    adjoint = earlier;
  }
  collect(0, adjoint);
}

/** The gradients of the sources, by position: of the forcing's samples, or of the rest. */
function gradientsOf(ensemble: Ensemble, cotangent: HostArray, reversal: Reversal, ofSamples: boolean): HostArray[] {
  const { plan, sources } = ensemble;
  const wanted = slotsToReverse(plan, ofSamples);
  const runner = segmentRunner(plan, reversal, wanted);
  // Other code may round otherwise, and so choose other steps than those that the checkpoints came from.
  const whole = ofSamples ? undefined : ensemble.whole;
  const totals: HostArray[] = [];
  for (const chunk of whole ? [whole.chunk] : soundChunks(ensemble)) {
    const solved = whole ?? finishNow(march(plan, runner, chunk, slotsOf(plan, sources, chunk), { forWayBack: true }));
    goBack(runner, solved, cotangent, wanted, (slot, share) => {
      const { source, axis } = plan.system.slots[slot];
      addRows((totals[source] ??= zerosOf(sources[source].shape)), axis, chunk, share);
    });
  }
  return totals;
}

const adjointMode = (reversal: Reversal): GradientMode => ({
  name: reversal.name,
  reversal,
  differentiate(ensemble, cotangent) {
    const gradients = cached(new Map(), (ofSamples: boolean) => gradientsOf(ensemble, cotangent, reversal, ofSamples));
    return (source) =>
      gradients(source === ensemble.plan.problem.samples)[source] ?? zerosOf(ensemble.sources[source].shape);
  },
});

/**
 * The exact derivative of the steps that were taken, with their sizes held constant. The device holds one segment of
 * steps at a time, and earlier segments are solved again from checkpoints.
 */
export const discreteAdjoint: GradientMode = /* @__PURE__ */ adjointMode({
  name: 'discreteAdjoint',
  build: solver.reverseSteps,
});

/**
 * Solves the adjoint equation λ′ = −λᵀ ∂f/∂y backwards, with error control of its own, and integrates λᵀ ∂f/∂θ. The
 * state is read from the forward steps and never solved backwards, so damping does no harm. Explicit methods only.
 */
export const continuousAdjoint: GradientMode = /* @__PURE__ */ adjointMode({
  name: 'continuousAdjoint',
  build: solver.solveAdjoint,
});
