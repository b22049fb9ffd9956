import { withEndStage, type Tableau } from '@pnode/engine';
import * as z from 'zod/mini';
import { MOST_SOLVER_STEPS } from './limits.js';
import { geometrySchema } from './stored-geometry.js';

const MOST_STAGES = 32;

const positive = z.number().check(z.gt(0));
const steps = z.int().check(z.gte(1), z.lte(MOST_SOLVER_STEPS));
const scaling = { offset: z.number(), scale: positive };
const order = z.int().check(z.gte(1), z.lte(MOST_STAGES));
const stages = z.array(z.number()).check(z.maxLength(MOST_STAGES));
const rows = z.array(stages).check(z.minLength(1), z.maxLength(MOST_STAGES));

function isConsistent(tableau: Tableau): boolean {
  const { a, b, c, error } = tableau;
  if (a.length !== b.length || c.length !== b.length || a.some((row, i) => row.length > i)) return false;
  const closed = withEndStage(tableau);
  return [...closed.dense, error?.weights ?? []].every((row) => row.length <= closed.c.length);
}

export const tableauSchema = z
  .object({
    name: z.string(),
    order,
    c: stages,
    a: rows,
    b: stages,
    error: z.optional(z.object({ weights: stages, order })),
    dense: z.optional(rows),
  })
  .check(z.refine(isConsistent));

export const solverSchema = z.object({
  method: tableauSchema,
  stepping: z.union([z.strictObject({ steps }), z.strictObject({ rtol: positive, atol: positive, maxSteps: steps })]),
});

const [number, numbers, texts] = [z.number(), z.array(z.number()), z.array(z.string())];
const byName = z.record(z.string(), number);
const unit = z.optional(z.string());
const size = number.check(z.gte(0));

const reportSchema = z.object({
  runs: z.array(
    z.object({
      run: z.string(),
      byChannel: numbers,
      byTime: z.object({ t: numbers, error: numbers }),
      compression: number,
      dynamics: number,
      baselines: z.optional(byName),
      coverage: z.optional(number),
    }),
  ),
  comparison: z.optional(z.object({ split: z.enum(['val', 'test']), surrogate: number, baselines: byName })),
  findings: texts,
});

const trainingSchema = z.object({
  choices: texts,
  trials: z.array(z.object({ latent: number, score: number })),
  curve: z.array(z.object({ step: number, loss: number, score: number })),
});

const bandSchema = z.object({
  level: positive.check(z.lt(1)),
  channels: z.array(z.object({ floor: size, time: size, parameters: size, spread: size })),
  centres: z.array(numbers),
  reach: positive,
});

/** A surrogate's `info`, as a file holds it. */
export const infoSchema = z.object({
  parameters: z.array(
    z.object({ name: z.string(), range: z.tuple([number, number]), ...scaling, log: z.optional(z.boolean()), unit }),
  ),
  channels: z.array(z.object({ name: z.string(), ...scaling, unit })),
  shape: z.array(z.int()),
  time: z.object({ ...scaling, unit }),
  geometry: z.optional(geometrySchema),
  solver: solverSchema,
  startTolerance: z.optional(size),
  errors: z.array(z.object({ run: z.string(), split: z.enum(['train', 'val', 'test']), mu: byName, error: number })),
  band: z.optional(bandSchema),
  report: z.optional(reportSchema),
  training: z.optional(trainingSchema),
});
