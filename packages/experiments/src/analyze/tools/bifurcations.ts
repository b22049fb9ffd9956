import * as phase from '@pnode/phase';
import type { Series, SeriesOptions } from '@pnode/plot';
import { searchBox } from '../box.js';
import type { Context } from '../context.js';
import type { NamedSpan } from '../options.js';
import { brief, cleaned, type Report } from '../report.js';
import { parameterAxis, showSpread, SPREAD_COLUMNS, spreadCells } from '../varying.js';

type Point = phase.Bifurcation & { readonly spread?: phase.Spread };

const MARKS = {
  fold: { label: 'fold', marker: 'triangle', color: 'green' },
  branch: { label: 'branch point', marker: 'square', color: 'purple' },
  hopf: { label: 'Hopf', marker: 'circle', color: 'red' },
} as const;

/** The stretches of the branches that are alike in stability and in being extrapolated, with gaps between them. */
function stretches(branches: readonly phase.Branch[], index: number, stable: boolean, outside: boolean): Series {
  const [x, y]: number[][] = [[], []];
  for (const { points } of branches) {
    const fits = points.map((point) => point.stable === stable && point.extrapolated === outside);
    points.forEach(({ parameter, state }, k) => {
      // A stretch goes on to the first point of the next, so that they join.
      if (!fits[k] && !fits[k - 1]) return;
      x.push(parameter, ...(fits[k] && k < points.length - 1 ? [] : [NaN]));
      y.push(state[index], ...(fits[k] && k < points.length - 1 ? [] : [NaN]));
    });
  }
  const label = `${stable ? 'stable' : 'unstable'}${outside ? ', extrapolated' : ''}`;
  return {
    label,
    x,
    y,
    color: outside ? 'orange' : 'blue',
    line: stable ? 'solid' : 'dashed',
    size: stable ? 2.25 : 1.5,
  };
}

function marks(points: readonly Point[], index: number): Series[] {
  const uncertain = points.flatMap(({ spread, state }) => (spread ? [{ ...spread, y: state[index] }] : []));
  const bars: Series = {
    label: `range over ${uncertain[0]?.members} fits`,
    x: uncertain.flatMap(({ low, high }) => [low, high, NaN]),
    y: uncertain.flatMap(({ y }) => [y, y, NaN]),
    color: 'grey',
    size: 7,
  };
  // A few points are each named with their place; many, only by their kind.
  const labelOf = ({ kind, parameter, spread }: Point): string =>
    MARKS[kind].label + (points.length <= 8 ? ` at ${brief(parameter)}${showSpread(spread)}` : '');
  const kinds = [...new Set(points.map(labelOf))].map((label): Series => {
    const own = points.filter((point) => labelOf(point) === label);
    return {
      ...MARKS[own[0].kind],
      label,
      x: own.map(({ parameter }) => parameter),
      y: own.map(({ state }) => state[index]),
      line: 'none',
      size: 4.5,
    };
  });
  return [bars, ...kinds];
}

/** The axes and series of a bifurcation diagram, which shows the state at `index`. */
export function equilibriumDiagram(
  system: phase.System,
  vary: NamedSpan,
  index: number,
  { branches, points }: { readonly branches: readonly phase.Branch[]; readonly points: readonly Point[] },
): Pick<SeriesOptions, 'x' | 'y' | 'ranges' | 'series'> {
  const curves = [false, true].flatMap((outside) =>
    [true, false].map((stable) => stretches(branches, index, stable, outside)),
  );
  return {
    ...parameterAxis(system, vary),
    y: { label: system.states[index] },
    series: [...curves, ...marks(points, index)].filter(({ x }) => x.length > 0),
  };
}

function describeImperfection(name: string, { parameter, imperfect }: Point): string | false {
  if (!imperfect?.folds.length) return false;
  const folds = imperfect.folds.map((fold) => brief(fold.parameter, 6)).join(' and ');
  return `The branch point at ${name} = ${brief(parameter, 6)} is slightly imperfect, as a fitted one usually is: the model itself folds at ${folds}.`;
}

export async function bifurcations(context: Context): Promise<Report> {
  const { system, options } = context;
  const vary = options.vary!;
  const index = context.stateIndex();
  const range = [Math.min(vary.from, vary.to), Math.max(vary.from, vary.to)] as const;
  const { tries, imperfection } = options;
  const fits = await context.eachMember('continueEquilibria', {
    parameter: vary.name,
    range,
    steps: vary.count,
    box: searchBox(context),
    tries,
    imperfection,
  });
  const { branches } = fits[0];
  const spreads =
    fits.length > 1
      ? phase.bifurcationSpread(
          system,
          range,
          fits.map((fit) => fit?.points ?? []),
        )
      : [];
  const points = fits[0].points.map((point, k): Point => ({ ...point, ...(spreads[k] && { spread: spreads[k] }) }));
  const isLearned = system.support !== undefined;
  return {
    result: { points, branches },
    summary: {
      columns: [
        'kind',
        vary.name,
        ...(fits.length > 1 ? SPREAD_COLUMNS : []),
        ...system.states,
        'frequency',
        ...(isLearned ? ['extrapolated'] : []),
      ],
      rows: points.map((point) => [
        point.kind,
        ...cleaned([point.parameter], [range[1] - range[0]]),
        ...spreadCells(point.spread),
        ...cleaned(point.state, system.scale),
        point.frequency,
        ...(isLearned ? [point.extrapolated] : []),
      ]),
    },
    data: {
      columns: ['branch', 'kind', vary.name, ...system.states, 'stable', 'extrapolated', 'lowest', 'highest'],
      rows: [
        ...points.map(({ kind, parameter, state, extrapolated, spread }) => [
          undefined,
          kind,
          parameter,
          ...state,
          undefined,
          extrapolated,
          spread?.low,
          spread?.high,
        ]),
        ...branches.flatMap((branch, k) =>
          branch.points.map(({ parameter, state, stable, extrapolated }) => [
            k + 1,
            undefined,
            parameter,
            ...state,
            stable,
            extrapolated,
            undefined,
            undefined,
          ]),
        ),
      ],
    },
    notes: [
      branches.length === 0
        ? 'No equilibrium was found. Try another --box, or more --tries.'
        : points.length === 0 && 'There is no bifurcation in this range.',
      ...points.map((point) => describeImperfection(vary.name, point)),
      branches.some(({ ends }) => ends.includes('stalled')) &&
        'A branch could not be followed to its end, so a bifurcation may be missing.',
    ],
    extrapolated: branches.some((branch) => branch.points.some(({ extrapolated }) => extrapolated)),
    draw: (plot) =>
      plot.lines({
        ...equilibriumDiagram(system, vary, index, { branches, points }),
        title: 'Equilibria',
        width: 640,
        height: 380,
      }),
  };
}
