import type { PickedFile } from '../protocol.js';

/** Far more than a set of runs has, and few enough that a drop of the wrong folder is refused quickly. */
const MOST_FILES = 20_000;

/** Operating systems leave files such as .DS_Store in folders. */
const isHidden = (path: string): boolean => path.split('/').some((part) => part.startsWith('.'));

const inOrder = (files: readonly PickedFile[]): PickedFile[] =>
  files.toSorted((a, b) => a.path.localeCompare(b.path, 'en', { numeric: true }));

/** What was chosen in a dialog for files or for a folder. */
export const chosenFiles = (list: Iterable<File>): PickedFile[] =>
  inOrder(Array.from(list, (file) => ({ path: file.webkitRelativePath || file.name, file }))).filter(
    ({ path }) => !isHidden(path),
  );

async function collect(entry: FileSystemEntry, found: PickedFile[]): Promise<void> {
  if (isHidden(entry.name)) return;
  if (found.length >= MOST_FILES) {
    throw new RangeError(`There are over ${MOST_FILES} files. Drop only the folder that holds the runs.`);
  }
  if (entry.isFile) {
    const file = await new Promise<File>((...settle) => (entry as FileSystemFileEntry).file(...settle));
    found.push({ path: entry.fullPath.slice(1), file });
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  // A reader gives a folder's entries a batch at a time, and then an empty one.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((...settle) => reader.readEntries(...settle));
    if (batch.length === 0) return;
    for (const child of batch) await collect(child, found);
  }
}

/** What was dropped, with the contents of folders. Call it during the event, as the browser empties `items` after. */
export async function droppedFiles({ items, files }: DataTransfer): Promise<PickedFile[]> {
  const entries = Array.from(items).flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some(({ isDirectory }) => isDirectory)) return chosenFiles(files);
  const found: PickedFile[] = [];
  for (const entry of entries) await collect(entry, found);
  return inOrder(found);
}
