import { graph, sizeOf, type Stepping } from '@pnode/engine';
import { ModelFileError } from './error.js';
import type { GraphFunction } from './stored-graph.js';
import { latentSizeOf, type Member } from './surrogate.js';

export const MOST_MEMBERS = 64;
export const MOST_PARAMETERS = 1024;
export const MOST_SOLVER_STEPS = 2 ** 20;
/** In one result: 2 GiB of float64. */
export const MOST_VALUES = 2 ** 28;
const MOST_PRODUCTS = 2 ** 37;
/** A solve keeps its latent state at every step. */
const MOST_TAPE = 2 ** 23;
/** A solve's code repeats the field for each stage. */
const MOST_STAGED_NODES = 2 ** 13;

/** What functions hold and do, for one row. */
export interface Cost {
  readonly nodes: number;
  /** The numbers in their weights and constants. */
  readonly stored: number;
  /** The numbers in all their other nodes. */
  readonly values: number;
  readonly products: number;
}

export function costOf(functions: readonly (GraphFunction | undefined)[]): Cost {
  const inputs = functions.flatMap((own) => own?.inputs ?? []);
  const nodes = graph.ancestry([...inputs, ...functions.flatMap((own) => own?.output ?? [])]);
  const cost = { nodes: nodes.length, stored: 0, values: 0, products: 0 };
  for (const node of nodes) {
    const isStored = node.op === 'constant' || (node.op === 'variable' && !inputs.includes(node));
    cost[isStored ? 'stored' : 'values'] += sizeOf(node.shape);
    cost.products += graph.multiplyAdds(node);
  }
  return cost;
}

/** How many values a model of `stored` numbers may ask for unbidden: a file of a few bytes must not cost gigabytes. */
export const allowanceOf = (stored: number): number => Math.min(MOST_VALUES, 2 ** 22 + 4096 * stored);

/** Throws if one of the functions, which make up a model, is too large, or too large for what they all store. */
export function checkCosts(functions: readonly (GraphFunction | undefined)[]): void {
  const allowance = allowanceOf(costOf(functions).stored);
  const most = Math.min(MOST_PRODUCTS, 512 * allowance);
  for (const { values, products } of functions.map((own) => costOf([own]))) {
    if (values > allowance || products > most) {
      throw new ModelFileError(
        `one of its networks takes ${values} values and ${products} products for a snapshot, ` +
          `which is past the limit of ${allowance} and ${most} for a model of its size`,
      );
    }
  }
}

export const mostSteps = (stepping: Stepping): number => ('steps' in stepping ? stepping.steps : stepping.maxSteps);

/** How many durations of the training runs a member may be solved for. */
export const longestHorizon = (member: Member): number =>
  Math.floor(Math.min(MOST_SOLVER_STEPS, MOST_TAPE / latentSizeOf(member)) / mostSteps(member.solver.stepping));

export function checkSolverCost(member: Member): void {
  const { nodes, stored, values, products } = costOf([member.graphs.field]);
  const [stages, steps] = [member.solver.method.c.length, mostSteps(member.solver.stepping)];
  const work = steps * stages * (values + products);
  if (longestHorizon(member) < 1 || nodes * stages > MOST_STAGED_NODES || work > 2 ** 30 + 2 ** 18 * stored)
    throw new ModelFileError(
      `its solve, of ${steps} steps with ${stages} stages, is past the limit for its latent field`,
    );
}
