import { existsSync } from 'node:fs';
import { isProblem, problems } from '@pnode/fom';
import { readBytes } from '@pnode/io/node';
import { loadModel, type FieldModel } from '@pnode/model';
import * as phase from '@pnode/phase';
import { choose } from '../choose.js';
import { importDefault, isModulePath } from '../problem.js';
import type { SubjectOptions, Values } from './options.js';
import { systemOfProblem, systemsOfModel } from './systems.js';

/** What is analysed. */
export interface Subject {
  /** A true system, or each fit of a learned one with the best first. */
  readonly members: readonly phase.System[];
  readonly model?: FieldModel;
}

/** The parameter that is the angular frequency of a built-in problem's forcing. */
const FREQUENCIES = new Map([
  ['oscillator', 'omega'],
  ['duffing', 'omega'],
]);

/** Kuramoto–Sivashinsky damps every wavenumber above 4 at once, and a finer grid would only be stiffer. */
function coarseKuramoto(set: Values): Values {
  const { L = problems.kuramoto.parameters.L.default } = set;
  const { n = 2 ** Math.ceil(Math.log2(Math.max(16, (4 * L) / Math.PI))) } = set;
  return { n, keep: n, ...set };
}

async function open(source: string, set: Values): Promise<Subject> {
  if (source === 'kuramoto') return { members: [systemOfProblem(problems.kuramoto, coarseKuramoto(set))] };
  if (source in problems) return { members: [systemOfProblem(problems[source], set)] };
  if (isModulePath(source)) {
    const exported = await importDefault(source, { '@pnode/phase': phase });
    if (isProblem(exported)) return { members: [systemOfProblem(exported, set)] };
    const system = exported as phase.System | undefined;
    if (typeof system?.rhs === 'function') return { members: [phase.withParameters(phase.defineSystem(system), set)] };
    throw new TypeError(
      'its default export is neither a system nor a problem. Write "export default defineSystem({ … })".',
    );
  }
  if (!existsSync(source)) {
    throw new RangeError(
      `there is no such file. Give a model, a .ts or .js module, or one of ${Object.keys(problems).join(', ')}.`,
    );
  }
  const model = await loadModel(await readBytes(source), { name: source });
  if (model.kind !== 'field') {
    model.dispose();
    throw new TypeError(
      'it is a surrogate of runs, which has no phase space of its own. Make a vector field with "pnode learn".',
    );
  }
  return { members: systemsOfModel(model).map((system) => phase.withParameters(system, set)), model };
}

function withPeriod(system: phase.System, period: number | undefined, frequency: string | undefined): phase.System {
  if (period !== undefined) return { ...system, period };
  if (frequency === undefined) return system;
  choose('parameter', system.parameters, frequency);
  return { ...system, period: (mu) => (2 * Math.PI) / Math.abs(mu[frequency]) };
}

/** Loads a built-in problem by name, a module whose default export is a system or a problem, or a model file. */
export async function loadSubject(source: string, options: SubjectOptions = {}): Promise<Subject> {
  const { set = {}, force: state, period } = options;
  if ([state, period, options.frequency].filter((given) => given !== undefined).length > 1) {
    throw new TypeError('--force, --period and --frequency each fix the period of the forcing. Give one of them.');
  }
  const { force, frequency, ...unforced } = set;
  const subject = await open(source, state === undefined ? set : unforced);
  const members = subject.members.map((system) =>
    state === undefined
      ? withPeriod(system, period, options.frequency ?? FREQUENCIES.get(source))
      : phase.withForcing(system, { state, force, frequency }),
  );
  return { ...subject, members };
}
