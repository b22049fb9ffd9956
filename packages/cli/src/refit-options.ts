import type { RefitChoices } from '@pnode/experiments/cross-validate';
import type { ReadOptions } from '@pnode/experiments/inspect';
import type { Command } from 'commander';
import { wholeNumber, withTrainingOptions, type CommonFlags } from './options.js';
import { readOptionsOf, withReadOptions } from './read-options.js';

export interface RefitFlags extends CommonFlags, Omit<RefitChoices, 'read'>, ReadOptions {}

/** Adds the choices of a fit to a command that fits again and again. */
export const withRefitOptions = (command: Command): Command =>
  withReadOptions(
    withTrainingOptions(
      command
        .optionsGroup('Each fit:')
        .option('--config <file>', 'a module that exports options of fit, as for pnode fit')
        .option('--ensemble <count>', 'models in each fit (default: 1)', wholeNumber(1, 64)),
    ),
  );

export function refitChoicesOf(flags: RefitFlags): RefitChoices {
  const { recipe, model, latent, steps, seed, device, threads, ensemble, config } = flags;
  return { recipe, model, latent, steps, seed, device, threads, ensemble, config, read: readOptionsOf(flags) };
}
