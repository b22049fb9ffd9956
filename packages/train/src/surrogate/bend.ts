import { graph, type Node } from '@pnode/engine';
import { createModel, type GraphFunction, type ParameterInfo, type Surrogate } from '@pnode/model';
import type { RunSource } from '../run.js';
import { errorOn } from './errors.js';

const { div, map, mul, pick, stack, sub, substitute, variable } = graph;

/** A rising curve through (−1, −1) and (1, 1), which is the straight line as `bend` tends to 0. */
const bent = (x: number, bend: number): number =>
  bend === 0 ? x : (Math.expm1(bend * x) - Math.cosh(bend) + 1) / Math.sinh(bend);

/** The same curve, for a scaled parameter whose training values are ±`reach`. */
const bentNode = (x: Node, bend: number, reach: number): Node =>
  bend === 0 ? x : div(sub(map('expm1', mul(x, bend / reach)), Math.cosh(bend) - 1), Math.sinh(bend) / reach);

const halfRange = ({ range: [low, high] }: ParameterInfo): number => (high - low) / 2;

const MOST_BEND = 1;
/** The distances at which each round of the search looks to either side. */
const PROBES = [0.2, 0.05];
const TIMES_TO_COMPARE = 64;

/** A graph whose second input is the parameters, with their axes bent. */
function bentGraph(
  { inputs, output }: GraphFunction,
  parameters: readonly ParameterInfo[],
  bends: readonly number[],
): GraphFunction {
  if (inputs.length < 2) return { inputs, output };
  const mu = variable(inputs[1].shape);
  const columns = parameters.map((own, i) => bentNode(pick(mu, 1, i), bends[i], halfRange(own) / own.scale));
  return { inputs: [inputs[0], mu], output: substitute([output], new Map([[inputs[1], stack(columns, 1)]]))[0] };
}

function withBends(surrogate: Surrogate, bends: readonly number[]): Surrogate {
  const { info, graphs } = surrogate;
  const [encoder, field] = [graphs.encoder, graphs.field].map((own) => bentGraph(own, info.parameters, bends));
  return { ...surrogate, graphs: { ...graphs, encoder, field } };
}

/** The bends of the `open` parameters with which a surrogate does best on the validation runs, and that score. */
async function searchBends(
  surrogate: Surrogate,
  open: readonly number[],
  validation: readonly RunSource[],
): Promise<{ bends: number[]; score: number }> {
  const { parameters } = surrogate.info;
  // Bending a parameter is the same as asking the straight model about another value, which needs no new code.
  const model = createModel(surrogate);
  async function scoreOf(bends: readonly number[]): Promise<number> {
    let total = 0;
    for (const run of validation) {
      const moved = parameters.map((own, i) => {
        const x = (run.mu[own.name] - own.offset) / halfRange(own);
        return [own.name, bends[i] === 0 ? run.mu[own.name] : own.offset + halfRange(own) * bent(x, bends[i])];
      });
      total += (await errorOn(model, { ...run, mu: Object.fromEntries(moved) }, TIMES_TO_COMPARE)) ** 2;
    }
    return total;
  }

  let best = { bends: parameters.map(() => 0), score: await scoreOf(parameters.map(() => 0)) };
  for (const probe of PROBES) {
    for (const i of open) {
      const centre = best;
      const tryShift = async (shift: number): Promise<number> => {
        const bends = centre.bends.with(i, Math.max(-MOST_BEND, Math.min(MOST_BEND, centre.bends[i] + shift)));
        const score = await scoreOf(bends);
        if (score < best.score) best = { bends, score };
        return score;
      };
      const [below, above] = [await tryShift(-probe), await tryShift(probe)];
      const curvature = below - 2 * centre.score + above;
      if (curvature > 0 && curvature < Infinity) await tryShift((probe * (below - above)) / (2 * curvature));
    }
  }
  model.dispose();
  return best;
}

/**
 * Training on two values of a parameter cannot tell μ from log μ or exp μ. For each such parameter that the validation
 * runs vary, this lets them choose one number: how much to bend its axis, with the two training values held still.
 * Predictions at those values do not change.
 *
 * The weights that validate best unbent need not do so once bent, so the best of `candidates` is returned. If there is
 * nothing to bend, that is the first.
 */
export async function bendParameters(
  candidates: readonly Surrogate[],
  training: readonly RunSource[],
  validation: readonly RunSource[],
): Promise<Surrogate> {
  const open = candidates[0].info.parameters.flatMap(({ name, range, log }, i) =>
    !log &&
    new Set(training.map(({ mu }) => mu[name])).size === 2 &&
    validation.some(({ mu }) => !range.includes(mu[name]))
      ? [i]
      : [],
  );
  let best = { surrogate: candidates[0], score: Infinity };
  for (const candidate of open.length > 0 ? candidates : []) {
    const { bends, score } = await searchBends(candidate, open, validation);
    if (score < best.score) best = { surrogate: withBends(candidate, bends), score };
  }
  return best.surrogate;
}
