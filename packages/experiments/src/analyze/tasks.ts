import * as phase from '@pnode/phase';
import type { SubjectOptions } from './options.js';
import type { Subject } from './subject.js';

/** The pieces of work that threads share. Each takes and gives plain data. */
const TASKS = {
  orbitDiagram: phase.orbitDiagram,
  frequencyResponse: phase.frequencyResponse,
  continueEquilibria: phase.continueEquilibria,
  periodDoublings: phase.periodDoublings,
  basinRow: (system: phase.System, { row, ...options }: phase.BasinOptions & { readonly row: number }): phase.Tail[] =>
    phase.planBasins(system, options).tails(row),
};

export type TaskName = keyof typeof TASKS;
export type TaskInput<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[1];
export type TaskResult<Name extends TaskName> = ReturnType<(typeof TASKS)[Name]>;

export interface Job {
  /** What a thread loads, as a system holds functions and cannot be sent. */
  readonly source: string;
  readonly loading: SubjectOptions;
  readonly member: number;
  readonly task: TaskName;
  readonly input: object;
}

/** Does a job. For a member other than the best fit, having no answer is a finding, and gives undefined. */
export function doJob({ members }: Subject, { member, task, input }: Job): unknown {
  try {
    return TASKS[task](members[member], input as never);
  } catch (error) {
    if (member > 0 && (error instanceof phase.PhaseError || error instanceof phase.SolveError)) return undefined;
    throw error;
  }
}
