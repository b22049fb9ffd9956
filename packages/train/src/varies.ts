import type { Ranged } from '@pnode/model';

/** Whether the data held more than one value of a quantity. */
export const varies = ({ range: [low, high] }: Ranged): boolean => low < high;
