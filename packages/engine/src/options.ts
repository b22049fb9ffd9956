/** Throws if `options` has a key that is not `known`, so that a misspelt option never passes unnoticed. */
export function checkOptions<T extends object>(caller: string, options: T, known: readonly (keyof T & string)[]): void {
  const unknown = Object.keys(options).find((key) => !(known as readonly string[]).includes(key));
  if (unknown !== undefined) {
    throw new TypeError(`${caller}: there is no option "${unknown}". The options are ${known.join(', ')}.`);
  }
}
