import { compileFloat64, graph, range, type Float64Program, type Node } from '@pnode/engine';
import type { GraphFunction } from '../stored-graph.js';

type Mu = Readonly<Record<string, number>>;

/** One fit of a vector field, in float64. Time is not an input. `mu` may be left out if there are no parameters. */
export interface FieldMember {
  /** Writes the slope at the state `x` into `dx`. */
  readonly rhs: (t: number, x: ArrayLike<number>, dx: Float64Array, mu?: Mu) => void;
  /** Writes ∂fᵢ/∂xⱼ, exactly, at `out[i·states + j]`. */
  readonly jacobian: (t: number, x: ArrayLike<number>, out: Float64Array, mu?: Mu) => void;
  /** Whether the Jacobian jumps, as that of a ReLU network does. */
  readonly kinked: boolean;
}

const KINKS = ['abs', 'max', 'min'];

function jacobianOf({ inputs: [state], output }: GraphFunction): Node {
  const indices = range(state.shape[1]);
  const unit = (row: number): Node =>
    graph.constant(
      indices.map((i) => Number(i === row)),
      state.shape,
    );
  return graph.concat(
    indices.map((row) => graph.vjp([output], [unit(row)], [state])[0]),
    0,
  );
}

/** A parameter that `mu` lacks takes its value in `defaults`. Each function is compiled at its first call. */
export function compileMember(field: GraphFunction, parameters: readonly string[], defaults: Mu): FieldMember {
  function lazily(output: () => Node): FieldMember['rhs'] {
    let program: Float64Program | undefined;
    return (_, x, out, mu = defaults) => {
      program ??= compileFloat64(field.inputs, output());
      const { inputs } = program;
      const state = inputs[0];
      for (let i = 0; i < state.length; i++) state[i] = x[i];
      for (let i = 0; i < parameters.length; i++) inputs[1][i] = mu[parameters[i]] ?? defaults[parameters[i]];
      program.run(out);
    };
  }
  const kinked = graph.ancestry([field.output]).some((node) => node.op === 'map' && KINKS.includes(node.fn));
  return { rhs: lazily(() => field.output), jacobian: lazily(() => jacobianOf(field)), kinked };
}
