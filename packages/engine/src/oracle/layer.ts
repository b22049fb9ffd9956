/**
 * Makes the step that multiplies the values at the addresses `from` by a constant matrix, and writes the `count` results
 * from the address `to` on. It skips values that are zero, as half of those after a ReLU are. Even and odd terms have
 * their own sums, as in any other product of `compileFloat64`, so the digits are the same.
 */
export function layerStep(
  from: Int32Array,
  weightAt: (term: number, result: number) => number,
  to: number,
  count: number,
): (memory: Float64Array) => void {
  const width = 4 * Math.ceil(count / 4);
  const weights = new Float64Array(from.length * width);
  for (let k = 0; k < from.length; k++) for (let i = 0; i < count; i++) weights[k * width + i] = weightAt(k, i);
  const [values, rows, sums] = [new Float64Array(from.length), new Int32Array(from.length), new Float64Array(width)];
  return (m) => {
    for (let parity = 0; parity < 2; parity++) {
      let live = 0;
      for (let k = parity; k < from.length; k += 2) {
        values[live] = m[from[k]];
        rows[live] = k * width;
        if (values[live] !== 0) live++;
      }
      // Four results at once share the loads of each value.
      for (let i = 0; i < width; i += 4) {
        let a = 0;
        let b = 0;
        let c = 0;
        let d = 0;
        for (let j = 0; j < live; j++) {
          const value = values[j];
          const at = rows[j] + i;
          a += value * weights[at];
          b += value * weights[at + 1];
          c += value * weights[at + 2];
          d += value * weights[at + 3];
        }
        sums[i] = a;
        sums[i + 1] = b;
        sums[i + 2] = c;
        sums[i + 3] = d;
      }
      for (let i = 0; i < count; i++) m[to + i] = parity === 0 ? sums[i] : m[to + i] + sums[i];
    }
  };
}
