/** A fraction as a percentage of two digits, for a sentence. */
export const showPercent = (fraction: number): string => `${Number((100 * fraction).toPrecision(2))}%`;
