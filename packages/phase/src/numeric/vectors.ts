export type Vector = readonly number[];

export function dot(a: Vector, b: Vector): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}

export const norm = (a: Vector): number => Math.sqrt(dot(a, a));

/** a + factor·b */
export const addScaled = (a: Vector, factor: number, b: Vector): number[] => a.map((value, i) => value + factor * b[i]);

export const distance = (a: Vector, b: Vector): number => norm(addScaled(a, -1, b));

export const times = (factor: number, a: Vector): number[] => a.map((value) => factor * value);

export const unit = (a: Vector): number[] => times(1 / norm(a), a);

/** The unit vector along one axis. */
export const axis = (size: number, index: number): number[] => Array.from({ length: size }, (_, i) => +(i === index));

export const mean = (a: Vector): number => a.reduce((sum, value) => sum + value, 0) / a.length;

/** The sample standard deviation. */
export function deviation(a: Vector): number {
  const centre = mean(a);
  return a.length < 2 ? 0 : norm(a.map((value) => value - centre)) / Math.sqrt(a.length - 1);
}

export const column = (rows: readonly Vector[], index: number): number[] => rows.map((row) => row[index]);

export const transpose = (rows: readonly Vector[]): number[][] => rows[0].map((_, i) => column(rows, i));

export const columnMeans = (rows: readonly Vector[]): number[] => transpose(rows).map(mean);
