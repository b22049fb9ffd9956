import { DataError } from '@pnode/io';

export const messageOf = (cause: unknown): string => (cause instanceof Error ? cause.message : String(cause));

/** Runs `work`, which knows nothing of files, and puts the file that a failure is about before its message. */
export async function about<T>(file: string, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (cause) {
    const message = messageOf(cause);
    throw message.startsWith(file) ? cause : new DataError(file, message, { cause });
  }
}
