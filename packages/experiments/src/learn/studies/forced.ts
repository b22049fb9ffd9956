import { duffing, oscillator, simulate } from '@pnode/fom';
import { lyapunovSpectrum, orbitDiagram, periodDoublings, trajectory, withForcing, type System } from '@pnode/phase';
import { grid, lines, points } from '@pnode/plot';
import { systemOfProblem } from '../../analyze/systems.js';
import { attempt, below, withinPercent } from './claims.js';
import { against, evenlySpaced, KINKED_TANGENTS, systemOf, toleranceFor, type Study } from './study.js';

/** Across the range, and closely round the true peak, which is 0.01 wide. */
const FREQUENCIES = [...evenlySpaced(0.5, 0.95, 6), ...evenlySpaced(0.988, 1.012, 13), ...evenlySpaced(1.05, 1.5, 6)];

/** The steady amplitudes, by waiting for them: a ReLU field's Jacobian jumps, which makes shooting for them slow. */
function responseOf(system: System, tolerance: number) {
  const forced = withForcing(system, { state: 'y', force: 0.01 });
  const amplitudes = FREQUENCIES.map((frequency) => {
    const span = { transient: 1500, duration: (2 * Math.PI) / frequency, samples: 201 };
    const x = trajectory(forced, { ...span, mu: { frequency }, start: [0, 0], tolerance }).states.map(([own]) => own);
    return (Math.max(...x) - Math.min(...x)) / 2;
  });
  const height = Math.max(...amplitudes);
  return { amplitudes, height, frequency: FREQUENCIES[amplitudes.indexOf(height)] };
}

export const resonanceStudy: Study = {
  description: 'A damped oscillator, learned unforced and then forced with 0.01·cos ωt',
  async run(bench) {
    const model = await bench.learn([simulate(oscillator, {})]);
    bench.report('sweeping the frequency');
    const truth = responseOf(systemOfProblem(oscillator), 1e-6);
    const learned = attempt(() => responseOf(systemOf(model), toleranceFor(bench)));
    return {
      model,
      claims: [
        withinPercent('frequency of the resonance peak', learned?.frequency, truth.frequency, 1),
        withinPercent('height of the resonance peak', learned?.height, truth.height, 1),
      ],
      draw: () => ({
        response: lines({
          x: { label: 'ω' },
          y: { label: 'steady amplitude', log: true },
          series: against(truth, learned, ({ amplitudes }) => ({ x: FREQUENCIES, y: amplitudes })).map((own, k) =>
            k === 0 ? { ...own, size: 4 } : own,
          ),
        }),
      }),
    };
  },
};

const PERIOD = (2 * Math.PI) / 1.2;
/** An exponent above this is chaos, and not the scatter of its estimate. */
const CHAOTIC = 0.02;

/** `hasKinks` says that the field's Jacobian jumps, so that a doubling is better watched for than followed. */
function measureDuffing(system: System, hasKinks: boolean) {
  const forced = withForcing({ ...system, start: [1, 0] }, { state: 'y', frequency: 1.2 });
  const spans = { transient: 100 * PERIOD, tolerance: toleranceFor({ isPaper: hasKinks }) };
  const exponent = (force: number, periods = hasKinks ? 600 : 4000): number | undefined => {
    const tolerance = hasKinks ? KINKED_TANGENTS : spans.tolerance;
    const options = { ...spans, tolerance, mu: { force }, count: 1, duration: periods * PERIOD };
    return attempt(() => lyapunovSpectrum(forced, options).exponents[0]);
  };
  const hasDoubled = (force: number): boolean => {
    const [[before], [after]] = trajectory(forced, { ...spans, mu: { force }, duration: PERIOD, samples: 2 }).states;
    return Math.abs(after - before) > 0.01;
  };
  return {
    doubling: attempt(() =>
      hasKinks
        ? evenlySpaced(0.1, 0.4, 61).find(hasDoubled)
        : periodDoublings(forced, { parameter: 'force', range: [0.2, 0.4], count: 1 }).doublings.at(0)?.parameter,
    ),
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
      measureDuffing(systemOfProblem(duffing), false),
      measureDuffing(systemOf(model), bench.isPaper),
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
