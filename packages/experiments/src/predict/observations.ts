import { DataError } from '@pnode/io';
import { readParameterTable } from '@pnode/io/node';
import { probe, quantityNamed, type Observation, type Quantity, type SurrogateInfo } from '@pnode/model';
import type { Values } from './session.js';

export interface ObservationTable {
  readonly observations: readonly Observation[];
  /** The columns that are named as the model's parameters, and so are no observations. */
  readonly ignored: readonly string[];
}

/** The names of the coordinates, x first. */
function coordinatesOf({ geometry }: SurrogateInfo): string[] {
  if (geometry?.kind === 'grid') return geometry.axes.map(({ name }) => name).reverse();
  return ['x', 'y', 'z'].slice(0, geometry?.dimension ?? 0);
}

/**
 * Reads measured values from a table with a column `t`. Any other column is a quantity by its name, or else a channel,
 * at the place that the row's coordinates give. `sigma` is the noise of a row, and `sigma(column)` that of one column.
 */
export async function readObservations(path: string, info: SurrogateInfo): Promise<ObservationTable> {
  const rows = await readParameterTable(path);
  const titles = Object.keys(rows[0].mu);
  const titled = (name: string): string | undefined =>
    titles.find((own) => own === name) ??
    titles.find(
      (own) => own.toLowerCase() === name.toLowerCase() && !info.channels.some((channel) => channel.name === own),
    );
  const [time, noise] = [titled('t') ?? titled('time'), titled('sigma')];
  if (time === undefined) throw new DataError(path, 'it has no column "t". Add the time of each observation.');
  const coordinates = coordinatesOf(info).map(titled);
  const isChannel = (title: string): boolean => info.channels.some(({ name }) => name === title);
  const ignored = titles.filter((title) => !isChannel(title) && info.parameters.some(({ name }) => name === title));
  const others = new Set([time, noise, ...coordinates, ...ignored]);
  const columns = titles.filter((title) => !others.has(title) && !/^(sigma|band|d)\(.*\)$/.test(title));

  const known = new Map<string, Quantity>();
  function quantityOf(title: string, cells: Values): Quantity {
    const isPlaced = isChannel(title) && info.shape.length > 1;
    if (isPlaced && (coordinates.length === 0 || coordinates.includes(undefined))) {
      const remedy =
        coordinates.length > 0
          ? `Add the columns ${coordinatesOf(info).join(', ')}`
          : `Name it with an index, as ${title}#0`;
      throw new RangeError(`nothing says where it was measured. ${remedy}.`);
    }
    const at = isPlaced ? coordinates.map((name) => cells[name!]) : undefined;
    const key = JSON.stringify([title, at]);
    if (!known.has(key)) known.set(key, at ? probe(info, { channel: title, at }) : quantityNamed(info, title));
    return known.get(key)!;
  }

  const observations = rows.flatMap(({ line, mu: cells }) =>
    columns.map((title) => {
      try {
        const sigma =
          cells[`sigma(${title})`] ?? (noise === undefined || ignored.includes(noise) ? undefined : cells[noise]);
        return { quantity: quantityOf(title, cells), t: cells[time], value: cells[title], sigma };
      } catch (cause) {
        throw new DataError(path, `line ${line}, column "${title}": ${(cause as Error).message}`, { cause });
      }
    }),
  );
  return { observations, ignored };
}
