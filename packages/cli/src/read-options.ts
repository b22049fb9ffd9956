import type { ReadOptions } from '@pnode/experiments/inspect';
import { InvalidArgumentError, type Command } from 'commander';
import { toNumber, wholeNumber } from './options.js';

export const parseNames = (text: string): string[] =>
  text
    .split(',')
    .map((name) => name.trim())
    .filter(Boolean);

function parseSpacing(text: string): number {
  const value = toNumber(text);
  if (value > 0 && value < Infinity) return value;
  throw new InvalidArgumentError('Give a positive number.');
}

/** Adds the options that say what to take from data files, as a group of their own. */
export const withReadOptions = (command: Command): Command =>
  command
    .optionsGroup('Reading (each is inferred by default; pnode inspect shows how):')
    .option('--variable, --columns <a,b>', 'the arrays or columns that hold the state', parseNames)
    .option('--time <name>', 'the array or column of times, or a file that holds them')
    .option('--dt <spacing>', 'the time between snapshots, if there are no times (default: 1)', parseSpacing)
    .option('--time-axis <axis>', "an array's axis of time, from 0", wholeNumber(0, 4))
    .option('--axes <letters>', "all of an array's axes, such as xyt: t, x, y, z, n for nodes, c for channels")
    .option('--points <name>', "the array of a mesh's coordinates, a file that holds them, or none");

/** The options that `withReadOptions` added, from among a command's flags. */
export const readOptionsOf = ({ columns, time, dt, timeAxis, axes, points }: ReadOptions): ReadOptions => ({
  columns,
  time,
  dt,
  timeAxis,
  axes,
  points,
});
