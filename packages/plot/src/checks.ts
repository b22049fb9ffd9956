/** Throws if `options` has a key that is not `known`, so that a misspelt option never passes unnoticed. */
export function checkKeys<T extends object>(where: string, options: T, known: readonly (keyof T & string)[]): void {
  for (const key of Object.keys(options)) {
    if (!known.some((name) => name === key)) {
      throw new TypeError(`${where} has no option "${key}". Use one of ${known.join(', ')}.`);
    }
  }
}

export function checkLength(where: string, values: ArrayLike<unknown>, expected: number, reason: string): void {
  if (values.length !== expected) {
    throw new RangeError(`${where} has ${values.length} values, but needs ${expected}: ${reason}.`);
  }
}

export function checkBetween(where: string, value: number, least: number, most: number): void {
  if (!(value >= least && value <= most)) {
    throw new RangeError(`${where} is ${value}. Give a number from ${least} to ${most}.`);
  }
}
