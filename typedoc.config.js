// The API reference: `npm run docs` writes it to docs/api, with a page for each entry point of each package.
import { join } from 'node:path';
import { Converter } from 'typedoc';
import { publishedPackages } from './scripts/packages.js';

/** Each entry point's source file, and the first specifier that leads to it. */
const names = new Map(
  publishedPackages()
    .flatMap(({ folder, manifest, modules }) =>
      modules.map((name) => [join(folder, manifest.exports[name.replace(manifest.name, '.')]['@pnode/source']), name]),
    )
    .reverse(),
);

function nameModulesAsImported(app) {
  app.converter.on(Converter.EVENT_CREATE_DECLARATION, (context, reflection) => {
    const [declaration] = context.getSymbolFromReflection(reflection)?.declarations ?? [];
    reflection.name = names.get(join(declaration?.fileName ?? '')) ?? reflection.name;
  });
}

export default {
  name: 'pnode',
  entryPoints: [...names.keys()].reverse().map((path) => path.replaceAll('\\', '/')),
  plugin: [nameModulesAsImported],
  tsconfig: 'tsconfig.docs.json',
  out: 'docs/api',
  readme: 'none',
  disableSources: true,
  excludeExternals: true,
  // The build checks the types.
  skipErrorChecking: true,
  validation: { notExported: false, invalidPath: false },
  logLevel: 'Warn',
};
