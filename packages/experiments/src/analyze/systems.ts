import { planRun, vectorField, type Problem } from '@pnode/fom';
import type { FieldModel } from '@pnode/model';
import type { System, Values } from '@pnode/phase';

/** The tools are dense in the states, and a fine grid is stiff besides. */
const MOST_STATES = 256;

/**
 * A problem's equations as a system. `set` changes its parameters and settings. On a grid, a state is one channel in
 * one cell, as in `u[3]`.
 */
export function systemOfProblem(problem: Problem, set: Values = {}): System {
  const { initial, mu: parameters, rhs } = vectorField(problem, set);
  const channels = problem.unknowns?.names ?? problem.channels;
  if (initial.length > MOST_STATES) {
    const settings = Object.keys(planRun(problem, set).settings).filter((name) => /^(n[xyz]?|keep)$/.test(name));
    const example = settings.length > 0 ? `, as with --set ${settings.map((name) => `${name}=32`).join(' ')}` : '';
    throw new RangeError(
      `it has ${initial.length} states, and the limit is ${MOST_STATES}. Use a coarser grid${example}.`,
    );
  }
  const nameOf = (i: number): string => `${channels[i % channels.length]}[${Math.floor(i / channels.length)}]`;
  // A problem builds its equations for one choice of parameters, and a solve hands in the same object throughout.
  let current = { mu: parameters, rhs };
  return {
    states: initial.length === channels.length ? channels : Array.from(initial, (_, i) => nameOf(i)),
    parameters,
    start: Array.from(initial),
    rhs(t, x, dx, mu) {
      if (mu !== current.mu) {
        const own = Object.fromEntries(Object.keys(parameters).map((name) => [name, mu[name]]));
        current = { mu, rhs: vectorField(problem, { ...set, ...own }).rhs };
      }
      current.rhs(t, x, dx);
    },
  };
}

/** One system for each member of a learned field, the best fit first. Each starts as the first training run did. */
export function systemsOfModel({ info, members }: FieldModel): System[] {
  const description = {
    states: info.states.map(({ name }) => name),
    parameters: info.start.mu,
    start: info.start.state,
    support: {
      states: info.states.map(({ range }) => range),
      angles: info.states.map(({ angle }) => angle ?? false),
      parameters: Object.fromEntries(info.parameters.map(({ name, range }) => [name, range])),
    },
  };
  return members.map((member) => ({ ...description, ...member }));
}
