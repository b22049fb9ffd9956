import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Values } from '@pnode/fom';
import { decodeParameterTable, encodeParameterTable, type ParameterRow } from '@pnode/io';
import { readBytes, writeBytes } from '@pnode/io/node';
import { appendRows } from './append.js';

const TABLE = 'params.csv';

/** The path of a folder's table, in whatever letter case it has. */
export async function tableIn(folder: string): Promise<string> {
  const names = existsSync(join(folder, TABLE)) || !existsSync(folder) ? [] : await readdir(folder);
  return join(folder, names.find((name) => name.toLowerCase() === TABLE) ?? TABLE);
}

export const rowsIn = async (table: string): Promise<ParameterRow[]> =>
  existsSync(table) ? decodeParameterTable(await readBytes(table), table) : [];

/** The table as it is now, with more rows. */
export const extended = async (table: string, rows: readonly ParameterRow[]): Promise<Uint8Array> =>
  existsSync(table) ? appendRows(await readBytes(table), rows, table) : encodeParameterTable(rows, table);

/** A run's file is named by its round and its values, so a round that is done again finds its runs, and replaces none. */
export const fileFor = (round: number, values: Values): string =>
  `round-${round}-${createHash('sha256').update(JSON.stringify(values)).digest('hex').slice(0, 8)}.npz`;

/** The last round whose runs are in the table. The first design is round 0, and so are runs from elsewhere. */
export const lastRound = (rows: readonly ParameterRow[]): number =>
  rows.reduce((last, { file = '' }) => Math.max(last, Number(/^round-(\d+)-[\da-f]{8}\.npz$/.exec(file)?.[1] ?? 0)), 0);

const errorFile = (folder: string, round: number): string => join(folder, '.rounds', `${round}.txt`);

/** Keeps a round's error, which cannot be measured again once a model has been fitted to its runs. */
export const saveError = (folder: string, round: number, error: number): Promise<void> =>
  writeBytes(errorFile(folder, round), Buffer.from(`${error}\n`));

export async function savedError(folder: string, round: number): Promise<number | undefined> {
  const path = errorFile(folder, round);
  const error = existsSync(path) ? Number.parseFloat(new TextDecoder().decode(await readBytes(path))) : NaN;
  return error >= 0 ? error : undefined;
}
