/** What a Runge–Kutta matrix makes of one rooted tree, which stands for one term of the solution's Taylor series. */
export interface Tree {
  /** The number of nodes: the power of the step size in this term. */
  readonly order: number;
  /** γ: the exact solution has this term with the factor 1/γ. */
  readonly density: number;
  /** Φ, one value for each stage: weights b have this term with the factor Σ bᵢΦᵢ. */
  readonly stages: readonly number[];
}

export const dot = (weights: readonly number[], values: readonly number[]): number =>
  weights.reduce((total, weight, i) => total + weight * values[i], 0);

/** Every rooted tree of up to `order` nodes, smallest first, for the matrix `a` (Butcher's order conditions). */
export function rootedTrees(a: readonly (readonly number[])[], order: number): Tree[] {
  const trees: Tree[] = [];
  for (let nodes = 1; nodes <= order; nodes++) {
    const branches = trees.map((tree) => ({ ...tree, stages: a.map((row) => dot(row, tree.stages)) }));
    // Branches are attached in order, so that each set of them is met once.
    const attach = (left: number, from: number, density: number, stages: readonly number[]): void => {
      if (left === 0) trees.push({ order: nodes, density, stages });
      for (let i = from; i < branches.length && branches[i].order <= left; i++) {
        const branch = branches[i];
        attach(
          left - branch.order,
          i,
          density * branch.density,
          stages.map((value, s) => value * branch.stages[s]),
        );
      }
    };
    attach(
      nodes - 1,
      0,
      nodes,
      a.map(() => 1),
    );
  }
  return trees;
}
