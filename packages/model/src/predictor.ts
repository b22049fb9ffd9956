import { wasmDevice, type Device } from '@pnode/engine';
import { createRunner, type Runner } from './runner.js';
import { membersOf, type Surrogate } from './surrogate.js';

/** A surrogate, with a runner for each of its members. */
export interface Predictor {
  readonly surrogate: Surrogate;
  readonly runners: readonly Runner[];
}

/** The default device is opened only if something is run. */
export const createPredictor = (surrogate: Surrogate, device?: Device): Predictor => ({
  surrogate,
  runners: membersOf(surrogate).map((member) => createRunner(member, () => (device ??= wasmDevice()))),
});
