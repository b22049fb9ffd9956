import { PhaseError } from './error.js';

export type Range = readonly [number, number];

export function refuse(caller: string, name: string, received: unknown, expected: string): never {
  const shown =
    typeof received === 'number'
      ? received
      : Array.isArray(received)
        ? `[${received.join(', ')}]`
        : JSON.stringify(received);
  throw new PhaseError('invalid', caller, `${name} is ${shown}; expected ${expected}.`);
}

export function finite(caller: string, name: string, value: number): number {
  return Number.isFinite(value) ? value : refuse(caller, name, value, 'a finite number');
}

export function positive(caller: string, name: string, value: number): number {
  return Number.isFinite(value) && value > 0 ? value : refuse(caller, name, value, 'a positive number');
}

export function notNegative(caller: string, name: string, value: number): number {
  return Number.isFinite(value) && value >= 0 ? value : refuse(caller, name, value, 'a number from 0');
}

export function whole(caller: string, name: string, value: number, least = 1, most = 1e7): number {
  const fits = Number.isInteger(value) && value >= least && value <= most;
  return fits ? value : refuse(caller, name, value, `a whole number from ${least} to ${most}`);
}

export function rising(caller: string, name: string, range: Range): Range {
  const fits = Array.isArray(range) && range.length === 2 && range.every(Number.isFinite) && range[0] < range[1];
  return fits ? range : refuse(caller, name, range, 'two finite numbers, the lower first');
}
