import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isLive, squeue, type QueuedTask } from './slurm.js';
import { resultsIn } from './submission.js';

/** The task that has a piece. */
export interface Assignment extends Pick<QueuedTask, 'name' | 'job' | 'index'> {
  readonly key: string;
}

export interface Ending {
  readonly hasResult: boolean;
  /** The task's last state that Slurm showed, if that was an end. */
  readonly state?: string;
}

/** The pause between looks at the queue is a tenth of the wait so far, within these: the controller is shared. */
const [SHORTEST_PAUSE_MS, LONGEST_PAUSE_MS] = [500, 30_000];
/** How long the controller may be silent, as while it restarts. */
const SILENCE_MS = 300_000;
/** How long a network file system may take to show a file that another machine wrote. */
const FILE_LAG_MS = 60_000;

const idOf = ({ name, index }: Pick<QueuedTask, 'name' | 'index'>): string => `${name}/${index}`;

function describeQueue(live: readonly QueuedTask[]): string {
  const pending = live.filter(({ state }) => state === 'PENDING');
  const reason = pending.find((task) => task.reason !== 'None')?.reason;
  return `${live.length - pending.length} running, ${pending.length} pending${reason ? ` (${reason})` : ''}`;
}

/** Waits until the assignments' tasks have ended. `report` hears how many pieces have a result, and of the queue. */
export async function waitFor(
  folder: string,
  assignments: readonly Assignment[],
  report: (done: number, queue: string) => void,
): Promise<Ending[]> {
  const names = [...new Set(assignments.map(({ name }) => name))];
  const states = new Map<string, string | undefined>();
  const start = performance.now();
  let [lastAnswer, lastLive] = [start, start];
  for (; ; await sleep(Math.min(Math.max((performance.now() - start) / 10, SHORTEST_PAUSE_MS), LONGEST_PAUSE_MS))) {
    const tasks = await squeue(names).catch((error: unknown) =>
      performance.now() - lastAnswer < SILENCE_MS ? undefined : Promise.reject(error),
    );
    if (!tasks) continue;
    lastAnswer = performance.now();
    for (const task of tasks) states.set(idOf(task), isLive(task) ? undefined : task.state);

    const results = new Map<string, Set<string>>();
    for (const name of names) results.set(name, new Set(await resultsIn(join(folder, name))));
    const endings = assignments.map((own) => ({
      hasResult: results.get(own.name)!.has(own.key),
      state: states.get(idOf(own)),
    }));
    const live = tasks.filter(isLive);
    report(endings.filter(({ hasResult }) => hasResult).length, describeQueue(live));

    if (live.length > 0) lastLive = lastAnswer;
    const isLagging = endings.some(({ hasResult, state }) => state === 'COMPLETED' && !hasResult);
    if (live.length === 0 && !(isLagging && lastAnswer - lastLive < FILE_LAG_MS)) return endings;
  }
}
