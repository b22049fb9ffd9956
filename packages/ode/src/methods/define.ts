import { checkOptions } from '@pnode/engine/options';
import { withEndStage, type Tableau } from '@pnode/engine/tableau';
import { dot, rootedTrees } from './trees.js';

/** Loose enough for coefficients given to ten digits, and far below any slip in typing one. */
const TOLERANCE = 1e-8;
/** The number of order conditions nearly triples with each order: 53,272 at this one. */
const HIGHEST_ORDER = 14;

/**
 * Returns `tableau` after checking its shapes, that each row of `a` sums to its `c`, that `b` and the embedded
 * solution meet every order condition up to their stated orders, and that the interpolant ends at the new point.
 * Throws a `RangeError` that names the first fault.
 */
export function defineTableau(tableau: Tableau): Tableau {
  checkOptions('defineTableau', tableau, ['name', 'order', 'c', 'a', 'b', 'error', 'dense']);
  const { name, order, a, b, c, error } = tableau;
  const fail = (fault: string): never => {
    throw new RangeError(`defineTableau: in "${name}", ${fault}`);
  };
  const expectNumbers = (label: string, values: readonly number[], count: number): void => {
    if (values?.length !== count || !values.every(Number.isFinite)) {
      fail(`${label} is [${String(values)}]; expected ${count} finite numbers.`);
    }
  };
  const expectOrder = (label: string, weights: readonly number[], stated: number): void => {
    if (!Number.isInteger(stated) || stated < 1 || stated > HIGHEST_ORDER) {
      fail(`the order of ${label} is ${stated}; expected a whole number from 1 to ${HIGHEST_ORDER}.`);
    }
    const missed = rootedTrees(a, stated).find(
      (tree) => Math.abs(dot(weights, tree.stages) - 1 / tree.density) > TOLERANCE,
    );
    if (missed) {
      fail(
        `${label} has order ${missed.order - 1}, not ${stated}: a condition of order ${missed.order} gives ${dot(weights, missed.stages)} instead of 1/${missed.density}. Check the coefficients, or state the lower order.`,
      );
    }
  };

  if (!a?.length) fail('a has no rows; expected one for each stage, the first of them empty.');
  expectNumbers('c', c, a.length);
  expectNumbers('b', b, a.length);
  a.forEach((row, i) => {
    expectNumbers(`a[${i}]`, row, i);
    const sum = row.reduce((total, weight) => total + weight, 0);
    if (Math.abs(sum - c[i]) > TOLERANCE) fail(`a[${i}] sums to ${sum}; expected c[${i}] = ${c[i]}.`);
    if (c[i] < 0 || c[i] > 1) fail(`c[${i}] is ${c[i]}; expected 0 to 1, so that the field is called within the step.`);
  });
  expectOrder('b', b, order);
  if (error) {
    expectNumbers('error.weights', error.weights, a.length);
    if (error.weights.every((weight) => weight === 0))
      fail('error.weights are all zero; expected b minus the embedded weights.');
    expectOrder(
      'the embedded solution',
      b.map((weight, i) => weight - error.weights[i]),
      error.order,
    );
  }

  const closed = withEndStage(tableau);
  closed.dense.forEach((row, j) => expectNumbers(`dense[${j}]`, row, closed.c.length));
  closed.b.forEach((weight, i) => {
    const end = closed.dense.reduce((total, row) => total + row[i], 0);
    if (Math.abs(end - weight) > TOLERANCE) fail(`column ${i} of dense sums to ${end}; expected b[${i}] = ${weight}.`);
  });
  return tableau;
}
