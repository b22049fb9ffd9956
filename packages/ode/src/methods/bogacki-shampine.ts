import type { Tableau } from '@pnode/engine';

/** Bogacki and Shampine's 3(2) pair (1989). Three evaluations a step; suits loose tolerances. */
export const bogackiShampine: Tableau = {
  name: 'bogackiShampine',
  order: 3,
  c: [0, 1 / 2, 3 / 4, 1],
  a: [[], [1 / 2], [0, 3 / 4], [2 / 9, 1 / 3, 4 / 9]],
  b: [2 / 9, 1 / 3, 4 / 9, 0],
  error: { weights: [-5 / 72, 1 / 12, 1 / 9, -1 / 8], order: 2 },
};
