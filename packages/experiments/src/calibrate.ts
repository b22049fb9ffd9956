import { checkOptions } from '@pnode/engine';
import { DataError } from '@pnode/io';
import { readRun } from '@pnode/io/node';
import { calibrate, type CalibrateOptions, type Calibration } from '@pnode/model';
import { about } from './about.js';
import { readObservations } from './predict/observations.js';
import { SESSION_KEYS, withModel, type SessionOptions } from './predict/session.js';

export interface CalibrateFileOptions extends SessionOptions, Pick<CalibrateOptions, 'sigma' | 'starts'> {
  /** Whether a `.csv` or `.tsv` file is a whole run, as a file of any other format is. Default: a table of observations. */
  readonly run?: boolean;
}

/** The parameters that best explain the file `observed`, by a model file. Those in `set` are fixed. */
export async function calibrateFromFiles(
  path: string,
  observed: string,
  options: CalibrateFileOptions = {},
): Promise<Calibration> {
  checkOptions('calibrateFromFiles', options, [...SESSION_KEYS, 'sigma', 'starts', 'run']);
  const { set: fixed = {}, sigma, starts, read, run } = options;
  return withModel(path, options, async (model, initial) => {
    if (model.kind === 'field')
      throw new DataError(path, 'it is a vector field, and calibration needs a surrogate. Make one with pnode fit.');
    const table = /\.[ct]sv$/i.test(observed) && !run ? await readObservations(observed, model.info) : undefined;
    const values = table?.observations ?? (await readRun(observed, read));
    const result = await about(observed, () => calibrate(model, values, { fixed, initial, sigma, starts }));
    const unused = (table?.ignored ?? [])
      .filter((name) => result.estimates.some((own) => own.name === name))
      .map((name) => `The column ${name} was not used. Set ${name} to fix it.`);
    return { ...result, warnings: [...result.warnings, ...unused] };
  });
}
