/** A value as a message shows it, so that the string "4" is told from the number. */
export function show(value: unknown): string {
  if (typeof value === 'function') return 'a function';
  return typeof value === 'number' || value === undefined ? String(value) : JSON.stringify(value);
}

function checker(holds: (value: unknown) => boolean, expected: string) {
  return (caller: string, name: string, value: unknown): void => {
    if (!holds(value)) throw new RangeError(`${caller}: ${name} is ${show(value)}; expected ${expected}.`);
  };
}

export const checkFinite = checker(Number.isFinite, 'a finite number');
export const checkPositive = checker((value) => Number.isFinite(value) && Number(value) > 0, 'a positive number');
export const checkCount = checker((value) => Number.isSafeInteger(value) && Number(value) > 0, 'a whole number from 1');
export const checkFunction = checker((value) => typeof value === 'function', 'a function');
export const checkObject = checker((value) => typeof value === 'object' && value !== null, 'an object');
export const checkRange = checker(
  (value) => Array.isArray(value) && value.length === 2 && value.every(Number.isFinite) && value[0] <= value[1],
  '[low, high]',
);
