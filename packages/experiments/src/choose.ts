/** The entry of `choices` that a user named. `kind` says what they are, as in "recipe". */
export function choose<T>(kind: string, choices: Readonly<Record<string, T>>, name: string): T {
  if (Object.hasOwn(choices, name)) return choices[name];
  throw new RangeError(`There is no ${kind} "${name}". Choose from ${Object.keys(choices).join(', ')}.`);
}
