import type { FolderChoices } from '@pnode/experiments/fit';
import type { ReadOptions } from '@pnode/experiments/inspect';
import type { Command } from 'commander';
import { wholeNumber, withTrainingOptions, type CommonFlags } from './options.js';
import { parseNames, readOptionsOf, withReadOptions } from './read-options.js';

export interface FitFlags extends CommonFlags, Omit<FolderChoices, 'read'>, ReadOptions {}

const parseMebibytes = (text: string): number => 2 ** 20 * wholeNumber(1, 3072)(text);

/** Adds the choices of a fit to a folder of runs. */
export const withFitOptions = (command: Command): Command =>
  withReadOptions(
    withTrainingOptions(
      command
        .optionsGroup('Fitting:')
        .option('--config <file>', 'a module that exports options of fit; flags win over it')
        .option('--ensemble <count>', 'average this many models (default: 1)', wholeNumber(1, 64))
        .option('--log <a,b>', 'parameters on a logarithmic scale (default: those that span decades)', parseNames)
        .option('--modes <count>', 'the most POD modes, or 0 for none (default: 256 off a grid)', wholeNumber(0, 4096))
        .option('--memory <MiB>', 'snapshots to hold at once; more are streamed (default: 192)', parseMebibytes),
    ),
  );

export function fitChoicesOf(flags: FitFlags): FolderChoices {
  const { recipe, model, latent, steps, seed, device, threads, ensemble, log, modes, memory, config } = flags;
  const read = readOptionsOf(flags);
  return { recipe, model, latent, steps, seed, device, threads, ensemble, log, modes, memory, config, read };
}
