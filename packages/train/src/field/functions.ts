import { compileFloat64, graph, sizeOf, type Node } from '@pnode/engine';
import type { GraphFunction, StoredArray } from '@pnode/model';
import { startingFrom, type Network } from '@pnode/nets';
import { bindNetwork } from '../objectives/bind.js';

/** A function of rows of these widths. A width of 0, as of no parameters, makes no input. */
export function functionOf(widths: readonly number[], body: (...inputs: Node[]) => Node): GraphFunction {
  const inputs = widths.filter((width) => width > 0).map((width) => graph.variable([1, width]));
  return { inputs, output: body(...inputs) };
}

export const call = ({ inputs, output }: GraphFunction, ...args: readonly Node[]): Node =>
  graph.substitute([output], new Map(inputs.map((input, i) => [input, args[i]])))[0];

/** A constant matrix from its rows. */
export const matrixOf = (rows: readonly ArrayLike<number>[]): Node =>
  graph.constant(
    rows.flatMap((row) => Array.from(row)),
    [rows.length, rows[0].length],
  );

export const columnsOf = (row: Node, from: number, count: number): Node => graph.slice(row, [0, from], [1, count]);

/** A function in float64. Arguments past its inputs are ignored, and each result is a new array. */
export function compiled({ inputs, output }: GraphFunction): (...args: readonly ArrayLike<number>[]) => Float64Array {
  const program = compileFloat64(inputs, output);
  return (...args) => {
    const out = new Float64Array(sizeOf(output.shape));
    program.inputs.forEach((input, i) => input.set(args[i]));
    program.run(out);
    return out;
  };
}

/** A network as a function whose weights are constants, at their starting values. */
export function fixedNetwork(network: Network, widths: readonly number[], outputs: number): GraphFunction {
  return functionOf(widths, (...inputs) => {
    const bound = bindNetwork(
      'network',
      network,
      inputs.map(({ shape }) => shape),
    );
    const values = bound.weights.map(
      (own) => [own.variable, graph.constant(own.initial(0), own.variable.shape)] as const,
    );
    return graph.substitute([bound.apply(inputs, [1, outputs])], new Map(values))[0];
  });
}

/** `network` starting from the weights that it was trained to, under `role`. */
export const trainedAs = (role: string, network: Network, weights: ReadonlyMap<string, StoredArray>): Network =>
  startingFrom(network, (name) => {
    const { values } = weights.get(`${role}.${name}`)!;
    return (_, i) => values[i];
  });

export const weightCount = ({ weights }: Network): number =>
  Object.values(weights).reduce((sum, { shape }) => sum + sizeOf(shape), 0);
