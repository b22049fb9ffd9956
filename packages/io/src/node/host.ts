import { statSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import type { Hdf5 } from '../hdf5/library.js';
import { memoryStore, type Host } from '../host.js';
import { locator } from './locate.js';
import { fileSource } from './source.js';
import { onFileNow } from './system-error.js';

/** The disk as a host. A path that the user gave is sought beside the run, then in `folder`, then from where they are. */
export function diskHost(keep: Host['keep'] = memoryStore, folder = '.'): Host {
  const locate = locator();
  let library: Promise<Hdf5> | undefined;
  return {
    keep,
    beside: (from, path, gave) =>
      onFileNow(from, 'read', () => {
        const places = isAbsolute(path)
          ? [path]
          : [dirname(from), ...(gave ? [folder, '.'] : [])].map((own) => join(own, path));
        for (const place of places) {
          const found = locate(place);
          const stats = found === undefined ? undefined : statSync(found);
          if (stats?.isFile()) return fileSource(found!, stats);
        }
        return undefined;
      }),
    hdf5: () => (library ??= import('./hdf5.js').then(({ loadHdf5 }) => loadHdf5())),
  };
}
