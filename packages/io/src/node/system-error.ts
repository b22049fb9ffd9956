import { DataError } from '../error.js';

const NOT_A_FOLDER = 'a file stands where a folder is needed';
const NOT_PERMITTED = 'permission is denied';

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  EISDIR: 'it is a folder, not a file',
  ENOTDIR: NOT_A_FOLDER,
  EEXIST: NOT_A_FOLDER,
  EACCES: NOT_PERMITTED,
  EPERM: NOT_PERMITTED,
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
};

type Action = 'read' | 'written';

function worded(cause: unknown, path: string, action: Action): unknown {
  const { code, message } = cause as NodeJS.ErrnoException;
  return code === undefined
    ? cause
    : new DataError(path, `cannot be ${action}: ${REASONS[code] ?? message}.`, { cause });
}

/** Runs `work`, and words a failure of the file system as a `DataError` about `path`. */
export async function onFile<T>(path: string, action: Action, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (cause) {
    throw worded(cause, path, action);
  }
}

/** The same for work that does not wait. */
export function onFileNow<T>(path: string, action: Action, work: () => T): T {
  try {
    return work();
  } catch (cause) {
    throw worded(cause, path, action);
  }
}
