import { graph, sizeOf, solver, type Node, type Shape } from '@pnode/engine';
import type { Problem } from './problem.js';

/** An input of a system. */
export interface Slot {
  /** The position of its values among the problem's sources; −1 for the numbers of the chosen rows. */
  readonly source: number;
  /** The axis along which it holds just the chosen rows; −1 if it holds the whole source. */
  readonly axis: number;
  readonly shape: Shape;
}

/** The graph of a problem for some of its rows. The first two slots are the initial states and the first steps. */
export interface System {
  readonly slots: readonly Slot[];
  /** The floats that one evaluation of the field goes through, for each row. */
  readonly fieldSize: number;
  readonly courseOf: (inputs: readonly Node[]) => solver.Course;
}

/** The system for `rows` chosen rows. It finds out which sources hold a value for each row, closed-over ones too. */
export function systemOf({ sources, courseOf, batch, states }: Problem, rows: number): System {
  const whole = sources.map(({ shape }) => graph.variable([...shape]));
  const { field, times, edges, method, pacing } = courseOf(whole);
  const state = [[batch], [batch, states], [batch]].map((shape) => graph.variable(shape));
  const wanted: solver.ByRow[] = [
    ...[...state, field(state[0], state[1], state[2]), whole[0]].map((node) => [node, 0] as const),
    [whole[1], whole[1].shape[0] > 1 ? 0 : -1],
    ...(edges ? [times, edges] : [times]).map((node) => [node, 1] as const),
  ];
  // A lone trajectory has no rows to keep apart, so its field may reshape it freely.
  const narrowed = batch > 1 ? solver.narrowRows(wanted, state, rows) : undefined;
  const [t, y, piece, slope, y0, firstSteps, ...tables] = narrowed?.outputs ?? wanted.map(([node]) => node);

  const read = graph.ancestry([slope, ...tables]).filter(({ op }) => op === 'variable');
  const variables = [...new Set([y0, firstSteps, ...read])].filter((node) => ![t, y, piece].includes(node));
  const slots = variables.map((node): Slot => {
    const [source, axis] = node === narrowed?.chosen ? [node, 0] : (narrowed?.parts.get(node) ?? [node, -1]);
    return { source: whole.indexOf(source), axis, shape: node.shape };
  });
  const evaluated = [...graph.dependents(graph.ancestry([slope]), [t, y, piece])];
  return {
    slots,
    fieldSize: evaluated.reduce((total, { shape }) => total + sizeOf(shape), 0) / rows,
    courseOf(inputs) {
      // What does not depend on the state is built here, once for all the stages.
      const [open, ...own] = graph.substitute(
        [slope, ...tables],
        new Map(variables.map((node, i) => [node, inputs[i]])),
      );
      return {
        field: (...given) => graph.substitute([open], new Map([t, y, piece].map((node, i) => [node, given[i]])))[0],
        times: own[0],
        edges: own[1],
        method,
        pacing,
      };
    },
  };
}
