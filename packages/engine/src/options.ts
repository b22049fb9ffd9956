/** Throws if `options` has a key that is not `known`, so that a misspelt option never passes unnoticed. */
export function checkOptions<T extends object>(caller: string, options: T, known: readonly (keyof T & string)[]): void {
  const unknown = Object.keys(options).find((key) => !(known as readonly string[]).includes(key));
  if (unknown !== undefined) {
    throw new TypeError(`${caller}: there is no option "${unknown}". The options are ${known.join(', ')}.`);
  }
}

/** Throws unless `value` is a whole number in a range. By default that is the counts which float32 holds exactly. */
export function checkWhole(caller: string, name: string, value: number, least = 1, most = 2 ** 24 - 1): void {
  if (Number.isInteger(value) && value >= least && value <= most) return;
  throw new RangeError(`${caller}: ${name} is ${value}; expected a whole number from ${least} to ${most}.`);
}
