import type { Command } from 'commander';
import type { CommonFlags } from '../options.js';
import { printResult, table } from '../print.js';

async function run({ json }: CommonFlags): Promise<void> {
  const { listDevices } = await import('@pnode/experiments/devices');
  const result = await listDevices();
  printResult(json, result, () => [
    ...table(
      result.devices.map(({ name, available, description }) => [name, available ? 'ready' : 'missing', description]),
    ),
    '',
    `auto takes ${result.auto} to fit, and wasm to predict.`,
  ]);
}

export const addDevices = (program: Command): Command =>
  program.command('devices').description('list the devices, and what the missing ones need').action(run);
