import { graph, sizeOf } from '@pnode/engine';
import * as v from 'valibot';
import { readArrays, writeArrays } from '../array-store.js';
import { encodeContainer } from '../container.js';
import { ModelFileError } from '../error.js';
import { tableauSchema } from '../info-schema.js';
import { checkCosts, costOf, MOST_MEMBERS, MOST_PARAMETERS } from '../limits.js';
import type { Container } from '../safetensors.js';
import { checkSignature, decodeGraph, encodeGraph, graphSchema, type GraphFunction } from '../stored-graph.js';
import type { VectorField } from './field.js';
import { finite, listOf, parseJson, positive, wholeFrom } from '../schema.js';

export const MOST_STATES = 256;
/** A Jacobian repeats its field once for each state. */
const MOST_JACOBIAN_WORK = 2 ** 25;

const quantity = { name: v.string(), range: v.strictTuple([finite, finite]) };
const ranged = v.array(v.object(quantity));
const count = wholeFrom(1);

const infoSchema = v.object({
  states: v.array(v.object({ ...quantity, angle: v.optional(v.boolean()) })),
  parameters: v.pipe(ranged, v.maxLength(MOST_PARAMETERS)),
  channels: ranged,
  shape: v.array(count),
  window: count,
  start: v.object({ state: v.array(finite), mu: v.record(v.string(), finite) }),
  time: v.object({ first: finite, duration: positive, step: positive }),
  method: tableauSchema,
  notes: v.array(v.string()),
  equations: v.array(v.string()),
});

const graphsSchema = v.object({
  members: listOf(graphSchema, MOST_MEMBERS),
  coder: v.optional(v.object({ encoder: graphSchema, decoder: graphSchema })),
});

const mapGraphs = <A, B>(
  { members, coder }: { members: readonly A[]; coder?: Record<'encoder' | 'decoder', A> },
  convert: (own: A) => B,
) => ({
  members: members.map(convert),
  coder: coder && { encoder: convert(coder.encoder), decoder: convert(coder.decoder) },
});

function checkValues({ inputs, output }: GraphFunction): void {
  for (const node of graph.ancestry([output])) {
    if (node.op === 'variable' && !inputs.includes(node)) throw new ModelFileError('one of its weights has no value');
    if (node.op === 'constant' && node.values.some(Number.isNaN)) throw new ModelFileError('its weights hold a NaN');
  }
}

/** Throws unless the parts of a vector field fit one another, and its limits. */
export function checkVectorField(field: VectorField): void {
  const { info, members, coder } = field;
  const [states, values] = [info.states.length, sizeOf(info.shape)];
  if (states < 1 || states > MOST_STATES || members.length < 1 || members.length > MOST_MEMBERS) {
    throw new ModelFileError(
      `it has ${states} states and ${members.length} members; expected 1 to ${MOST_STATES}, and 1 to ${MOST_MEMBERS}`,
    );
  }
  const [state, mu] = [[1, states], info.parameters.length > 0 ? [[1, info.parameters.length]] : []];
  for (const member of members) {
    checkSignature('field', member, [state, ...mu], state);
    const cost = costOf([member]);
    if ((cost.stored + cost.values + cost.products) * states > MOST_JACOBIAN_WORK)
      throw new ModelFileError('its Jacobian is past the limit of 2^25 operations');
  }
  if (coder) {
    checkSignature('encoder', coder.encoder, [[1, info.window * values]], state);
    checkSignature('decoder', coder.decoder, [state], [1, values]);
  } else if (info.window * values !== states) throw new ModelFileError('its states do not match its snapshots');
  mapGraphs(field, checkValues);
  checkCosts([...members, coder?.encoder, coder?.decoder]);
  if (info.channels.length !== info.shape.at(-1)) throw new ModelFileError('its channels do not match its snapshots');
  if (info.start.state.length !== states || !info.parameters.every(({ name }) => Object.hasOwn(info.start.mu, name)))
    throw new ModelFileError('its start does not match its states and parameters');
  if (!info.method.error) throw new ModelFileError('its solver cannot adapt');
}

export function encodeVectorField(field: VectorField): Uint8Array {
  const arrays = writeArrays();
  const graphs = mapGraphs(field, (own) => encodeGraph(own, arrays));
  return encodeContainer('field', field.info, graphs, arrays.all);
}

export function decodeVectorField({ arrays, metadata }: Container): VectorField {
  const reader = readArrays(arrays);
  return {
    info: parseJson(metadata.info, infoSchema, 'description'),
    ...mapGraphs(parseJson(metadata.graphs, graphsSchema, 'graphs'), (own) => decodeGraph(own, reader)),
  };
}
