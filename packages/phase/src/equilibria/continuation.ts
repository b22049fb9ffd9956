import { checkOptions } from '@pnode/engine';
import { notNegative, rising, whole, type Range } from '../checks.js';
import { PhaseError } from '../error.js';
import { addScaled, axis, distance, norm, times, type Vector } from '../numeric/vectors.js';
import { bind } from '../system/field.js';
import { checkVariable, leavesSupport } from '../system/support.js';
import type { System } from '../system/system.js';
import { belongsTo, nearestCrossing, weakestDirection, type Crossing } from './crossing.js';
import { Curve, type CurvePoint } from './curve.js';
import { detect, type BifurcationKind, type Detection } from './detect.js';
import {
  checkAutonomous,
  contains,
  findRoots,
  planSearch,
  SEARCH_OPTIONS,
  widen,
  type SearchOptions,
} from './search.js';
import { isStable } from './stability.js';
import { liesBetween, trace, type BranchEnd } from './trace.js';

export interface ContinuationOptions extends SearchOptions {
  /** The name of the parameter to vary. */
  readonly parameter: string;
  readonly range: Range;
  /** The fewest steps in which a branch crosses the range. Changes that cancel within a step are missed. Default 200. */
  readonly steps?: number;
  /**
   * Branches that pass each other count as a branch point if a constant added to the field would join them, and it is
   * at most this share of the field's median speed in the box. Default 0.002 for a learned system, and otherwise 0.
   */
  readonly imperfection?: number;
}

export interface Equilibrium {
  readonly parameter: number;
  readonly state: number[];
  /** Whether it lies outside a learned system's training data. */
  readonly extrapolated: boolean;
}

export interface Bifurcation extends Equilibrium {
  readonly kind: BifurcationKind;
  /** At a Hopf point, the angular frequency of the oscillation that is born. */
  readonly frequency?: number;
  /** At a branch point that is slightly broken: by what share of the field's speed, and the folds that this makes. */
  readonly imperfect?: { readonly size: number; readonly folds: Equilibrium[] };
}

export interface Branch {
  readonly points: (Equilibrium & { readonly stable: boolean })[];
  /** Why it stops at its first point and at its last. */
  readonly ends: [BranchEnd, BranchEnd];
}

export interface BifurcationDiagram {
  /** By rising parameter. */
  readonly points: Bifurcation[];
  readonly branches: Branch[];
}

/** The shares of the range at which branches are sought. None is round, as bifurcations often are. */
const SEEDS = [0.0013, 0.1309, 0.3183, 0.5077, 0.6931, 0.8727, 0.9987];
/** A defect below this is rounding error. */
const PERFECT = 1e-10;
const MOST_BRANCHES = 200;

interface Traced {
  readonly points: CurvePoint[];
  readonly ends: [BranchEnd, BranchEnd];
  readonly found: Detection[];
}

const reverse = (point: CurvePoint): CurvePoint => ({
  ...point,
  tangent: times(-1, point.tangent),
  determinant: -point.determinant,
});

const coincide = (a: Vector, b: Vector): boolean => distance(a, b) < 2e-4 * (1 + norm(a));

function traceBothWays(curve: Curve, seed: CurvePoint, share: number, isInside: (u: Vector) => boolean): Traced {
  const ahead = trace(curve, seed, share, isInside);
  const behind = ahead.end === 'closed' ? { points: [], end: ahead.end } : trace(curve, reverse(seed), share, isInside);
  const path = [...behind.points.slice(1).reverse().map(reverse), ...ahead.points];
  const between = path.slice(1).map((point, i) => detect(curve, path[i], point));
  const points = path.flatMap((point, i) => [
    point,
    ...(between[i] ?? []).filter(({ kind }) => kind !== 'branch').map((found) => found.point),
  ]);
  return { points, ends: [behind.end, ahead.end], found: between.flat() };
}

/** Points on the other branch through a branch point, one to each side. */
function switchBranch(curve: Curve, { u, tangent }: CurvePoint): (CurvePoint | undefined)[] {
  const across = weakestDirection([...curve.derivative(u), [...tangent]]);
  return [0.01, -0.01].map((length) => curve.correct(addScaled(u, length, across), across));
}

/** The crossings, whole or slightly broken, near the branch points and wherever the determinant dips. */
function findCrossings(curve: Curve, branches: readonly Traced[], tolerance: number): Crossing[] {
  const crossings: Crossing[] = [];
  for (const { points, found } of branches) {
    const sizes = points.map(({ determinant }) => Math.abs(determinant));
    const dips = points.filter(
      (_, i) => tolerance > 0 && sizes[i] < sizes[i - 1] * (1 - 1e-6) && sizes[i] <= sizes[i + 1],
    );
    for (const { u } of [...found.filter(({ kind }) => kind !== 'hopf').map(({ point }) => point), ...dips]) {
      const crossing = nearestCrossing(curve, u);
      if (!crossing || Math.abs(crossing.defect) > tolerance + PERFECT || Math.abs(crossing.u[curve.size] - 0.5) > 0.5)
        continue;
      if (belongsTo(curve, crossing, u) && !crossings.some((known) => coincide(known.u, crossing.u)))
        crossings.push(crossing);
    }
  }
  return crossings;
}

/**
 * Follows the equilibria of a system along one parameter, and finds where they fold, cross another branch (a pitchfork
 * or a transcritical point) or start to oscillate (a Hopf point).
 *
 * Branches start from the fixed points at seven values of the parameter, and from each branch point. A fitted field
 * never has an exact pitchfork: one that is slightly broken is reported where it would be whole, with `imperfect` set.
 * Each step costs a few Jacobians and an eigendecomposition. Kuznetsov, Elements of Applied Bifurcation Theory, ch. 10.
 */
export function continueEquilibria(system: System, options: ContinuationOptions): BifurcationDiagram {
  const caller = 'continueEquilibria';
  checkOptions(caller, options, ['parameter', 'range', 'steps', 'imperfection', ...SEARCH_OPTIONS]);
  const field = bind(caller, system, options.mu);
  checkVariable(caller, system, options.parameter);
  const share = 1 / whole(caller, 'steps', options.steps ?? 200, 10, 5000);
  const tolerance = notNegative(caller, 'imperfection', options.imperfection ?? (system.support ? 0.002 : 0));
  const search = planSearch(field, options);
  const curve = new Curve(field, options.parameter, rising(caller, 'range', options.range), search.guesses);
  const { size } = curve;
  const bounds = widen(search.box, options.box ? 1 : search.confined ? 3 : 1e3);

  const seeds = SEEDS.flatMap((fraction) => {
    checkAutonomous(curve.fieldAt(fraction), search);
    return findRoots(curve.fieldAt(fraction), search).map((x) =>
      curve.describe([...curve.scaled(x), fraction], axis(size + 1, size)),
    );
  });
  const branches: Traced[] = [];
  for (const seed of seeds) {
    if (!seed || Math.abs(seed.u[size] - 0.5) > 0.5) continue;
    if (branches.some(({ points }) => points.some(({ u }, i) => i > 0 && liesBetween(seed.u, points[i - 1].u, u))))
      continue;
    if (branches.length === MOST_BRANCHES) {
      throw new PhaseError(
        'invalid',
        caller,
        `there are more than ${MOST_BRANCHES} branches. Give a smaller box. If a quantity is conserved, the equilibria are not isolated: remove a state.`,
      );
    }
    const branch = traceBothWays(curve, seed, share, (u) => contains(bounds, curve.state(u)));
    branches.push(branch);
    for (const { kind, point } of branch.found) if (kind === 'branch') seeds.push(...switchBranch(curve, point));
  }

  const locate = (u: Vector): Equilibrium => {
    const [parameter, state] = [curve.parameterAt(u[size]), curve.state(u)];
    return {
      parameter,
      state,
      extrapolated: leavesSupport(system, { ...field.mu, [options.parameter]: parameter }, [state]),
    };
  };
  let found = branches
    .flatMap((branch) => branch.found)
    .filter(
      (one, i, all) => !all.slice(0, i).some(({ kind, point }) => kind === one.kind && coincide(point.u, one.point.u)),
    );
  const points = findCrossings(curve, branches, tolerance).map((crossing): Bifurcation => {
    const parts = found.filter(
      ({ kind, point: { u } }) =>
        kind !== 'hopf' && (coincide(crossing.u, u) || (kind === 'fold' && belongsTo(curve, crossing, u))),
    );
    found = found.filter((one) => !parts.includes(one));
    const folds = parts.filter(({ kind }) => kind === 'fold').map(({ point }) => locate(point.u));
    const defect = Math.abs(crossing.defect);
    return { kind: 'branch', ...locate(crossing.u), ...(defect > PERFECT && { imperfect: { size: defect, folds } }) };
  });
  for (const { kind, point, frequency } of found)
    points.push({ kind, ...locate(point.u), ...(frequency !== undefined && { frequency }) });
  return {
    points: points.sort((a, b) => a.parameter - b.parameter),
    branches: branches.map(({ points: path, ends }) => ({
      points: path.map(({ u, spectrum }) => ({ ...locate(u), stable: isStable(spectrum) })),
      ends,
    })),
  };
}
