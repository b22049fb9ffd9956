import { range } from '@pnode/engine';
import { lorenz, simulate } from '@pnode/fom';
import {
  continueEquilibria,
  trajectory,
  type BifurcationDiagram,
  type BifurcationKind,
  type System,
} from '@pnode/phase';
import { grid, lines } from '@pnode/plot';
import { systemOfProblem } from '../../analyze/systems.js';
import { attempt, furthest, within, withinPercent } from './claims.js';
import { largestExponent, spansFor } from './lorenz.js';
import { systemOf, type Study } from './study.js';

const [SIGMA, BETA] = [10, 8 / 3];
const HOPF = (SIGMA * (SIGMA + BETA + 3)) / (SIGMA - BETA - 1);

const diagramOf = (system: System): BifurcationDiagram =>
  continueEquilibria(system, {
    parameter: 'rho',
    range: [0, 30],
    box: [
      [-20, 20],
      [-20, 20],
      [-5, 40],
    ],
  });

/** The furthest that z is from its true resting value, late in a run that starts near there. */
function unrest(system: System, rho: number): number | undefined {
  const z = Math.max(rho - 1, 0);
  const start = [Math.sqrt(BETA * z) + 1, Math.sqrt(BETA * z), z];
  const states = attempt(
    () =>
      trajectory(system, { mu: { rho }, start, transient: 150, duration: 10, samples: 201, tolerance: 1e-6 }).states,
  );
  return furthest(states?.map((state) => state[2]) ?? [], z);
}

const drawDiagram = (title: string, { branches, points }: BifurcationDiagram) =>
  lines({
    title,
    x: { label: 'ρ', domain: [0, 30] },
    y: { label: 'x at rest' },
    ranges: [{ from: 1, to: 20, label: 'training data' }],
    series: [
      ...[true, false].map((stable) => ({
        label: stable ? 'stable' : 'unstable',
        line: stable ? ('solid' as const) : ('dashed' as const),
        x: branches.flatMap((branch) => [...branch.points.map(({ parameter }) => parameter), NaN]),
        y: branches.flatMap((branch) => [
          ...branch.points.map((own) => (own.stable === stable ? own.state[0] : NaN)),
          NaN,
        ]),
      })),
      {
        label: 'bifurcation',
        line: 'none',
        x: points.map(({ parameter }) => parameter),
        y: points.map(({ state }) => state[0]),
      },
    ],
  });

export const bifurcationStudy: Study = {
  description: "Lorenz's bifurcations, from runs at ρ = 1, 2, … 20",
  async run(bench) {
    const runs = range(20).flatMap((i) =>
      [1, -1].map((side) => simulate(lorenz, { rho: i + 1, x0: -8 * side, y0: 7 * side, T: 10 })),
    );
    const model = await bench.learn(runs, { paper: { hidden: [80, 60, 10], linear: [4] } });
    bench.report('following the equilibria');
    const [truth, system] = [systemOfProblem(lorenz), systemOf(model)];
    const diagram = attempt(() => diagramOf(system));
    /** Of several points of a kind, the one that is furthest off, so that a spurious one counts against the claim. */
    const worst = (kind: BifurcationKind, value: number): number | undefined =>
      furthest(diagram?.points.flatMap((point) => (point.kind === kind ? point.parameter : [])) ?? [], value);
    const exponent = (rho: number) => largestExponent(system, { ...spansFor(model, bench), mu: { rho } });
    return {
      model,
      claims: [
        within('ρ of the pitchfork', worst('branch', 1), 1, 0.05),
        withinPercent('ρ of the Hopf bifurcation', worst('hopf', HOPF), HOPF, 1),
        ...[0.5, 5, 15, 22].map((rho) =>
          within(`z at rest at ρ = ${rho}`, unrest(system, rho), Math.max(rho - 1, 0), 0.1),
        ),
        ...[26, 28].map((rho) =>
          withinPercent(
            `largest exponent at ρ = ${rho}`,
            exponent(rho),
            largestExponent(truth, { transient: 20, duration: 3000, mu: { rho } })!,
            10,
          ),
        ),
      ],
      draw: () => ({
        equilibria: grid([
          drawDiagram('True', diagramOf(truth)),
          ...(diagram ? [drawDiagram('Learned', diagram)] : []),
        ]),
      }),
    };
  },
};
