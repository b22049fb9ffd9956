import { range } from '@pnode/engine';
import { lorenz, simulate } from '@pnode/fom';
import { relativeError, type FieldModel } from '@pnode/model';
import { adamsMoulton, bdf } from '@pnode/ode/float64';
import { trajectory, type System } from '@pnode/phase';
import { grid, lines } from '@pnode/plot';
import { systemOfProblem } from '../../analyze/systems.js';
import { below } from './claims.js';
import { systemOf, type Study } from './study.js';

const STEPS = range(6).map((i) => i + 1);
const CENTRE = [0, 0, 25];
/** Fits differ by about this factor from seed to seed, so a smaller one is no harm. */
const NO_HARM = 1.25;
/** Errors below this are all as good as none. */
const NEGLIGIBLE = 1e-5;

function slopesOf({ rhs, parameters }: System, states: readonly (readonly number[])[]): number[] {
  const slope = new Float64Array(3);
  return states.flatMap((state) => {
    rhs(0, Float64Array.from(state), slope, parameters);
    return [...slope];
  });
}

export const schemeStudy: Study = {
  description:
    "BDF against Adams–Moulton, by the error of Lorenz's field on an unseen run and half as far again from its centre",
  async run(bench) {
    const [run, truth] = [simulate(lorenz, {}), systemOfProblem(lorenz)];
    const near = trajectory(truth, { start: [1, 1, 20], transient: 20, duration: 50, samples: 1001 }).states;
    const far = near.map((state) => state.map((own, i) => CENTRE[i] + 1.5 * (own - CENTRE[i])));
    const families: { label: string; fits: { model: FieldModel; near: number; far: number }[] }[] = [];
    for (const [label, formula] of [
      ['BDF', bdf],
      ['Adams–Moulton', adamsMoulton],
    ] as const) {
      families.push({ label, fits: [] });
      for (const steps of STEPS) {
        const model = await bench.learn([run], { both: { formula: formula(steps) } });
        const errorAt = (states: typeof near): number =>
          relativeError(slopesOf(systemOf(model), states), slopesOf(truth, states));
        families.at(-1)!.fits.push({ model, near: errorAt(near), far: errorAt(far) });
      }
    }
    const [backward, adams] = families.map(({ fits }) => Math.min(...fits.map((own) => own.far)));
    const drawErrors = (title: string, key: 'near' | 'far') =>
      lines({
        title,
        x: { label: 'steps' },
        y: { label: 'relative error of the field', log: true },
        series: families.map(({ label, fits }) => ({
          label,
          x: STEPS,
          y: fits.map((own) => own[key]),
          marker: 'circle',
        })),
      });
    return {
      model: families[0].fits[5].model,
      claims: [
        ...families.flatMap(({ label, fits }) =>
          fits
            .slice(1)
            .map((own, i) =>
              below(
                `${label}: ${i + 2} steps do no harm against ${i + 1}`,
                own.near,
                Math.max(NO_HARM * fits[i].near, NEGLIGIBLE),
              ),
            ),
        ),
        below('Adams–Moulton extrapolates best: its least far error, against that of BDF', adams, backward),
      ],
      draw: () => ({ errors: grid([drawErrors('On the attractor', 'near'), drawErrors('Half as far again', 'far')]) }),
    };
  },
};
