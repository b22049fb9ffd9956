import { graph, range, sizeOf, type Node } from '@pnode/engine';
import type { FieldInfo, GraphFunction, Ranged, VectorField } from '@pnode/model';
import { showEquations } from '@pnode/nets';
import { tsitouras } from '@pnode/ode/float64';
import { varies } from '../varies.js';
import { quantityOf, type Data, type Quantity } from './data.js';
import type { Fit } from './fields/fit.js';
import { call, functionOf } from './functions.js';
import type { Learned } from './recipe.js';
import { widthOf } from './series.js';

const { add, constant, div, mul, sub, take } = graph;

/** One value for each column of a row that cycles through the quantities. */
const along = (row: Node, quantities: readonly Quantity[], key: 'offset' | 'scale'): Node =>
  constant(range(row.shape[1]).map((i) => quantities[i % quantities.length][key]));

const scaled = (x: Node, quantities: readonly Quantity[]): Node =>
  div(sub(x, along(x, quantities, 'offset')), along(x, quantities, 'scale'));

const ranged = ({ name, range: own }: Ranged): Ranged => ({ name, range: own });

/** A polynomial's equations in the data's own units. */
function equationsOf({ polynomial }: Fit, states: readonly Quantity[], parameters: readonly Quantity[]): string[] {
  if (!polynomial) return [];
  const [{ terms }, all] = [polynomial, [...states, ...parameters]];
  const coefficients = polynomial.coefficients.map((value, at) =>
    terms[Math.floor(at / states.length)].reduce(
      (own, i) => own / all[i].scale,
      value * states[at % states.length].scale,
    ),
  );
  const variables = all.map(({ name, offset }) =>
    offset === 0 ? name : `(${name} ${offset > 0 ? '-' : '+'} ${Math.abs(offset)})`,
  );
  return showEquations(terms, coefficients, { states: states.map(({ name }) => name), variables });
}

function latentStates({ states, coder }: Learned): (Quantity & FieldInfo['states'][number])[] {
  const [size, arrays] = [widthOf(states), states.map(({ u }) => u)];
  return range(size).map((i) =>
    coder?.turns && i === size - 1
      ? { name: 'position', range: [-Math.PI, Math.PI], angle: true, offset: 0, scale: 1 }
      : { ...quantityOf(`z${i + 1}`, arrays, i, size), offset: 0, scale: 1 },
  );
}

/** Puts what was learned into the data's own units, as a model file holds it. `fits` begin with the best. */
export function assemble(data: Data, learned: Learned, fits: readonly Fit[], notes: readonly string[]): VectorField {
  const { runs, shape, channels, parameters, step } = data;
  const [{ coder }, [{ t, mu }], values] = [learned, runs, sizeOf(shape)];
  const states: ReturnType<typeof latentStates> = coder
    ? latentStates(learned)
    : range(values).map((i) => {
        const channel = channels[i % channels.length];
        return values === channels.length
          ? channel
          : { ...channel, name: `${channel.name}[${Math.floor(i / channels.length)}]` };
      });
  const varied = parameters.filter(varies);
  const member = ({ field }: Fit): GraphFunction =>
    functionOf([states.length, parameters.length], (x, ...given) => {
      const chosen =
        varied.length > 0
          ? [scaled(take(given[0], constant(varied.map((own) => parameters.indexOf(own))), 1), varied)]
          : [];
      return coder
        ? call(field, x, ...chosen)
        : mul(call(field, scaled(x, states), ...chosen), along(x, states, 'scale'));
    });
  const window = coder?.window ?? 1;
  return {
    info: {
      states: states.map((own) => ({ ...ranged(own), ...(own.angle && { angle: true }) })),
      parameters: parameters.map(ranged),
      channels: channels.map(ranged),
      shape,
      window,
      start: { state: states.map(({ offset, scale }, i) => offset + scale * learned.start[i]), mu: { ...mu } },
      time: { first: t[0] + learned.states[0].t[0], duration: t[t.length - 1] - t[0] - learned.states[0].t[0], step },
      method: tsitouras,
      notes,
      equations: equationsOf(fits[0], states, varied),
    },
    members: fits.map(member),
    coder: coder && {
      encoder: functionOf([window * values], (x) => call(coder.encoder, scaled(x, channels))),
      decoder: functionOf([states.length], (z) => {
        const x = call(coder.decoder, z);
        return add(mul(x, along(x, channels, 'scale')), along(x, channels, 'offset'));
      }),
    },
  };
}
