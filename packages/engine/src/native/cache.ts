import { createHash } from 'node:crypto';
import {
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
} from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

const UNUSED_DAYS = 30;

/** The user's own folder of builds. */
const cacheFolder = (): string => resolve(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'pnode', 'kernels');

function forgetUnused(folder: string): void {
  for (const name of readdirSync(folder)) {
    const used = statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
    if (Date.now() - used > UNUSED_DAYS * 864e5) rmSync(join(folder, name), { recursive: true, force: true });
  }
}

/**
 * The path of the file that `key` stands for. If it is not there yet, `build` makes it in a private folder and it is
 * renamed into place, so that processes that start together never see part of one.
 */
export function cachedFile(key: readonly string[], extension: string, build: (folder: string) => string): string {
  const folder = cacheFolder();
  const path = join(folder, `${createHash('sha256').update(JSON.stringify(key)).digest('hex')}.${extension}`);
  if (existsSync(path)) {
    utimesSync(path, new Date(), new Date());
    return path;
  }
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const workshop = mkdtempSync(join(folder, 'build-'));
  try {
    const built = build(workshop);
    const file = openSync(built, 'r');
    fsyncSync(file);
    closeSync(file);
    renameSync(built, path);
  } finally {
    rmSync(workshop, { recursive: true, force: true });
  }
  forgetUnused(folder);
  return path;
}
