import { checkOptions } from '@pnode/engine';
import { finite, positive } from '../checks.js';
import { PhaseError } from '../error.js';
import { bind, dependsOnTime } from '../system/field.js';
import { stateIndex, type System } from '../system/system.js';

export interface Forcing {
  /** The state whose equation is forced, by name or position. */
  readonly state: string | number;
  /** The defaults of the two new parameters: 0 and 1. The frequency is angular. */
  readonly force?: number;
  readonly frequency?: number;
}

/**
 * A system with `force·cos(frequency·t)` added to one equation. `force` and `frequency` are parameters like any other,
 * and may be varied even if the system was learned without them.
 */
export function withForcing(system: System, forcing: Forcing): System {
  const caller = 'withForcing';
  checkOptions(caller, forcing, ['state', 'force', 'frequency']);
  const field = bind(caller, system);
  const index = stateIndex(caller, system, forcing.state);
  const added = {
    force: finite(caller, 'force', forcing.force ?? 0),
    frequency: positive(caller, 'frequency', forcing.frequency ?? 1),
  };
  const taken = Object.keys(added).find((name) => Object.hasOwn(system.parameters, name));
  if (taken) throw new PhaseError('invalid', caller, `the system already has a parameter "${taken}". Rename it.`);
  if (dependsOnTime(field, system.start ?? field.scale)) {
    throw new PhaseError('invalid', caller, 'the system already depends on time. Set its own forcing to zero.');
  }
  const { rhs } = system;
  return {
    ...system,
    parameters: { ...system.parameters, ...added },
    period: ({ frequency }) => (2 * Math.PI) / frequency,
    rhs(t, x, dx, mu) {
      rhs(t, x, dx, mu);
      dx[index] += mu.force * Math.cos(mu.frequency * t);
    },
  };
}
