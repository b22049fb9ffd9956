import { graph } from '@pnode/engine';
import * as v from 'valibot';
import { readArrays, writeArrays, type ArrayReader, type ArrayWriter } from './array-store.js';
import { encodeContainer } from './container.js';
import { ModelFileError } from './error.js';
import { infoSchema, solverSchema } from './info-schema.js';
import { MOST_MEMBERS } from './limits.js';
import { DIVERGED } from './report.js';
import type { Container } from './safetensors.js';
import { decodeGeometry, encodeGeometry } from './stored-geometry.js';
import { decodeGraph, encodeGraph, graphSchema, type StoredGraph } from './stored-graph.js';
import type { Member, Surrogate } from './surrogate.js';
import { listOf, parseJson } from './schema.js';

type Graphs<Graph> = Record<'encoder' | 'field' | 'decoder', Graph> & { initial?: Graph };

const graphs = { encoder: graphSchema, field: graphSchema, decoder: graphSchema, initial: v.optional(graphSchema) };
const graphsSchema = v.object({
  ...graphs,
  others: v.optional(listOf(v.object({ ...graphs, solver: solverSchema }), MOST_MEMBERS)),
});

const mapGraphs = <A, B>({ encoder, field, decoder, initial }: Graphs<A>, convert: (own: A) => B): Graphs<B> => ({
  encoder: convert(encoder),
  field: convert(field),
  decoder: convert(decoder),
  initial: initial && convert(initial),
});

/** A further member stores only the arrays that no earlier one has. */
function encodeOther(member: Member, arrays: ArrayWriter): object {
  const names = new Map([...member.weights].map(([name, array]) => [name, arrays.share(name, array)]));
  return {
    ...mapGraphs(member.graphs, (own) => encodeGraph(own, arrays, (name) => names.get(name) ?? name)),
    solver: member.solver,
  };
}

/** JSON has no NaN or infinity. */
const storable = (measurements: object): object =>
  JSON.parse(
    JSON.stringify(measurements, (_, own: unknown) =>
      typeof own === 'number' && !Number.isFinite(own) ? DIVERGED : own,
    ),
  ) as object;

export function encodeSurrogate(surrogate: Surrogate): Uint8Array {
  const { info, times, weights, others } = surrogate;
  const { geometry, errors, report, training } = info;
  const arrays = writeArrays();
  arrays.put('times', { shape: [times.length], values: times });
  for (const [name, array] of weights) arrays.put(name, array);
  const stored = {
    ...mapGraphs(surrogate.graphs, (own) => encodeGraph(own, arrays)),
    others: others?.map((member) => encodeOther(member, arrays)),
  };
  const description = {
    ...info,
    ...storable({ errors, report, training }),
    geometry: geometry && encodeGeometry(geometry, arrays),
  };
  return encodeContainer('surrogate', description, stored, arrays.all);
}

function decodeMember(stored: Graphs<StoredGraph>, arrays: ArrayReader): Pick<Member, 'graphs' | 'weights'> {
  const decoded = mapGraphs(stored, (own) => decodeGraph(own, arrays));
  const names = graph
    .ancestry(Object.values(decoded).flatMap((own) => own?.output ?? []))
    .flatMap((node) => (node.op === 'variable' && node.name !== '' ? [node.name] : []));
  return { graphs: decoded, weights: new Map(names.map((name) => [name, arrays.floats(name)])) };
}

export function decodeSurrogate({ arrays, metadata }: Container): Surrogate {
  if (!arrays.get('times')?.values.length) throw new ModelFileError('it has no array "times"');
  const reader = readArrays(arrays);
  const stored = parseJson(metadata.graphs, graphsSchema, 'graphs');
  const { geometry, ...info } = parseJson(metadata.info, infoSchema, 'description');
  return {
    info: { ...info, ...(geometry && { geometry: decodeGeometry(geometry, reader) }) },
    times: new Float64Array(reader.floats('times').values),
    ...decodeMember(stored, reader),
    others: stored.others?.map((own) => ({ ...decodeMember(own, reader), solver: own.solver })),
  };
}
