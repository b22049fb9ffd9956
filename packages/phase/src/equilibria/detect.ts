import { addScaled, distance, unit } from '../numeric/vectors.js';
import type { Curve, CurvePoint } from './curve.js';
import { countUnstable, rotates } from './stability.js';

export type BifurcationKind = 'fold' | 'branch' | 'hopf';

export interface Detection {
  readonly kind: BifurcationKind;
  readonly point: CurvePoint;
  /** The angular frequency of the oscillation that is born at a Hopf point. */
  readonly frequency?: number;
}

/** Bisects to the pairs of points between which the number of unstable eigenvalues changes. */
function changes(curve: Curve, from: CurvePoint, to: CurvePoint, depth = 0): [CurvePoint, CurvePoint][] {
  if (countUnstable(from.spectrum) === countUnstable(to.spectrum)) return [];
  const chord = addScaled(to.u, -1, from.u);
  const divisible = depth < 40 && distance(from.u, to.u) > 1e-10;
  const middle = divisible ? curve.correct(addScaled(from.u, 0.5, chord), unit(chord)) : undefined;
  return middle ? [...changes(curve, from, middle, depth + 1), ...changes(curve, middle, to, depth + 1)] : [[from, to]];
}

/** The bifurcations between neighbouring points of a branch, in order. */
export function detect(curve: Curve, from: CurvePoint, to: CurvePoint): Detection[] {
  if (from.determinant * to.determinant < 0) return [{ kind: 'branch', point: to }];
  const turns = from.tangent[curve.size] * to.tangent[curve.size] < 0;
  return changes(curve, from, to).map((pair) => {
    const [fewer, more] = pair.sort((a, b) => countUnstable(a.spectrum) - countUnstable(b.spectrum));
    const unstable = countUnstable(more.spectrum);
    const crossed = more.spectrum[unstable - 1];
    const paired = (unstable - countUnstable(fewer.spectrum)) % 2 === 0;
    if (paired && rotates(crossed)) return { kind: 'hopf', point: more, frequency: Math.abs(crossed.im) };
    return { kind: turns ? 'fold' : 'branch', point: more };
  });
}
