import { range } from '@pnode/engine';
import * as tf from '@tensorflow/tfjs-core';
import type { FieldSizes } from './fields.js';
import type { Network } from './network.js';

/** A product of variables, by their positions in rising order: `[0, 0, 2]` is v₀²·v₂, and `[]` is 1. */
export type Monomial = readonly number[];

/** Every monomial in `variables` of degree 0 to `degree`, lowest degree first. */
export function monomials(variables: readonly number[], degree: number): Monomial[] {
  const byDegree: Monomial[][] = [[[]]];
  for (let d = 0; d < degree; d++) {
    byDegree.push(
      byDegree[d].flatMap((term) => variables.filter((own) => own >= (term.at(-1) ?? 0)).map((own) => [...term, own])),
    );
  }
  return byDegree.flat();
}

/** The values [batch, terms] of monomials in the columns of all the inputs, taken side by side. It has no weights. */
export function monomialLayer(terms: readonly Monomial[]): Network {
  const degree = terms.reduce((most, term) => Math.max(most, term.length), 1);
  return {
    weights: {},
    apply(_, ...inputs) {
      const columns = tf.concat([tf.ones([inputs[0].shape[0], 1]), ...inputs], 1);
      const positions = (factor: number): number[] => terms.map((term) => (term[factor] ?? -1) + 1);
      return range(degree)
        .map((factor) => tf.gather(columns, tf.tensor1d(positions(factor), 'int32'), 1))
        .reduce((product, factor) => tf.mul(product, factor));
    },
  };
}

/** `Σ cₖ · termₖ([z, μ])`, whose one weight, `coefficients` [terms, states], starts at `values` or else at zero. */
export function polynomialField(
  { latent }: FieldSizes,
  terms: readonly Monomial[],
  values?: ArrayLike<number>,
): Network {
  const layer = monomialLayer(terms);
  return {
    weights: { coefficients: { shape: [terms.length, latent], initial: (_, i) => values?.[i] ?? 0 } },
    apply: ({ coefficients }, ...inputs) => tf.matMul(layer.apply({}, ...inputs), coefficients),
  };
}

export interface EquationNames {
  readonly states: readonly string[];
  /** How the states and then the parameters are written as factors. Default: `states`. */
  readonly variables?: readonly string[];
}

/** The equations of a polynomial field to five digits, such as `dx/dt = -10 x + 10 y`. Zero terms are left out. */
export function showEquations(
  terms: readonly Monomial[],
  coefficients: ArrayLike<number>,
  { states, variables = states }: EquationNames,
): string[] {
  const factors = (term: Monomial): string[] =>
    [...new Set(term)].map((own) => {
      const power = term.filter((other) => other === own).length;
      return power === 1 ? variables[own] : `${variables[own]}^${power}`;
    });
  return states.map((state, i) => {
    const parts = terms.flatMap((term, k) => {
      const value = Number(coefficients[k * states.length + i].toPrecision(5));
      const size = Math.abs(value) === 1 && term.length > 0 ? [] : [Math.abs(value)];
      return value === 0 ? [] : [[value < 0 ? '-' : '+', ...size, ...factors(term)].join(' ')];
    });
    return `d${state}/dt = ${parts.join(' ').replace(/^\+ /, '').replace(/^- /, '-') || 0}`;
  });
}
