import { DataError } from '@pnode/io';
import { readBytes } from '@pnode/io/node';
import * as nets from '@pnode/nets';
import * as train from '@pnode/train';
import * as tf from '@tensorflow/tfjs-core';
import { about } from '../about.js';

const NOT_IN_A_FILE: readonly string[] = ['device', 'onProgress', 'signal', 'checkpoints'];

/** The options of `fit` that a module exports by default, and its text. The module is run. */
export async function loadConfig(path: string): Promise<{ options: train.FitOptions; text: string }> {
  const [{ importDefault, isModulePath }, ode] = await Promise.all([import('../problem.js'), import('@pnode/ode')]);
  if (!isModulePath(path) && !path.endsWith('.json'))
    throw new DataError(path, 'a config file is a .ts, .js or .json file. Rename it.');
  const packages = { '@pnode/train': train, '@pnode/nets': nets, '@pnode/ode': ode, '@tensorflow/tfjs-core': tf };
  const options = await importDefault(path, packages);
  if (typeof options !== 'object' || options === null || Array.isArray(options)) {
    throw new DataError(path, 'its default export is not an object of options. Write "export default { latent: 8 }".');
  }
  const misplaced = NOT_IN_A_FILE.find((key) => key in options);
  if (misplaced) throw new DataError(path, `"${misplaced}" belongs to one run of a fit, not to its config. Remove it.`);
  await about(path, () => train.checkFitOptions('config', options));
  return { options, text: new TextDecoder().decode(await readBytes(path)) };
}
