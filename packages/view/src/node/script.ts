import { readFile } from 'node:fs/promises';

/** The pages' script, as the build left it beside this module. Run from source, `#script` is bundle.ts instead. */
export const pageScript = (): Promise<string> => readFile(new URL('page-script.txt', import.meta.url), 'utf8');
