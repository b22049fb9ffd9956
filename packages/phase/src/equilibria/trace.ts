import { addScaled, axis, distance, dot, times, type Vector } from '../numeric/vectors.js';
import type { Curve, CurvePoint } from './curve.js';

/** Why a branch goes no further: it left the range or the box, met itself, or could not be followed. */
export type BranchEnd = 'range' | 'box' | 'closed' | 'stalled';

/** A step this short is taken even if it turns sharply or crosses another branch. */
const SHORT = 2e-5;
const LEAST_COSINE = Math.cos(0.12);
const MOST_POINTS = 20_000;

/** Whether `u` is on the arc between neighbouring points, which bends too little to stray far from its chord. */
export function liesBetween(u: Vector, from: Vector, to: Vector): boolean {
  const chord = addScaled(to, -1, from);
  const along = Math.min(1, Math.max(0, dot(addScaled(u, -1, from), chord) / dot(chord, chord)));
  return distance(u, addScaled(from, along, chord)) <= 0.03 * distance(from, to) + 1e-7;
}

/** A step moves the parameter by at most `share` of its range, and a state by five times that share of its size. */
function longestStep({ u, tangent }: CurvePoint, share: number): number {
  const limits = u.map((value, i) => (i === u.length - 1 ? share : 5 * share * Math.max(1, Math.abs(value))));
  return Math.min(...limits.map((limit, i) => limit / Math.abs(tangent[i])));
}

function stepFrom(curve: Curve, { u, tangent }: CurvePoint, length: number): CurvePoint | undefined {
  const { size } = curve;
  const guess = addScaled(u, length, tangent);
  const end = Math.min(1, Math.max(0, guess[size]));
  const next =
    end === guess[size]
      ? curve.correct(guess, tangent)
      : curve.correct(
          addScaled(u, (end - u[size]) / tangent[size], tangent),
          times(Math.sign(tangent[size]), axis(size + 1, size)),
        );
  return next && distance(next.u, u) < 3 * length ? next : undefined;
}

/** The branch of a ReLU network has corners. Past one, the direction is that which keeps the determinant's sign. */
function turnCorner(curve: Curve, here: CurvePoint): CurvePoint | undefined {
  const past = addScaled(here.u, 4 * SHORT, here.tangent);
  const beyond = curve.describe(past, here.tangent);
  if (!beyond) return undefined;
  const direction = times(Math.sign(beyond.determinant * here.determinant), beyond.tangent);
  const next = curve.correct(addScaled(here.u, 10 * SHORT, direction), direction);
  return next && next.determinant * here.determinant > 0 && distance(next.u, here.u) < 100 * SHORT ? next : undefined;
}

/**
 * Follows a branch one way, by pseudo-arclength continuation (Keller, 1977). Steps shrink where the determinant changes
 * sign, so that two branches that only come close are not taken for two that cross.
 */
export function trace(
  curve: Curve,
  first: CurvePoint,
  share: number,
  isInside: (u: Vector) => boolean,
): { points: CurvePoint[]; end: BranchEnd } {
  const points = [first];
  let length = longestStep(first, share) / 4;
  while (points.length < MOST_POINTS) {
    const here = points[points.length - 1];
    const [fraction, heading] = [here.u[curve.size], here.tangent[curve.size]];
    if (heading > 0 ? fraction > 1 - 1e-9 : heading < 0 && fraction < 1e-9) return { points, end: 'range' };
    if (!isInside(here.u)) return { points, end: 'box' };

    length = Math.min(length, longestStep(here, share));
    let next = stepFrom(curve, here, length);
    const smooth = next && dot(next.tangent, here.tangent) > LEAST_COSINE;
    if (!(next && smooth && next.determinant * here.determinant > 0) && length > SHORT) {
      length /= 2;
      continue;
    }
    // A bend too tight to follow is a corner, or else a crossing that is all but whole and can be stepped over.
    if (!smooth) next = turnCorner(curve, here) ?? stepFrom(curve, here, 4 * SHORT) ?? next;
    if (!next) break;
    if (points.length > 3 && dot(next.tangent, first.tangent) > 0 && liesBetween(first.u, here.u, next.u)) {
      return { points: [...points, first], end: 'closed' };
    }
    points.push(next);
    length *= 1.6;
  }
  // A branch point on the very end of the range cannot be landed on.
  return {
    points,
    end: Math.abs(points[points.length - 1].u[curve.size] - 0.5) > 0.5 - 4 * SHORT ? 'range' : 'stalled',
  };
}
