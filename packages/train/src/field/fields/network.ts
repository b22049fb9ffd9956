import { range, type Shape } from '@pnode/engine';
import { frozen, mlp, polynomialField, silu, standardised, sumOf, type ColumnScaling, type Network } from '@pnode/nets';
import type { Multistep } from '@pnode/ode/float64';
import { multistepObjective } from '../../objectives/multistep.js';
import { shootingObjective } from '../../objectives/shooting.js';
import { changeOver, windowsOf } from '../../objectives/windows.js';
import { soap } from '../../optimizers/soap.js';
import { thinned } from '../../samples.js';
import { linearDecay } from '../../schedules.js';
import type { Context } from '../context.js';
import { descend, unlessTrainingDiverges } from '../descend.js';
import { fixedNetwork, trainedAs, weightCount } from '../functions.js';
import { longestOf, parametersOf, rowsOf, widthOf, type Series } from '../series.js';
import { momentsOf, NOISY, type Survey } from '../survey.js';
import type { Fit, Shots } from './fit.js';
import { strideFor } from './residual.js';

const [STEPS, SHOOTING_STEPS] = [4000, 400];
/** Evaluations of the field in one step. */
const ROWS = 768;

export interface NetworkPlan {
  readonly hidden: Shape;
  /** The states after these do not act on the field. */
  readonly active: number;
  readonly formula: Multistep;
  readonly survey: Survey;
  /** A polynomial that stays as it is, so that the network learns what it leaves. */
  readonly base?: Fit;
}

export interface NetworkFit extends Fit {
  refined(shots: Shots): Promise<NetworkFit>;
}

/** The means and deviations of the states and parameters side by side, and of the slopes. */
export function scalingsFor(series: readonly Series[], formula: Multistep): Record<'input' | 'slope', ColumnScaling> {
  const inputs = series.flatMap((own) => rowsOf([own], 1000).map((row) => [...row, ...Object.values(own.mu)]));
  const slopes = windowsOf(series, formula, strideFor(series, formula, 4000)).map((window) => {
    const duration = window.beta.reduce((sum, own) => sum + own);
    return changeOver(window).map((change) => change / duration);
  });
  return { input: momentsOf(inputs), slope: momentsOf(slopes, 0) };
}

function networkFor(series: readonly Series[], { hidden, active, formula, base }: NetworkPlan): Network {
  const sizes = { latent: widthOf(series), parameters: parametersOf(series) };
  const { input, slope } = scalingsFor(series, formula);
  const smooth = standardised(
    mlp([sizes.latent + sizes.parameters, ...hidden, sizes.latent], { activation: silu }),
    { ...input, scales: input.scales.map((scale, i) => (i >= active && i < sizes.latent ? Infinity : scale)) },
    base ? { offsets: range(sizes.latent).map(() => 0), scales: slope.scales.map((scale) => scale / 4) } : slope,
  );
  if (!base?.polynomial) return smooth;
  return sumOf({ base: frozen(polynomialField(sizes, base.polynomial.terms, base.polynomial.coefficients)), smooth });
}

/** Trains a SiLU network on the multistep residual. Under noise, a penalty on its Jacobian keeps it from fitting that. */
export async function networkFit(series: readonly Series[], plan: NetworkPlan, context: Context): Promise<NetworkFit> {
  const { formula, survey, base } = plan;
  const untrained = networkFor(series, plan);
  const objective = multistepObjective(series, {
    field: untrained,
    formula,
    stride: strideFor(series, formula, 20_000),
    batch: Math.max(16, Math.floor(ROWS / (formula.steps + 1))),
    jacobianPenalty: (survey.noise > NOISY ? survey.noise * survey.memory * survey.step : 0) ** 2 / 100,
  });
  const descent = { optimizer: soap(), schedule: linearDecay(5e-3, 100), steps: STEPS };
  const network = trainedAs('field', untrained, await descend(objective, descent, 'training a network', context));
  const what = `a SiLU network of widths ${plan.hidden.join(', ')}${base ? ` added to a polynomial of ${base.size} terms` : ''}`;

  function fitOf(own: Network, shots?: Shots): NetworkFit {
    return {
      field: fixedNetwork(own, [widthOf(series), parametersOf(series)], widthOf(series)),
      size: weightCount(own),
      description: `${what}, trained on the residual of ${formula.name}${shots ? ' and refined by multiple shooting' : ''}`,
      span: formula.steps + 1,
      async refit(others, seed) {
        const again = await networkFit(
          others,
          { ...plan, base: await base?.refit(others, seed) },
          { ...context, seed },
        );
        return shots ? unlessTrainingDiverges(again.refined(shots), again) : again;
      },
      async refined(wanted) {
        const all = wanted.cut(series);
        const pieces = thinned(
          all.filter(({ t }) => t.length === longestOf(all)),
          64,
        );
        const shooting = shootingObjective(pieces, {
          field: network,
          steps: 24,
          noise: wanted.fitsStarts ? 20 * survey.noise : 0,
        });
        const gentle = { optimizer: soap(), schedule: linearDecay(1e-3, 20), steps: SHOOTING_STEPS };
        return fitOf(
          trainedAs('field', network, await descend(shooting, gentle, 'multiple shooting', context)),
          wanted,
        );
      },
    };
  }
  return fitOf(network);
}
