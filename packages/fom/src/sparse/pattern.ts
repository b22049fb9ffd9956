/** Where a square matrix may be non-zero. Row i's entries are `starts[i]` to `starts[i + 1] − 1`, by rising column. */
export interface Pattern {
  readonly size: number;
  readonly starts: Int32Array;
  readonly columns: Int32Array;
  /** Each row's entry on the diagonal, which is always present. */
  readonly diagonals: Int32Array;
}

export function patternOf(size: number, stencil: (row: number) => readonly number[]): Pattern {
  const starts = new Int32Array(size + 1);
  const diagonals = new Int32Array(size);
  const columns: number[] = [];
  for (let row = 0; row < size; row++) {
    let last = NaN;
    for (const column of [row, ...stencil(row)].sort((a, b) => a - b)) {
      if (!(Number.isInteger(column) && column >= 0 && column < size)) {
        throw new RangeError(`stencil(${row}) holds ${column}; expected components from 0 to ${size - 1}.`);
      }
      if (column === last) continue;
      if (column === row) diagonals[row] = columns.length;
      columns.push(column);
      last = column;
    }
    starts[row + 1] = columns.length;
  }
  return { size, starts, columns: Int32Array.from(columns), diagonals };
}

/** Greedily gives each column a colour that no other in any of its rows has, so that one difference serves a colour. */
export function colour({ size, starts, columns }: Pattern): Int32Array {
  const rowsOf = Array.from({ length: size }, (): number[] => []);
  for (let row = 0; row < size; row++) {
    for (let entry = starts[row]; entry < starts[row + 1]; entry++) rowsOf[columns[entry]].push(row);
  }
  const colours = new Int32Array(size);
  const lastRuledOutFor = new Int32Array(size + 1).fill(-1);
  for (let column = 0; column < size; column++) {
    for (const row of rowsOf[column]) {
      for (let entry = starts[row]; columns[entry] < column; entry++) lastRuledOutFor[colours[columns[entry]]] = column;
    }
    while (lastRuledOutFor[colours[column]] === column) colours[column]++;
  }
  return colours;
}
