import { resolve } from 'node:path';
import * as fom from '@pnode/fom';
import { DataError } from '@pnode/io';
import { readBytes } from '@pnode/io/node';
import { messageOf } from './about.js';

export const isModulePath = (source: string): boolean => /\.[cm]?[jt]s$/.test(source);

/** Runs a user's module and gives its default export. It can import `packages` too, by their names. */
export async function importDefault(source: string, packages: Record<string, unknown> = {}): Promise<unknown> {
  const text = new TextDecoder().decode(await readBytes(source));
  const { createJiti } = await import('jiti');
  // The module gets this copy of @pnode/fom, so it works in a folder where nothing is installed.
  const virtualModules: Record<string, unknown> = { '@pnode/fom': fom, ...packages };
  // TensorFlow.js is slow to load, so only a module that asks for tensors gets it.
  if (text.includes('pnode/fom/tensor')) {
    virtualModules['@pnode/fom/tensor'] = await import('@pnode/fom/tensor');
    virtualModules['@tensorflow/tfjs-core'] = await import('@tensorflow/tfjs-core');
  }
  // Those who installed the root package know `@pnode/fom` as `pnode/fom`.
  for (const [name, module] of Object.entries(virtualModules))
    virtualModules[name.replace('@pnode/', 'pnode/')] = module;
  const jiti = createJiti(import.meta.url, { fsCache: false, moduleCache: false, virtualModules });
  return jiti.import(resolve(source), { default: true }).catch((cause: unknown) => {
    const reason = messageOf(cause).split('\nRequire stack')[0];
    throw new DataError(source, `the module cannot be loaded: ${reason.replace(/\s+/g, ' ').trim()}`, { cause });
  });
}

/** A built-in problem by name, or the default export of the TypeScript or JavaScript module at a path, which is run. */
export async function loadProblem(source: string): Promise<fom.Problem> {
  if (source in fom.problems) return fom.problems[source];
  if (!isModulePath(source)) {
    const names = Object.keys(fom.problems).join(', ');
    throw new RangeError(
      `There is no problem "${source}". Choose from ${names}, or give the path of a .ts or .js module.`,
    );
  }
  const problem = await importDefault(source);
  if (fom.isProblem(problem)) return problem;
  throw new DataError(source, 'its default export is not a problem. Write "export default defineProblem({ … })".');
}
