import { ARITY, CONV_FORMS, graph, sameShape, showShape } from '@pnode/engine';
import type { Node, ScalarFunction, Shape } from '@pnode/engine';
import * as v from 'valibot';
import type { ArrayReader, ArrayWriter } from './array-store.js';
import { ModelFileError } from './error.js';
import { listOf, wholeFrom } from './schema.js';

/** A function as a graph. Any variable in it that is not one of `inputs` is a weight, named as its array is. */
export interface GraphFunction {
  readonly inputs: readonly Node[];
  readonly output: Node;
}

/** Throws unless `own` takes and gives these shapes. */
export function checkSignature(name: string, own: GraphFunction, inputs: readonly Shape[], output: Shape): void {
  const [found, wanted] = [[...own.inputs, own.output].map(({ shape }) => shape), [...inputs, output]];
  if (found.length === wanted.length && found.every((shape, i) => sameShape(shape, wanted[i]))) return;
  throw new ModelFileError(
    `its ${name} has the shapes ${found.map(showShape).join(' ')}, not ${wanted.map(showShape).join(' ')}`,
  );
}

const MOST_NODES = 4096;
const MOST_RANK = 8;
/** The compiler follows a chain of nodes by recursion. */
const MOST_DEPTH = 1024;

const whole = wholeFrom(0, 2 ** 30);
const axes = listOf(whole, MOST_RANK);
const view = listOf(v.strictObject({ start: whole, step: wholeFrom(-(2 ** 31), 2 ** 31 - 1), axis: whole }), MOST_RANK);
const common = { inputs: listOf(whole, MOST_NODES), shape: axes };
const node = <Op extends string, Fields extends v.ObjectEntries>(op: Op, fields: Fields) =>
  v.strictObject({ op: v.literal(op), ...common, ...fields });

/** Only numbers and listed words get past this, so nothing else can reach a code generator. */
const nodeSchema = v.variant('op', [
  node('input', {}),
  node('weight', { array: v.pipe(v.string(), v.nonEmpty()) }),
  node('constant', { array: v.string() }),
  node('iota', {}),
  node('map', { fn: v.picklist(Object.keys(ARITY) as [ScalarFunction]) }),
  node('view', { view }),
  node('reshape', {}),
  node('place', { views: v.array(view) }),
  node('reduce', { fn: v.picklist(['sum', 'max']), axes }),
  node('contract', { labels: v.strictTuple([axes, axes, axes]) }),
  node('conv', { form: v.picklist(CONV_FORMS), strides: axes, padding: axes }),
  node('gather', { axis: whole }),
  node('scatter', { axis: whole }),
]);

/** Nodes in evaluation order, which refer to earlier ones by position. The inputs come first, and the output last. */
export const graphSchema = listOf(nodeSchema, MOST_NODES, 1);

export type StoredGraph = v.InferOutput<typeof graphSchema>;

/** Constants are added to `arrays`. The weights are expected there, under the names that `arrayOf` gives. */
export function encodeGraph(
  { inputs, output }: GraphFunction,
  arrays: ArrayWriter,
  arrayOf = (weight: string): string => weight,
): StoredGraph {
  // The output has to come last, even if it is an input.
  const last = inputs.includes(output) ? graph.stopGradient(output) : output;
  const nodes = [...new Set([...inputs, ...graph.ancestry([last])])];
  const positions = new Map(nodes.map((own, i) => [own, i]));
  return nodes.map((own) => {
    const { id: _, ...fields } = own;
    const links = { inputs: own.inputs.map((input) => positions.get(input) ?? NaN), shape: [...own.shape] };
    if (own.op === 'variable')
      return inputs.includes(own) ? { op: 'input', ...links } : { op: 'weight', array: arrayOf(own.name), ...links };
    if (own.op === 'loop' || own.op === 'result')
      throw new Error('A network that holds an ODE solve cannot be saved. Write it without odeint.');
    if (own.op !== 'constant') return { ...fields, ...links } as StoredGraph[number];
    return { op: 'constant', array: arrays.share('constant', own), ...links };
  });
}

export function decodeGraph(stored: StoredGraph, arrays: ArrayReader): GraphFunction {
  const nodes: Node[] = [];
  const depths: number[] = [];
  for (const own of stored) {
    const { shape } = own;
    if (own.inputs.some((input) => input >= nodes.length)) throw new ModelFileError('a node reads one that follows it');
    depths.push(1 + Math.max(0, ...own.inputs.map((input) => depths[input])));
    if (depths[nodes.length] > MOST_DEPTH)
      throw new ModelFileError(`one of its networks is more than ${MOST_DEPTH} nodes deep`);
    if (own.op === 'weight' || own.op === 'constant') nodes.push(arrays.leaf(own.op, own.array, shape));
    else if (own.op === 'input') nodes.push(graph.variable(shape));
    else
      nodes.push(
        graph.makeNode(
          own,
          own.inputs.map((input) => nodes[input]),
          shape,
        ),
      );
  }
  return { inputs: nodes.filter((_, i) => stored[i].op === 'input'), output: nodes[nodes.length - 1] };
}
