import { join } from 'node:path';
import { checkOptions } from '@pnode/engine';
import { READ_OPTIONS, type SeriesOptions } from '@pnode/io';
import { readSeries, writeBytes } from '@pnode/io/node';
import type { FieldInfo } from '@pnode/model';
import { learn, type LearnOptions, type TunedFieldOptions } from '@pnode/train';
import { about } from '../about.js';
import { openNamedDevice, type DeviceChoice } from '../devices.js';
import { checkOutput } from '../output.js';
import { formulaNamed, recipeNamed } from './choices.js';

export type { LearnProgress } from '@pnode/train';

/** The choices of `learn` by name, as a command line gives them. */
export interface LearnFilesOptions
  extends SeriesOptions, DeviceChoice, Omit<LearnOptions, 'recipe' | 'device'>, Omit<TunedFieldOptions, 'formula'> {
  /** Where the model is saved. */
  readonly out: string;
  /** `tuned` (the default) or `paper`. */
  readonly recipe?: string;
  /** Such as `bdf6`, `adams-moulton3`, `adams-bashforth2` or `weak40`. Default: the recipe's choice. */
  readonly loss?: string;
}

export interface LearnedFile extends Pick<FieldInfo, 'states' | 'parameters' | 'notes' | 'equations'> {
  readonly file: string;
  /** How many fits the model holds. */
  readonly members: number;
  readonly seconds: number;
}

const READING = [...READ_OPTIONS, 'parameters'] as const;
const LEARNING = ['recipe', 'loss', 'hidden', 'delays', 'latent', 'ensemble', 'seed', 'onProgress', 'signal'] as const;

/** Learns a vector field from files or folders of time series, and saves it. `out` is checked before any fitting. */
export async function learnFiles(paths: readonly string[], options: LearnFilesOptions): Promise<LearnedFile> {
  checkOptions('learnFiles', options, [...READING, ...LEARNING, 'out', 'device', 'threads']);
  const started = performance.now();
  const { out, recipe: name = 'tuned', loss, hidden, delays, latent, ensemble, seed, onProgress, signal } = options;
  const recipe = recipeNamed(name, { formula: loss === undefined ? undefined : formulaNamed(loss), hidden, delays });
  const device = await openNamedDevice(options);
  const { runs, notes, files } = await readSeries(paths, Object.fromEntries(READING.map((key) => [key, options[key]])));
  await checkOutput(out, [...files, ...paths.map((path) => join(path, 'params.csv'))]);

  const work = () => learn(runs, { recipe, latent, ensemble, seed, device, onProgress, signal });
  const model = await (paths.length === 1 ? about(paths[0], work) : work());
  await writeBytes(out, model.toBytes());
  const { states, parameters, equations } = model.info;
  return {
    file: out,
    states,
    parameters,
    notes: [...notes, ...model.info.notes],
    equations,
    members: model.members.length,
    seconds: (performance.now() - started) / 1000,
  };
}
