import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { text } from 'node:stream/consumers';

const TAIL_BYTES = 16_384;
const LONGEST_QUOTE = 300;

const AGAIN = 'Run the same command again';

/** What happened to a task in each state, and the remedy. */
const ENDINGS: Readonly<Record<string, readonly [string, string]>> = {
  TIMEOUT: ['reached its time limit', `${AGAIN}, with a longer --sbatch time=… if need be.`],
  OUT_OF_MEMORY: ['ran out of memory', `${AGAIN} with a larger --sbatch mem=….`],
  PREEMPTED: ['was preempted', `${AGAIN}.`],
  CANCELLED: ['was cancelled', `${AGAIN}.`],
  NODE_FAIL: ['lost its node', `${AGAIN}.`],
};

/** The log's last error, or else its last line. Undefined if there is no log. */
async function lastWords(log: string): Promise<string | undefined> {
  const file = await stat(log).catch(() => undefined);
  if (!file) return undefined;
  const tail = await text(createReadStream(log, { start: Math.max(0, file.size - TAIL_BYTES) }));
  const lines = tail.trim().split('\n');
  return (lines.findLast((line) => /error:|not found/i.test(line)) ?? lines.at(-1)!).trim().slice(0, LONGEST_QUOTE);
}

/** Why a task, such as `12_3`, ended without a result. `state` is undefined if Slurm showed no end. */
export async function explainEnding(task: string, state: string | undefined, log: string): Promise<string> {
  const words = await lastWords(log);
  const known = ENDINGS[state ?? ''];
  const early = `ended early${state ? ` (${state})` : ''}`;
  if (words === undefined) {
    // Slurm keeps no record of a task that is cancelled while it is pending.
    const [what, remedy] = known ?? [
      state ? `${early} with no log` : 'was cancelled or could not start',
      `Check that the nodes share the folder, and ${AGAIN.toLowerCase()}.`,
    ];
    return `Slurm task ${task} ${what}. ${remedy}`;
  }
  const [what, remedy] = known ?? [early, `${AGAIN} once that is mended.`];
  return `Slurm task ${task} ${what}${words && `, saying "${words}"`}. ${remedy} The log is ${log}`;
}
