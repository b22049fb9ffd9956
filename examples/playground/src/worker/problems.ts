import { burgers, flame, geometryOf, lorenz, nozzle, parameterGrid, simulate } from '@pnode/fom';
import type { Problem, Values } from '@pnode/fom';
import type { Split, Units } from '@pnode/io';
import type { Detail, Notify, ProblemName } from '../protocol.js';
import type { Data } from './data.js';

/** Which runs of a problem to simulate. */
interface Study extends Partial<Record<Split, readonly Values[]>> {
  readonly problem: Problem;
  readonly kind: Data['kind'];
  readonly settings: Readonly<Record<Detail, Values>>;
  readonly units?: Units;
}

const STUDIES: Readonly<Record<ProblemName, Study>> = {
  burgers: {
    problem: burgers,
    kind: 'surrogate',
    settings: { coarse: { nx: 64, every: 5 }, fine: {} },
    train: parameterGrid({ mu1: [4.25, 4.875, 5.5], mu2: [0.015, 0.0225, 0.03] }),
    val: [
      { mu1: 4.55, mu2: 0.026 },
      { mu1: 5.2, mu2: 0.019 },
    ],
    test: [{ mu1: 4.67, mu2: 0.02 }],
  },
  nozzle: {
    problem: nozzle,
    kind: 'surrogate',
    settings: { coarse: { nx: 48, every: 6 }, fine: { every: 2 } },
    train: parameterGrid({ mu: [0.13, 0.1425, 0.155, 0.1675, 0.18] }),
    val: parameterGrid({ mu: [0.136, 0.173] }),
    test: [{ mu: 0.15 }],
    units: { channels: { density: 'kg/m³', momentum: 'kg/(m²·s)', energy: 'J/m³' }, parameters: { mu: 'm²' } },
  },
  flame: {
    problem: flame,
    kind: 'surrogate',
    settings: { coarse: { nx: 32, ny: 16, every: 10 }, fine: { every: 5 } },
    train: parameterGrid({ A: [2.3375e12, 4.7159e12], E: [5625.5, 6589.5, 7553.5] }),
    val: parameterGrid({ A: [3.5e12], E: [6100, 7100] }),
    test: [{ A: 2.9e12, E: 6300 }],
    units: { time: 's', channels: { T: 'K' }, parameters: { E: 'J/mol' } },
  },
  lorenz: {
    problem: lorenz,
    kind: 'field',
    settings: { coarse: { T: 10 }, fine: { T: 40 } },
    train: parameterGrid({ rho: [0.5, 5, 10, 15, 20, 25, 30] }),
    test: [{ rho: 28 }],
  },
};

export function simulateStudy(name: ProblemName, detail: Detail, notify: Notify): Data {
  const { problem, kind, settings, units, ...points } = STUDIES[name];
  const geometry = geometryOf(problem, settings[detail]);
  const design = (['train', 'val', 'test'] as const).flatMap((split) =>
    (points[split] ?? []).map((mu) => ({ mu, split })),
  );
  const runs = design.map(({ mu, split }, i) => {
    notify({ type: 'status', text: `Simulating run ${i + 1} of ${design.length}…`, done: i / design.length });
    // Its `mu` is replaced, so that the parameters that the study holds still get no slider.
    return { ...simulate(problem, { ...settings[detail], ...mu }), mu, name: `run ${i + 1}`, split, geometry, units };
  });
  return { kind, name, runs, notes: [] };
}
