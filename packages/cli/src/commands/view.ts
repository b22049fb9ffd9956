import type { ViewFileOptions } from '@pnode/experiments/view';
import type { Command } from 'commander';
import { setOption, type CommonFlags } from '../options.js';
import { printResult } from '../print.js';
import { readOptionsOf, withReadOptions } from '../read-options.js';

type Flags = CommonFlags & Parameters<typeof readOptionsOf>[0] & ViewFileOptions;

async function run(model: string, flags: Flags): Promise<void> {
  const { json, out, set, initial, title } = flags;
  const { viewToFile } = await import('@pnode/experiments/view');
  const result = await viewToFile(model, { out, set, initial, title, read: readOptionsOf(flags) });
  printResult(json, result, () => [
    `Saved ${result.file} (${Math.round(result.bytes / 1000)} kB). Open it in a browser.`,
  ]);
}

export const addView = (program: Command): Command =>
  withReadOptions(
    program
      .command('view')
      .description('make an interactive page of a model, as one file that works offline')
      .argument('<model>', 'a model file')
      .requiredOption('--out <file>', 'the .html file to write')
      .addOption(setOption('where the sliders start, such as mu1=4.5'))
      .option('--initial <file>', 'a run whose first snapshot is the initial state')
      .option('--title <text>', "the page's heading (default: the model's name)"),
  ).action(run);
