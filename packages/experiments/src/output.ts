import { randomUUID } from 'node:crypto';
import { existsSync, realpathSync, statSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { dirname, format, join, parse, resolve } from 'node:path';
import { DataError } from '@pnode/io';
import { writeBytes } from '@pnode/io/node';

export const isSameFile = (a: string, b: string): boolean =>
  existsSync(a) && existsSync(b) && realpathSync.native(a) === realpathSync.native(b);

/** Throws, before any long work, if `path` could not be written or is one of the `inputs`. It leaves nothing behind. */
export async function checkOutput(path: string, inputs: readonly string[] = []): Promise<void> {
  const existing = existsSync(path) ? statSync(path) : undefined;
  if (existing?.isDirectory() || /(^|[\\/])$/.test(path)) {
    throw new DataError(path || '""', 'cannot be written: it names a folder, not a file. Add a file name.');
  }
  if (inputs.some((input) => isSameFile(input, path))) {
    throw new DataError(path, 'is one of the inputs, and would be lost. Choose another name for the output.');
  }
  // A pipe or device is written in place.
  if (existing && !existing.isFile()) return;

  let folder = dirname(existing ? realpathSync(path) : resolve(path));
  while (!existsSync(folder) && folder !== dirname(folder)) folder = dirname(folder);
  const probe = join(folder, `.${randomUUID()}.tmp`);
  try {
    await writeBytes(probe, new Uint8Array());
  } catch (cause) {
    const problem = (cause as Error).message.slice(`${probe}: `.length);
    throw new DataError(path, `${problem} Choose another place.`, { cause });
  }
  await rm(probe);
}

/** A free name beside `path`: `a.label.csv`, then `a.label-2.csv` and so on. */
export function nameBeside(path: string, label: string): string {
  const { dir, name, ext } = parse(path);
  for (let count = 1; ; count++) {
    const candidate = format({ dir, name: `${name}.${label}${count > 1 ? `-${count}` : ''}`, ext });
    if (!existsSync(candidate)) return candidate;
  }
}
