import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { DataError, quoteAll } from '../error.js';
import { fold } from '../set.js';

/**
 * Makes a function that finds a path as Windows and macOS would, whatever its letter case and form of accents, so that
 * a folder made there reads the same on Linux. An exact match wins. Each folder is listed at most once.
 */
export function locator(): (path: string) => string | undefined {
  const listings = new Map<string, Map<string, string[]>>();

  const locate = (path: string): string | undefined => {
    if (existsSync(path)) return path;
    const folder = dirname(path) === path ? undefined : locate(dirname(path));
    if (folder === undefined || !statSync(folder).isDirectory()) return undefined;
    const listing = listings.get(folder) ?? list(folder);
    listings.set(folder, listing);
    const matches = listing.get(fold(basename(path))) ?? [];
    if (matches.includes(basename(path))) return join(folder, basename(path));
    if (matches.length > 1) throw new DataError(path, `this could be any of ${quoteAll(matches)}. Rename all but one.`);
    return matches.length === 1 ? join(folder, matches[0]) : undefined;
  };
  return locate;
}

function list(folder: string): Map<string, string[]> {
  const listing = new Map<string, string[]>();
  for (const entry of readdirSync(folder)) listing.set(fold(entry), [...(listing.get(fold(entry)) ?? []), entry]);
  return listing;
}
