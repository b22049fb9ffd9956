import { storeCell, type CellValue } from '../cell-value.js';

/** Makes ½·(f(left) + f(right)) for a system. Each result is written over the last. */
export function meanFlux<State extends ArrayLike<number>>(
  flux: (w: State) => CellValue,
): (left: State, right: State) => number[] {
  let sides = new Float64Array(0);
  let mean: number[] = [];
  return (left, right) => {
    const channels = left.length;
    if (mean.length !== channels) {
      sides = new Float64Array(2 * channels);
      mean = Array.from(left, () => NaN);
    }
    storeCell('conservationLaw: flux', flux(left), sides, 0, channels);
    storeCell('conservationLaw: flux', flux(right), sides, 1, channels);
    for (let c = 0; c < channels; c++) mean[c] = (sides[c] + sides[channels + c]) / 2;
    return mean;
  };
}
