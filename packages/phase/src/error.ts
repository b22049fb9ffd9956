/**
 * - `invalid`: a system or an option is not of the kind expected.
 * - `unvaried`: a learned system was asked about a parameter that its data never varied.
 * - `noPeriod`: the tool needs the period of a forcing, and the system has none.
 * - `notFinite`: the field or its Jacobian is NaN or infinite where it is needed.
 * - `notFound`: the motion does not have what was asked for, such as a periodic orbit.
 */
export type PhaseFailure = 'invalid' | 'unvaried' | 'noPeriod' | 'notFinite' | 'notFound';

/** An analysis that has no answer. A trajectory that cannot be followed throws @pnode/ode's `SolveError` instead. */
export class PhaseError extends Error {
  override readonly name = 'PhaseError';

  constructor(
    readonly reason: PhaseFailure,
    caller: string,
    /** The message without the function's name. */
    readonly detail: string,
  ) {
    super(`${caller}: ${detail}`);
  }
}
