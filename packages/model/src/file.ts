import { graph, sameShape, showShape, withEndStage, type Shape, type Tableau } from '@pnode/engine';
import crc32 from 'crc-32';
import * as z from 'zod/mini';
import { ModelFileError } from './error.js';
import { decodeSafetensors, encodeSafetensors, parseJson, type Container } from './safetensors.js';
import { decodeGraph, encodeGraph, graphSchema, type GraphFunction } from './stored-graph.js';
import type { Surrogate } from './surrogate.js';

/** Raise it with any change that an older release would misread, and keep reading every earlier version. */
export const FORMAT_VERSION = 1;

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

const infoSchema = z.object({
  parameters: z.array(z.object({ name: z.string(), range: z.tuple([z.number(), z.number()]), ...scaling })),
  channels: z.array(z.object({ name: z.string(), ...scaling })),
  shape: z.array(z.int()),
  time: z.object(scaling),
  solver: z.object({
    method: z
      .object({
        name: z.string(),
        order: positive,
        c: stages,
        a: rows,
        b: stages,
        error: z.optional(z.object({ weights: stages, order: positive })),
        dense: z.optional(rows),
      })
      .check(z.refine(isConsistent)),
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
  const expect = (name: keyof typeof graphs, inputs: readonly Shape[], output: Shape): void => {
    const own: GraphFunction | undefined = graphs[name];
    const [found, wanted] = [own && [...own.inputs, own.output].map(({ shape }) => shape), [...inputs, output]];
    if (!found || (found.length === wanted.length && found.every((shape, i) => sameShape(shape, wanted[i])))) return;
    throw new ModelFileError(
      `its ${name} has the shapes ${found.map(showShape).join(' ')}, not ${wanted.map(showShape).join(' ')}`,
    );
  };
  expect('encoder', [snapshot], [1, latent[1]]);
  expect('field', [latent, ...mu], latent);
  expect('decoder', [latent], snapshot);
  expect('initial', mu, snapshot);
  // Prediction decodes all its times as one batch, which not every graph allows.
  graph.mapRows([graphs.decoder.output], new Map([[graphs.decoder.inputs[0], graph.variable([2, ...latent])]]));
  if (info.channels.length !== info.shape.at(-1)) throw new ModelFileError('its channels do not match its snapshots');
  if (!('steps' in info.solver.stepping || info.solver.method.error))
    throw new ModelFileError('its solver cannot adapt');
  for (const [name, { values }] of [...weights, ['times', { values: times }] as const]) {
    if (!values.every(Number.isFinite)) throw new ModelFileError(`its array "${name}" holds a NaN or an infinity`);
  }
}

/** A CRC-32 of all that a prediction depends on. It does not depend on the order in which a file lays that out. */
const checksumOf = ({ arrays, metadata: { info, graphs } }: Container): string =>
  [...arrays.keys()]
    .sort()
    .map((name) => arrays.get(name)!.values)
    .reduce(
      (sum, own) => crc32.buf(new Uint8Array(own.buffer, own.byteOffset, own.byteLength), sum),
      crc32.str(`${info}${graphs}`),
    )
    .toString();

export function encodeSurrogate({ info, times, graphs, weights }: Surrogate): Uint8Array {
  const arrays = new Map(weights).set('times', { shape: [times.length], values: times });
  const stored = mapGraphs(graphs, (own) => encodeGraph(own, arrays));
  const metadata = {
    format: 'pnode',
    version: `${FORMAT_VERSION}`,
    kind: 'surrogate',
    info: JSON.stringify(info),
    graphs: JSON.stringify(stored),
  };
  return encodeSafetensors({ arrays, metadata: { ...metadata, checksum: checksumOf({ arrays, metadata }) } });
}

export function decodeSurrogate(bytes: Uint8Array): Surrogate {
  const { arrays, metadata } = decodeSafetensors(bytes);
  if (metadata.format !== 'pnode') throw new ModelFileError('it is a safetensors file, but not one that pnode wrote');
  if (metadata.version !== `${FORMAT_VERSION}` || metadata.kind !== 'surrogate') {
    throw new ModelFileError(
      `it is a ${metadata.kind} of format version ${metadata.version}, which needs a newer pnode`,
    );
  }
  // A program that edits a model may leave the checksum out.
  if (metadata.checksum !== undefined && metadata.checksum !== checksumOf({ arrays, metadata }))
    throw new ModelFileError('it is damaged, as its contents do not match their checksum');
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
