import { range } from '@pnode/engine';
import { snapshotOf, type RunSource } from '../run.js';

/** A list of states that is longer than this is compressed before a network sees it. */
const MOST_STATES = 64;
/** Neighbours on a line differ by less than this share of their distance from the mean. */
const ROUGHEST_GRID = 0.5;
const RUNS_TO_SAMPLE = 8;

/** About 0 for a smooth field along a line, and about 1 for nodes in no order. The smoothest channel decides. */
function roughness(runs: readonly RunSource[]): number {
  const [times, nodes, channels] = runs[0].shape;
  const totals = range(channels).map(() => ({ steps: 0, scatter: 0 }));
  for (const run of runs.slice(0, RUNS_TO_SAMPLE)) {
    // Against another run's middle, so that what never changes, such as a wall, plays no part.
    const [u, usual] = [snapshotOf(run, run.t.length - 1), snapshotOf(runs[0], (times - 1) >> 1)];
    for (const [channel, total] of totals.entries()) {
      const change = Float64Array.from(
        { length: nodes },
        (_, i) => u[i * channels + channel] - usual[i * channels + channel],
      );
      const mean = change.reduce((a, b) => a + b) / nodes;
      total.steps += change.reduce((sum, own, i) => sum + Math.abs(own - (change[i - 1] ?? own)), 0);
      total.scatter += change.reduce((sum, own) => sum + Math.abs(own - mean), 0);
    }
  }
  const ratios = totals.filter(({ scatter }) => scatter > 0).map(({ steps, scatter }) => steps / scatter);
  return ratios.length > 0 ? Math.min(...ratios) : 0;
}

/** Whether the values of a snapshot are many and lie on no grid, so that convolutions do not apply. */
export function isUnordered(runs: readonly RunSource[]): boolean {
  const [{ shape, geometry }] = runs;
  if (shape.length === 2) return shape[1] > MOST_STATES;
  if (geometry) return geometry.kind === 'mesh';
  return shape.length === 3 && shape[1] > MOST_STATES && roughness(runs) > ROUGHEST_GRID;
}
