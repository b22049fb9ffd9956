import { graph, range, type Node } from '@pnode/engine';
import type { Multistep } from '@pnode/ode/float64';
import { gramOf, regress } from '../../least-squares.js';
import { wavesOn } from '../coders/waves.js';
import { columnsOf, functionOf, matrixOf } from '../functions.js';
import { parametersOf, widthOf, type Series } from '../series.js';
import type { Fit } from './fit.js';
import { equationsOf } from './residual.js';

const { concat, matmul, mul, pow, transpose } = graph;

/**
 * A field on Fourier coefficients that treats every place on a ring alike: `dû/dt = Σ cₚ(k, μ) · FFT(uᵖ)` for p from 1
 * to `degree`, with a complex c for each wave number k that is affine in μ. It holds any semilinear equation with
 * constant coefficients and such a nonlinearity, and has so few unknowns that one trajectory fixes them.
 * The states are those of `wavesOn`: pairs of a cosine and a sine, and then the mean if their count is odd.
 */
export function spectralFit(series: readonly Series[], degree: number, formula: Multistep): Fit {
  const [states, parameters] = [widthOf(series), parametersOf(series)];
  // With this many points, no power aliases onto a wave that is kept.
  const points = (degree + 1) * (states >> 1) + 1;
  const waves = matrixOf(wavesOn(points, states));
  const features = functionOf([states, parameters], (z, mu?: Node) => {
    const u = matmul(z, waves);
    const higher = range(degree - 1).map((i) => matmul(pow(u, i + 2), mul(transpose(waves), 1 / points)));
    const powers = concat([z, ...higher], 1);
    return concat([powers, ...range(parameters).map((i) => mul(columnsOf(mu!, i, 1), powers))], 1);
  });
  const [rows, groups] = [equationsOf(series, formula, features), range(degree * (parameters + 1))];
  const count = groups.length * states;
  const coefficients = range(count).map(() => new Float64Array(states));

  for (let cosine = 0; cosine < states; cosine += 2) {
    const sine = cosine + 1;
    const at = (row: Float64Array, state: number, sign = 1): number[] =>
      groups.map((g) => sign * row[g * states + state]);
    const equations = rows.flatMap((row) =>
      sine === states
        ? [[...at(row, cosine), row[count + cosine]]]
        : [
            [...at(row, cosine), ...at(row, sine, -1), row[count + cosine]],
            [...at(row, sine), ...at(row, cosine), row[count + sine]],
          ],
    );
    const unknowns = equations[0].length - 1;
    const values = regress(gramOf(equations), range(unknowns), [unknowns]).flat();
    for (const g of groups) {
      const [real, imaginary, first] = [values[g], values[groups.length + g], g * states];
      coefficients[first + cosine][cosine] = real;
      if (sine === states) continue;
      coefficients[first + sine].set([-imaginary, real], cosine);
      coefficients[first + cosine][sine] = imaginary;
    }
  }
  return {
    field: { inputs: features.inputs, output: matmul(features.output, matrixOf(coefficients)) },
    size: count,
    description: `a semilinear equation of degree ${degree} with ${count} coefficients, fitted by least squares to the residual of ${formula.name}`,
    span: formula.steps + 1,
    refit: (others) => spectralFit(others, degree, formula),
  };
}
