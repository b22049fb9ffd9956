import { graph, range } from '@pnode/engine';
import type { GraphFunction } from '@pnode/model';
import { monomialLayer, monomials, type Monomial } from '@pnode/nets';
import type { Multistep } from '@pnode/ode/float64';
import { eliminate, gramOf, regress, type Drop, type Gram } from '../../least-squares.js';
import { median, thinned } from '../../samples.js';
import { compiled, fixedNetwork } from '../functions.js';
import { trackerOf } from '../rollouts.js';
import { countOf, parametersOf, rowsOf, widthOf, type Series } from '../series.js';
import { momentsOf } from '../survey.js';
import type { Fit, Shots } from './fit.js';
import { shoot, type Unknown } from './refine.js';
import { equationsOf } from './residual.js';

const HIGHEST_DEGREE = 7;
const MOST_TERMS = 200;
/** A sparse field drops terms until one would raise the squared residual by more than one of these fractions. */
const RISES = [0.003, 0.01, 0.03, 0.1, 0.3, 1, 3];
/** After shooting, a term stays if it lowers the squared misfit by this many times the variance of one value. */
const EVIDENCE = [60, 12];
/** A full field is tried with each of these. Data that fill few dimensions leave it free to be unstable in the rest. */
const RIDGES = [0, 1e-8, 1e-6, 1e-4];

/** The terms of a field, and for each state the positions of those that its equation uses. */
interface Form {
  readonly terms: readonly Monomial[];
  readonly used: readonly (readonly number[])[];
  readonly formula: Multistep;
  /** The penalty on each term's coefficient, for each unit of the squared weight of the constant term. */
  readonly ridge: (term: Monomial) => number;
}

const distinct = <T>(items: readonly T[]): T[] => [...new Map(items.map((own) => [JSON.stringify(own), own])).values()];

const choose = (n: number, k: number): number => range(k).reduce((product, i) => (product * (n - i)) / (i + 1), 1);

/**
 * The sets of terms to try, smallest first: polynomials in the first `active` states, whose coefficients are linear in
 * the parameters; and then, if the runs have enough different parameters to show it, quadratic in them.
 */
export function librariesFor(series: readonly Series[], active: number): Monomial[][][] {
  const parameters = range(parametersOf(series)).map((i) => widthOf(series) + i);
  const settings = new Set(series.map(({ mu }) => Object.values(mu).join())).size;
  const most = Math.min(MOST_TERMS, countOf(series) / 6);
  const bends = parameters.length > 0 && settings > choose(parameters.length + 2, 2);
  return (bends ? [1, 2] : [1]).map((bend) => {
    const factors = monomials(parameters, bend);
    return range(HIGHEST_DEGREE)
      .map((i) => i + 1)
      .filter((degree) => degree === 1 || choose(active + degree, degree) * factors.length <= most)
      .map((degree) =>
        factors.flatMap((factor) => monomials(range(active), degree).map((term) => [...term, ...factor])),
      );
  });
}

const featuresOf = (series: readonly Series[], terms: readonly Monomial[]) =>
  fixedNetwork(monomialLayer(terms), [widthOf(series), parametersOf(series)], terms.length);

const gramFor = (series: readonly Series[], { terms, formula }: Pick<Form, 'terms' | 'formula'>): Gram =>
  gramOf(equationsOf(series, formula, featuresOf(series, terms)));

function solveForm({ terms, used, ridge }: Form, gram: Gram): Float64Array {
  const coefficients = new Float64Array(terms.length * used.length);
  // Equations with the same terms share one factorisation.
  for (const own of new Set(used)) {
    const states = range(used.length).filter((i) => used[i] === own);
    const targets = states.map((i) => terms.length + i);
    regress(gram, own, targets, (k) => gram[0][0] * ridge(terms[k])).forEach((row, k) =>
      states.forEach((state, i) => (coefficients[own[k] * used.length + state] = row[i])),
    );
  }
  return coefficients;
}

/** A polynomial fit that multiple shooting can improve. */
export interface PolynomialFit extends Fit {
  readonly polynomial: NonNullable<Fit['polynomial']>;
  readonly degree: number;
  refined(shots: Shots): PolynomialFit;
  /** Of a refined fit: the same without the terms that shooting finds no more evidence for than noise would give. */
  pruned(): PolynomialFit[];
}

/** The columns that remain when dropping stops at the first rise above `limit`. */
function survivors(drops: readonly Drop[], limit: number): number[] {
  const stop = drops.findIndex(({ rise }) => rise > limit);
  return stop < 0
    ? []
    : drops
        .slice(stop)
        .map(({ column }) => column)
        .sort((a, b) => a - b);
}

function unknownsOf(features: GraphFunction, free: readonly number[], pieces: readonly Series[]): Unknown[] {
  const evaluate = compiled(features);
  const values = pieces.flatMap((own) => rowsOf([own], 16).map((row) => evaluate(row, Object.values(own.mu))));
  const duration = median(pieces.map(({ t }) => t[t.length - 1] - t[0]));
  return free.map((at) => {
    const largest = values.reduce((most, row) => Math.max(most, Math.abs(row[Math.floor(at / widthOf(pieces))])), 0);
    return { at, unit: 1 / (duration * (largest || 1)) };
  });
}

function fitOf(series: readonly Series[], form: Form, gram: Gram, shots?: Shots): PolynomialFit {
  const states = form.used.length;
  const kept = range(form.terms.length).filter((k) => k === 0 || form.used.some((own) => own.includes(k)));
  const [terms, all] = [kept.map((k) => form.terms[k]), solveForm(form, gram)];
  const coefficients = Float64Array.from(kept.flatMap((k) => range(states).map((i) => all[k * states + i])));
  const free = form.used.flatMap((own, i) => own.map((k) => kept.indexOf(k) * states + i));
  const features = featuresOf(series, terms);
  const [{ inputs, output }, shape, pieces] = [features, [terms.length, states], shots?.cut(series) ?? []];
  let drops: Drop[] = [];
  if (shots && free.length > 0) {
    const unknown = graph.variable(shape);
    const track = trackerOf({ inputs: [...inputs, unknown], output: graph.matmul(output, unknown) }, coefficients);
    drops = shoot(track, coefficients, unknownsOf(features, free, pieces), pieces, shots.fitsStarts);
  }
  const degree = Math.max(...terms.map((term) => term.filter((own) => own < states).length));
  return {
    field: { inputs, output: graph.matmul(output, graph.constant(coefficients, shape)) },
    size: free.length,
    description:
      `a polynomial of degree ${degree} with ${free.length} term${free.length === 1 ? '' : 's'}, fitted by least squares to the residual of ` +
      `${form.formula.name}${shots ? ' and refined by multiple shooting' : ''}`,
    polynomial: { terms, coefficients },
    degree,
    span: form.formula.steps + 1,
    refit: (others) => fitOf(others, form, gramFor(others, form), shots),
    refined: (own) => fitOf(series, form, gram, own),
    pruned: () =>
      distinct(EVIDENCE.map((evidence) => survivors(drops, evidence / (countOf(pieces) * states)))).map((left) => {
        const places = left.map((k) => free[k]);
        const used = range(states).map((i) =>
          places.filter((at) => at % states === i).map((at) => kept[Math.floor(at / states)]),
        );
        return fitOf(series, { ...form, used }, gram, shots);
      }),
  };
}

/** Fields on one set of terms, the first of which is the constant: sparse ones, and full ones with several ridges. */
export function polynomialFits(
  series: readonly Series[],
  terms: readonly Monomial[],
  formula: Multistep,
): PolynomialFit[] {
  const [gram, states, columns] = [gramFor(series, { terms, formula }), range(widthOf(series)), range(terms.length)];
  const drops = eliminate(
    gram,
    columns,
    states.map((i) => terms.length + i),
  );
  const supports = distinct(RISES.map((rise) => drops.map((order) => survivors(order, rise))));
  const { scales } = momentsOf(rowsOf(series, 1000), 0);
  const largest = Math.max(...states.filter((i) => terms.some((term) => term.includes(i))).map((i) => scales[i]));
  const ridgeOf =
    (ridge: number): Form['ridge'] =>
    (term) =>
      term.length === 0 ? 0 : ridge * largest ** (2 * term.filter((own) => own < states.length).length);
  return [
    ...thinned(supports, states.length > 8 ? 2 : RISES.length).map((used) => ({ used, ridge: ridgeOf(0) })),
    ...RIDGES.map((ridge) => ({ used: states.map(() => columns), ridge: ridgeOf(ridge) })),
  ].map((own) => fitOf(series, { ...own, terms, formula }, gram));
}
