import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { problems } from '@pnode/fom';

/** Finding too many, as in a comment, does no harm. */
const RELATIVE_IMPORT = /\b(?:from|import|require)\s*\(?\s*['"`](\.[^'"`\n]*)['"`]/g;

/** Names a problem by its content: a built-in one's name, or a hash of a module and all that it imports by relative path. */
export async function digestOfProblem(source: string): Promise<string> {
  if (source in problems) return source;
  const { createJiti } = await import('jiti');
  const jiti = createJiti(import.meta.url, { fsCache: false });
  const hash = createHash('sha256');
  const modules = new Set([pathToFileURL(source).href]);
  for (const parentURL of modules) {
    const text = await readFile(fileURLToPath(parentURL), 'utf8');
    hash.update(JSON.stringify(text));
    for (const [, specifier] of text.matchAll(RELATIVE_IMPORT)) {
      const found = jiti.esmResolve(specifier, { parentURL, try: true });
      if (found) modules.add(found);
    }
  }
  return hash.digest('hex');
}
