import * as v from 'valibot';
import { ModelFileError } from './error.js';

/** JSON can spell an infinity, as 1e999. */
export const finite = v.pipe(v.number(), v.finite());
export const positive = v.pipe(finite, v.gtValue(0));

export const wholeFrom = (least: number, most = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

export const listOf = <Item>(item: v.GenericSchema<Item>, most: number, least = 0): v.GenericSchema<Item[]> =>
  v.pipe(v.array(item), v.minLength(least), v.maxLength(most));

/** Parses JSON that must fit `schema`. A failure says where in `what` it is. */
export function parseJson<Schema extends v.GenericSchema>(
  text: string,
  schema: Schema,
  what: string,
): v.InferOutput<Schema> {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw new ModelFileError(`its ${what} is not JSON`);
  }
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  throw new ModelFileError(`its ${what} has a missing or wrong value at "${v.getDotPath(result.issues[0]) ?? ''}"`);
}
