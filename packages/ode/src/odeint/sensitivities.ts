import { graph, sizeOf, solver, SolveStatus } from '@pnode/engine';
import { finishNow, Runner, type HostArray } from '@pnode/tensor';
import { soundChunks, type Ensemble } from './ensemble.js';
import type { GradientMode } from './gradients.js';
import { march, partOf, slotsOf } from './march.js';
import { outputsOf, variablesOf, type Plan } from './plan.js';
import { addRows, takeRows, zerosOf, type Chunk } from './rows.js';

/** Runs a segment of the states and their sensitivity. After the slots it takes a direction for each moving one. */
const tangentRunner = (plan: Plan): Runner =>
  new Runner(plan.problem.device, `tangent ${plan.key}`, () => {
    const { cursor, slots, all } = variablesOf(plan, 2 * plan.problem.states);
    const moving = plan.moving.map((slot) => slots[slot]);
    const directions = moving.map(({ shape }) => graph.variable(shape));
    const course = solver.withSensitivity(plan.system.courseOf(slots), moving, directions);
    return { inputs: [...all, ...directions], outputs: outputsOf(solver.advance(course, cursor, plan.room)) };
  });

/** Rows do not affect one another, so one solve serves the same entry of them all. This gives its place in each. */
function placesOf(shape: readonly number[], axis: number, entry: number, rows: number): Int32Array {
  const places = new Int32Array(rows);
  if (axis < 0) return places.fill(entry);
  const width = sizeOf(shape.slice(axis + 1));
  return places.map((_, row) => (Math.floor(entry / width) * rows + row) * width + (entry % width));
}

function sideBySide(left: HostArray, right: HostArray): HostArray {
  const [rows, states] = left.shape;
  const both = zerosOf([rows, 2 * states]);
  for (let i = 0; i < rows * states; i++) {
    const at = i + states * Math.floor(i / states);
    both.values[at] = left.values[i];
    both.values[at + states] = right.values[i];
  }
  return both;
}

/** The gradient of one slot of a chunk, by a solve for each of its entries. */
function slotGradient({ plan, sources }: Ensemble, chunk: Chunk, cotangent: HostArray, slot: number): HostArray {
  const [{ rows }, { states }, { shape, axis }] = [plan, plan.problem, plan.system.slots[slot]];
  const [y0, ...slots] = slotsOf(plan, sources, chunk);
  const still = plan.moving.map((own) => zerosOf(plan.system.slots[own].shape));
  const weights = takeRows(cotangent, 1, chunk, chunk.count).values;
  const [runner, gradient] = [tangentRunner(plan), zerosOf(shape)];
  for (let entry = 0; entry < sizeOf(shape) / (axis < 0 ? 1 : rows); entry++) {
    const [places, unit] = [placesOf(shape, axis, entry, rows), zerosOf(shape)];
    for (const place of places) unit.values[place] = 1;
    const directions = still.with(plan.moving.indexOf(slot), unit);
    const start = sideBySide(y0, directions[0]);
    const { ys, end } = finishNow(march(plan, runner, chunk, [y0, ...slots, ...directions], { start }));
    const failed = partOf(end, 'status').findIndex((code: number) => code !== SolveStatus.ok);
    if (failed >= 0) {
      throw new RangeError(
        `odeint: a sensitivity of trajectory ${chunk.rows[failed]} could not be solved to the tolerances. Raise atol or maxSteps, or use discreteAdjoint.`,
      );
    }
    for (let i = 0; i < weights.length; i++) {
      const line = Math.floor(i / states);
      gradient.values[places[line % rows]] += weights[i] * ys.values[i + states * (line + 1)];
    }
  }
  return gradient;
}

/**
 * Solves s′ = ∂f/∂y · s + ∂f/∂θ beside the states, with both under error control, once for each number that a
 * trajectory depends on and whose gradient is asked for. It keeps no steps, and suits a few parameters.
 */
export const forwardSensitivities: GradientMode = {
  name: 'forwardSensitivities',
  differentiate: (ensemble, cotangent) => (source) => {
    const total = zerosOf(ensemble.sources[source].shape);
    for (const chunk of soundChunks(ensemble)) {
      ensemble.plan.system.slots.forEach((own, slot) => {
        if (own.source === source) addRows(total, own.axis, chunk, slotGradient(ensemble, chunk, cotangent, slot));
      });
    }
    return total;
  },
};
