import { withEndStage, type Tableau } from '@pnode/engine';
import * as v from 'valibot';
import { MOST_SOLVER_STEPS } from './limits.js';
import { geometrySchema } from './stored-geometry.js';
import { finite, listOf, positive, wholeFrom } from './schema.js';

const MOST_STAGES = 32;

const steps = wholeFrom(1, MOST_SOLVER_STEPS);
const scaling = { offset: finite, scale: positive };
const order = wholeFrom(1, MOST_STAGES);
const stages = listOf(finite, MOST_STAGES);
const rows = listOf(stages, MOST_STAGES, 1);

const addsUpTo = (row: readonly number[], total: number): boolean =>
  Math.abs(row.reduce((sum, own) => sum + own, 0) - total) < 1e-4;

/** A damaged method would crawl through millions of steps before it gave up. */
function isConsistent(tableau: Tableau): boolean {
  const { a, b, c, error } = tableau;
  if (a.length !== b.length || c.length !== b.length || a.some((row, i) => row.length > i)) return false;
  if (!addsUpTo(b, 1) || !addsUpTo(error?.weights ?? [], 0) || a.some((row, i) => !addsUpTo(row, c[i]))) return false;
  const closed = withEndStage(tableau);
  return [...closed.dense, error?.weights ?? []].every((row) => row.length <= closed.c.length);
}

export const tableauSchema = v.pipe(
  v.object({
    name: v.string(),
    order,
    c: stages,
    a: rows,
    b: stages,
    error: v.optional(v.object({ weights: stages, order })),
    dense: v.optional(rows),
  }),
  v.check((own) => isConsistent(own)),
);

export const solverSchema = v.object({
  method: tableauSchema,
  stepping: v.union([v.strictObject({ steps }), v.strictObject({ rtol: positive, atol: positive, maxSteps: steps })]),
});

const [numbers, texts] = [v.array(finite), v.array(v.string())];
const byName = v.record(v.string(), finite);
const unit = v.optional(v.string());
const size = v.pipe(finite, v.minValue(0));

const reportSchema = v.object({
  runs: v.array(
    v.object({
      run: v.string(),
      byChannel: numbers,
      byTime: v.object({ t: numbers, error: numbers }),
      compression: finite,
      dynamics: finite,
      baselines: v.optional(byName),
      coverage: v.optional(finite),
    }),
  ),
  comparison: v.optional(v.object({ split: v.picklist(['val', 'test']), surrogate: finite, baselines: byName })),
  findings: texts,
});

const trainingSchema = v.object({
  choices: texts,
  trials: v.array(v.object({ latent: finite, score: finite })),
  curve: v.array(v.object({ step: finite, loss: finite, score: finite })),
});

const bandSchema = v.object({
  level: v.pipe(positive, v.ltValue(1)),
  channels: v.array(v.object({ floor: size, time: size, parameters: size, spread: size })),
  centres: v.array(numbers),
  reach: positive,
});

/** A surrogate's `info`, as a file holds it. */
export const infoSchema = v.object({
  parameters: v.array(
    v.object({
      name: v.string(),
      range: v.strictTuple([finite, finite]),
      ...scaling,
      log: v.optional(v.boolean()),
      unit,
    }),
  ),
  channels: v.array(v.object({ name: v.string(), ...scaling, unit })),
  shape: v.array(wholeFrom(1)),
  time: v.object({ ...scaling, unit }),
  geometry: v.optional(geometrySchema),
  solver: solverSchema,
  startTolerance: v.optional(size),
  errors: v.array(
    v.object({ run: v.string(), split: v.picklist(['train', 'val', 'test']), mu: byName, error: finite }),
  ),
  band: v.optional(bandSchema),
  report: v.optional(reportSchema),
  training: v.optional(trainingSchema),
});
