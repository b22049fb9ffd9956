import { build, type BuildOptions } from 'esbuild';

/** Bundles source for a page. An import that only Node can resolve is an error. */
export const bundle = (entries: Pick<BuildOptions, 'entryPoints' | 'splitting' | 'outdir'>) =>
  build({
    ...entries,
    bundle: true,
    format: 'esm',
    platform: 'browser',
    conditions: ['@pnode/source'],
    logLevel: 'silent',
    metafile: true,
    write: false,
  });
