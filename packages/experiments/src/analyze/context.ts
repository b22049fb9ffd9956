import type { System } from '@pnode/phase';
import { runPool } from '../pool.js';
import type { AnalyzeOptions } from './options.js';
import type { Subject } from './subject.js';
import { doJob, type Job, type TaskInput, type TaskName, type TaskResult } from './tasks.js';

/** What a tool works with. */
export class Context {
  /** The true system, or the best fit. */
  readonly system: System;

  constructor(
    private readonly source: string,
    readonly subject: Subject,
    readonly options: AnalyzeOptions,
  ) {
    this.system = subject.members[0];
  }

  /** The options of a tool that follows a trajectory. */
  get following(): Pick<AnalyzeOptions, 'start' | 'transient' | 'duration' | 'tolerance'> {
    const { start, transient, duration, tolerance } = this.options;
    return { start, transient, duration, tolerance };
  }

  /** The position of a state, which by default is the one that the options choose. */
  stateIndex(name = this.options.state ?? this.system.states[0]): number {
    const { states } = this.system;
    if (states.includes(name)) return states.indexOf(name);
    throw new RangeError(`there is no state "${name}". Choose from ${states.join(', ')}.`);
  }

  /** Does a task for each input, on all threads, and hands the results to `take` in order. */
  sweep<Name extends TaskName>(
    task: Name,
    inputs: readonly TaskInput<Name>[],
    take: (result: TaskResult<Name>) => void,
  ): Promise<void> {
    return this.share(
      inputs.map((input) => ({ task, input, member: 0 })),
      (result) => take(result as TaskResult<Name>),
    );
  }

  /** Does a task for each member, on all threads. Any but the first may have no result. */
  async eachMember<Name extends TaskName>(
    task: Name,
    input: TaskInput<Name>,
  ): Promise<[TaskResult<Name>, ...(TaskResult<Name> | undefined)[]]> {
    const results: unknown[] = [];
    await this.share(
      this.subject.members.map((_, member) => ({ task, input, member })),
      (result) => results.push(result),
    );
    return results as [TaskResult<Name>];
  }

  private share(
    pieces: readonly Pick<Job, 'task' | 'input' | 'member'>[],
    take: (result: unknown) => void,
  ): Promise<void> {
    const { set, force, period, frequency, threads, onProgress } = this.options;
    const jobs = pieces.map((piece): Job => ({
      ...piece,
      source: this.source,
      loading: { set, force, period, frequency },
    }));
    const early = new Map<number, unknown>();
    let taken = 0;
    return runPool(jobs, {
      worker: new URL('worker.js', import.meta.url),
      here: async (job) => doJob(this.subject, job),
      threads,
      report(index, result) {
        for (early.set(index, result); early.has(taken); early.delete(taken++)) take(early.get(taken));
        if (jobs.length > 1) onProgress?.(taken + early.size, jobs.length);
        return true;
      },
    });
  }
}
