import { graph, solveGraph, SolveStatus, type Device, type Node } from '@pnode/engine';
import type { GraphFunction } from './stored-graph.js';
import type { Surrogate } from './surrogate.js';

/** What the compiled code of a prediction depends on. */
export interface Layout {
  readonly times: number;
  /** How long the solve is, in durations of the training runs. */
  readonly horizon: number;
  readonly isInitialGiven: boolean;
}

export interface ScaledInputs {
  readonly mu: readonly number[];
  /** As fractions of the horizon. */
  readonly times: ArrayLike<number>;
  readonly initial?: Float32Array;
}

export interface ScaledResult {
  readonly u: Float32Array;
  /** The initial snapshot that the training runs imply, if they imply one. */
  readonly implied?: Float32Array;
  readonly failed: boolean;
}

export interface Predictor {
  run(inputs: ScaledInputs): Promise<ScaledResult>;
  dispose(): void;
}

const call = ({ inputs, output }: GraphFunction, ...args: readonly Node[]): Node =>
  graph.substitute([output], new Map(inputs.map((input, i) => [input, args[i]])))[0];

/** Compiles encoding, the solve and decoding as one program. */
export function compilePredictor({ info, graphs, weights }: Surrogate, layout: Layout, device: Device): Predictor {
  const mu = info.parameters.length > 0 ? [graph.variable([1, info.parameters.length])] : [];
  const [times, given] = [graph.variable([layout.times]), graph.variable([1, ...info.shape])];
  const implied = graphs.initial && call(graphs.initial, ...mu);
  const start = call(graphs.encoder, layout.isInitialGiven || !implied ? given : implied);

  const { method, stepping } = info.solver;
  const lengthened =
    'steps' in stepping
      ? { steps: Math.round(stepping.steps * layout.horizon) }
      : { ...stepping, maxSteps: stepping.maxSteps * layout.horizon };
  const field = (_: Node, z: Node): Node => graph.mul(layout.horizon, call(graphs.field, z, ...mu));
  const { ys, status } = solveGraph(field, start, times, method, lengthened);
  const [snapshots] = graph.mapRows([graphs.decoder.output], new Map([[graphs.decoder.inputs[0], ys]]));

  const values = [snapshots, status, ...(implied && layout.isInitialGiven ? [implied] : [])];
  const targets = values.map(({ shape }) => graph.variable(shape));
  const executable = device.compile({ predict: targets.map((target, i) => [target, values[i]]) });
  for (const node of graph.ancestry(values)) {
    const weight = node.op === 'variable' && node.name !== '' ? weights.get(node.name) : undefined;
    if (weight) executable.write(node, weight.values);
  }

  return {
    async run(inputs) {
      for (const own of mu) executable.write(own, inputs.mu);
      executable.write(times, inputs.times);
      if (inputs.initial) executable.write(given, inputs.initial);
      executable.run('predict');
      // All the reads are asked for before any is awaited, so that a second call cannot come between them.
      const [u, [outcome], usual] = await Promise.all(targets.map((target) => executable.read(target)));
      return { u, implied: usual, failed: outcome !== SolveStatus.ok };
    },
    dispose: () => executable.dispose(),
  };
}
