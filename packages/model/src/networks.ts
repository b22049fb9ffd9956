import { graph, type Device, type Node, type Stepping } from '@pnode/engine';
import type { GraphFunction } from './stored-graph.js';
import type { Member } from './surrogate.js';

/** Applies a function of one row to each row of its arguments, which are [rows, ...]. */
export function callRows({ inputs, output }: GraphFunction, rows: number, args: readonly Node[]): Node {
  if (rows === 1) return graph.substitute([output], new Map(inputs.map((input, i) => [input, args[i]])))[0];
  const shape = output.shape.with(0, rows);
  if (inputs.length === 0) return graph.broadcast(output, shape);
  const lifted = inputs.map((input, i) => [input, graph.reshape(args[i], [rows, ...input.shape])] as const);
  return graph.reshape(graph.mapRows([output], new Map(lifted))[0], shape);
}

/** The latent states [rows, latent] at the initial time, from `given` [1, ...snapshot] or else from the implied start. */
export function startOf(
  { graphs: { encoder, initial } }: Member,
  rows: number,
  mu: readonly Node[],
  given?: Node,
): Node {
  const inputs = mu.map(({ shape }) => graph.variable(shape.with(0, 1)));
  const output = callRows(encoder, 1, [given ?? callRows(initial!, 1, inputs), ...inputs]);
  return callRows({ inputs, output }, rows, mu);
}

/** The stepping for `horizon` durations of the training runs. */
export const lengthen = (stepping: Stepping, horizon: number): Stepping =>
  'steps' in stepping ? { steps: stepping.steps * horizon } : { ...stepping, maxSteps: stepping.maxSteps * horizon };

/** A compiled function of arrays. */
export interface Compiled {
  /** Takes the values of the inputs, in order. What they leave out keeps its last value. */
  run(...values: readonly (ArrayLike<number> | undefined)[]): Promise<Float32Array[]>;
  dispose(): void;
}

/** Compiles `outputs` as a function of `inputs`, with the member's weights in place. */
export function compile(
  { weights }: Member,
  inputs: readonly (Node | undefined)[],
  outputs: readonly Node[],
  device: Device,
): Compiled {
  // Weights lose their names, which came from a file, so that no device is given any text to put into a kernel.
  const named = graph
    .ancestry(outputs)
    .filter((node) => node.op === 'variable')
    .filter(({ name }) => name !== '');
  const nameless = new Map(named.map(({ name, shape }) => [name, graph.variable(shape)]));
  const values = graph.substitute(outputs, new Map(named.map((node) => [node, nameless.get(node.name)!])));
  const targets = outputs.map(({ shape }) => graph.variable(shape));
  const executable = device.compile({ main: targets.map((target, i) => [target, values[i]]) });
  for (const [name, weight] of weights) if (nameless.has(name)) executable.write(nameless.get(name)!, weight.values);
  return {
    run(...given) {
      inputs.forEach((input, i) => {
        if (input && given[i]) executable.write(input, given[i]);
      });
      executable.run('main');
      // All the reads are asked for before any is awaited, so that a second call cannot come between them.
      return Promise.all(targets.map((target) => executable.read(target)));
    },
    dispose: () => executable.dispose(),
  };
}
