import { graph, withEndStage, type Tableau } from '@pnode/engine';
import * as z from 'zod/mini';
import { encodeContainer } from './container.js';
import { ModelFileError } from './error.js';
import { parseJson, type Container } from './safetensors.js';
import { checkSignature, decodeGraph, encodeGraph, graphSchema } from './stored-graph.js';
import type { Surrogate } from './surrogate.js';

export const MOST_SOLVER_STEPS = 2 ** 20;
const MOST_STAGES = 32;

const positive = z.number().check(z.gt(0));
const steps = z.int().check(z.gte(1), z.lte(MOST_SOLVER_STEPS));
const scaling = { offset: z.number(), scale: positive };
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
    order: positive,
    c: stages,
    a: rows,
    b: stages,
    error: z.optional(z.object({ weights: stages, order: positive })),
    dense: z.optional(rows),
  })
  .check(z.refine(isConsistent));

const infoSchema = z.object({
  parameters: z.array(z.object({ name: z.string(), range: z.tuple([z.number(), z.number()]), ...scaling })),
  channels: z.array(z.object({ name: z.string(), ...scaling })),
  shape: z.array(z.int()),
  time: z.object(scaling),
  solver: z.object({
    method: tableauSchema,
    stepping: z.union([z.strictObject({ steps }), z.strictObject({ rtol: positive, atol: positive, maxSteps: steps })]),
  }),
  errors: z.array(
    z.object({
      run: z.string(),
      split: z.enum(['train', 'val', 'test']),
      mu: z.record(z.string(), z.number()),
      error: z.number(),
    }),
  ),
});

const graphsSchema = z.object({
  encoder: graphSchema,
  field: graphSchema,
  decoder: graphSchema,
  initial: z.optional(graphSchema),
});

const mapGraphs = <A, B>(
  graphs: Record<'encoder' | 'field' | 'decoder', A> & { initial?: A },
  convert: (own: A) => B,
) => ({
  encoder: convert(graphs.encoder),
  field: convert(graphs.field),
  decoder: convert(graphs.decoder),
  initial: graphs.initial && convert(graphs.initial),
});

/** Throws unless the parts of a surrogate fit one another and all its numbers are finite. */
export function checkSurrogate({ info, times, graphs, weights }: Surrogate): void {
  const [snapshot, latent] = [[1, ...info.shape], graphs.encoder.output.shape];
  const mu = info.parameters.length > 0 ? [[1, info.parameters.length]] : [];
  checkSignature('encoder', graphs.encoder, [snapshot], [1, latent[1]]);
  checkSignature('field', graphs.field, [latent, ...mu], latent);
  checkSignature('decoder', graphs.decoder, [latent], snapshot);
  if (graphs.initial) checkSignature('initial', graphs.initial, mu, snapshot);
  // Prediction decodes all its times as one batch, which not every graph allows.
  graph.mapRows([graphs.decoder.output], new Map([[graphs.decoder.inputs[0], graph.variable([2, ...latent])]]));
  if (info.channels.length !== info.shape.at(-1)) throw new ModelFileError('its channels do not match its snapshots');
  if (!('steps' in info.solver.stepping || info.solver.method.error))
    throw new ModelFileError('its solver cannot adapt');
  for (const [name, { values }] of [...weights, ['times', { values: times }] as const]) {
    if (!values.every(Number.isFinite)) throw new ModelFileError(`its array "${name}" holds a NaN or an infinity`);
  }
}

export function encodeSurrogate({ info, times, graphs, weights }: Surrogate): Uint8Array {
  const arrays = new Map(weights).set('times', { shape: [times.length], values: times });
  const stored = mapGraphs(graphs, (own) => encodeGraph(own, arrays));
  return encodeContainer('surrogate', info, stored, arrays);
}

export function decodeSurrogate({ arrays, metadata }: Container): Surrogate {
  const times = arrays.get('times');
  if (!times?.values.length) throw new ModelFileError('it has no array "times"');
  const stored = parseJson(metadata.graphs, graphsSchema, 'graphs');
  const named = Object.values(stored).flatMap((nodes) =>
    nodes.flatMap((node) => (node.op === 'weight' ? [node.array] : [])),
  );
  return {
    info: parseJson(metadata.info, infoSchema, 'description'),
    times: Float64Array.from(times.values),
    graphs: mapGraphs(stored, (own) => decodeGraph(own, arrays)),
    weights: new Map([...arrays].filter(([name]) => named.includes(name))),
  };
}
