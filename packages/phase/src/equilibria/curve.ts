import type { Range } from '../checks.js';
import { eigenvalues, type Complex } from '../numeric/eigenvalues.js';
import { factor, newton } from '../numeric/newton.js';
import { addScaled, axis, dot, norm, unit, type Vector } from '../numeric/vectors.js';
import { INCREMENT, jacobianAt, rebind, slopeAt, type Field } from '../system/field.js';

/** An equilibrium, with what is needed to go on from it. */
export interface CurvePoint {
  readonly u: Vector;
  readonly tangent: Vector;
  /** Of the derivative with the tangent as a last row. It changes sign where two curves cross, and not at a fold. */
  readonly determinant: number;
  readonly spectrum: Complex[];
}

/**
 * The equations of equilibrium, F(u) = 0. The vector u holds each state in units of its scale, and then the parameter,
 * which goes from 0 to 1 over its range. F is in units of the field's typical speed.
 */
export class Curve {
  readonly size: number;
  private readonly speed: number;

  constructor(
    private readonly field: Field,
    private readonly name: string,
    private readonly range: Range,
    samples: readonly Vector[],
  ) {
    this.size = field.size;
    const middle = this.fieldAt(0.5);
    const speeds = samples
      .map((x) => norm(this.scaled(slopeAt(middle, x))))
      .filter((speed) => speed > 0 && speed < Infinity);
    this.speed = speeds.sort((a, b) => a - b)[speeds.length >> 1] ?? 1;
  }

  fieldAt(fraction: number): Field {
    return rebind(this.field, this.name, this.parameterAt(fraction));
  }

  parameterAt(fraction: number): number {
    return this.range[0] + fraction * (this.range[1] - this.range[0]);
  }

  scaled(x: Vector): number[] {
    return x.map((value, i) => value / this.field.scale[i]);
  }

  state(u: Vector): number[] {
    return this.field.scale.map((size, i) => size * u[i]);
  }

  residual(u: Vector): number[] {
    return this.scaled(slopeAt(this.fieldAt(u[this.size]), this.state(u))).map((value) => value / this.speed);
  }

  /** ∂F/∂u: `size` rows of `size + 1`. */
  derivative(u: Vector): number[][] {
    const { size, speed } = this;
    const { scale } = this.field;
    // The field need not be defined beyond the range, so differences at its ends look inwards.
    const centre = Math.min(Math.max(u[size], INCREMENT), 1 - INCREMENT);
    const [ahead, behind] = [INCREMENT, -INCREMENT].map((h) => this.residual(u.with(size, centre + h)));
    return jacobianAt(this.fieldAt(u[size]), this.state(u)).map((row, i) => [
      ...row.map((value, j) => (value * scale[j]) / (scale[i] * speed)),
      (ahead[i] - behind[i]) / (2 * INCREMENT),
    ]);
  }

  /** The equilibrium on the plane through `guess` that is normal to `direction`, with a tangent to the same side. */
  correct(guess: Vector, direction: Vector): CurvePoint | undefined {
    const u = newton(
      (at) => ({
        residual: [...this.residual(at), dot(direction, addScaled(at, -1, guess))],
        jacobian: () => [...this.derivative(at), [...direction]],
      }),
      guess,
      { iterations: 12, halvings: 1 },
    );
    return u && this.describe(u, direction);
  }

  describe(u: Vector, direction: Vector): CurvePoint | undefined {
    const derivative = this.derivative(u);
    const factors = factor([...derivative, [...direction]]);
    const along = factors?.solve(axis(this.size + 1, this.size));
    if (!factors || !along?.every(Number.isFinite)) return undefined;
    const jacobian = derivative.map((row) => row.slice(0, -1).map((value) => value * this.speed));
    const spectrum = eigenvalues(this.field.caller, jacobian);
    return { u, tangent: unit(along), determinant: factors.determinant * norm(along), spectrum };
  }
}
