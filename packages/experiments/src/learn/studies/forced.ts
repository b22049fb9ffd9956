import { duffing, oscillator, simulate } from '@pnode/fom';
import {
  frequencyResponse,
  lyapunovSpectrum,
  orbitDiagram,
  periodDoublings,
  resonancePeak,
  withForcing,
  type System,
} from '@pnode/phase';
import { grid, lines, points } from '@pnode/plot';
import { systemOfProblem } from '../../analyze/systems.js';
import { attempt, below, withinPercent } from './claims.js';
import { against, evenlySpaced, systemOf, toleranceFor, type Study } from './study.js';

export const resonanceStudy: Study = {
  description: 'A damped oscillator, learned unforced and then forced with 0.01·cos ωt',
  async run(bench) {
    const model = await bench.learn([simulate(oscillator, {})]);
    bench.report('sweeping the frequency');
    const sweep = {
      parameter: 'frequency',
      values: evenlySpaced(0.5, 1.5, 21),
      transient: 1500,
      tolerance: toleranceFor(bench) / 10,
    };
    function respond(system: System) {
      const forced = withForcing(system, { state: 'y', force: 0.01 });
      const responses = frequencyResponse(forced, sweep);
      return { responses, peak: resonancePeak(forced, sweep, responses) };
    }
    const [truth, learned] = [respond(systemOfProblem(oscillator)), attempt(() => respond(systemOf(model)))];
    return {
      model,
      claims: [
        withinPercent('frequency of the resonance peak', learned?.peak.parameter, truth.peak.parameter, 1),
        withinPercent('height of the resonance peak', learned?.peak.amplitude, truth.peak.amplitude, 1),
      ],
      draw: () => ({
        response: lines({
          x: { label: 'ω' },
          y: { label: 'steady amplitude', log: true },
          series: against(truth, learned, ({ responses }) => ({
            x: sweep.values,
            y: responses.map(({ amplitude }) => amplitude),
          })),
        }),
      }),
    };
  },
};

const PERIOD = (2 * Math.PI) / 1.2;
/** An exponent above this is chaos, and not the scatter of its estimate. */
const CHAOTIC = 0.02;

function measureDuffing(system: System, tolerance: number) {
  const forced = withForcing({ ...system, start: [1, 0] }, { state: 'y', frequency: 1.2 });
  const spans = { transient: 200 * PERIOD, tolerance };
  const exponent = (force: number, periods = 600): number | undefined =>
    attempt(
      () => lyapunovSpectrum(forced, { ...spans, mu: { force }, count: 1, duration: periods * PERIOD }).exponents[0],
    );
  return {
    doubling: attempt(() =>
      periodDoublings(forced, { parameter: 'force', range: [0.2, 0.4], count: 1, tolerance: tolerance / 100 }),
    )?.doublings.at(0)?.parameter,
    onset: evenlySpaced(0.25, 0.35, 21).find((force) => (exponent(force, 200) ?? 0) > CHAOTIC),
    exponents: [0.32, 0.5, 0.65].map((force) => exponent(force)),
    diagram: () =>
      orbitDiagram(forced, {
        ...spans,
        parameter: 'force',
        values: evenlySpaced(0.005, 0.6, 120),
        duration: 60 * PERIOD,
      }),
  };
}

export const duffingStudy: Study = {
  description: "Duffing's oscillator, learned unforced and then forced with γ·cos 1.2t",
  async run(bench) {
    const model = await bench.learn([simulate(duffing, {})]);
    bench.report('sweeping the force');
    const [truth, learned] = [
      measureDuffing(systemOfProblem(duffing), 1e-6),
      measureDuffing(systemOf(model), toleranceFor(bench)),
    ];
    const diagramOf = (title: string, { diagram }: typeof truth) => {
      const columns = diagram();
      const series = [
        {
          x: columns.flatMap(({ parameter, values }) => values.map(() => parameter)),
          y: columns.flatMap(({ values }) => values),
        },
      ];
      return points({ title, x: { label: 'γ' }, y: { label: 'x, once in each period' }, series });
    };
    return {
      model,
      claims: [
        withinPercent('γ of the first period doubling', learned.doubling, truth.doubling!, 3),
        withinPercent('γ at which chaos begins', learned.onset, truth.onset!, 3),
        withinPercent('largest exponent at γ = 0.32', learned.exponents[0], truth.exponents[0]!, 20),
        withinPercent('largest exponent at γ = 0.5', learned.exponents[1], truth.exponents[1]!, 20),
        below('largest exponent at γ = 0.65, where chaos has faded', learned.exponents[2], 0, truth.exponents[2]),
      ],
      draw: () => ({ orbits: grid([diagramOf('True', truth), diagramOf('Learned', learned)]) }),
    };
  },
};
