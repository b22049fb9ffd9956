const NUMBER = /^[+\-−]?(\d+([.,]\d*)?|[.,]\d+)([eEdD][+\-−]?\d+)?$/;
/** Numbers such as 1,200 and 1.200, whose mark could as well group thousands. */
const MAYBE_GROUPED = /^[+\-−]?[1-9]\d{0,2}[.,]\d{3}$/;

/** Whether a cell is a decimal number, with a point or a comma, and an exponent as C or Fortran writes it. */
export function isNumber(cell: string): boolean {
  return NUMBER.test(cell);
}

/** The decimal marks that `cells` use beyond doubt. */
export function marksIn(cells: readonly string[]): string[] {
  const certain = cells.filter((cell) => isNumber(cell) && !MAYBE_GROUPED.test(cell));
  return ['.', ','].filter((mark) => certain.some((cell) => cell.includes(mark)));
}

/**
 * A cell's value, or what is wrong with it. The mark in 1,200 or 1.200 is decimal only if it is the one that the cells
 * around it use, `marks`. Where they use none, a point is decimal, as programs write it, and a comma is refused.
 */
export function readNumber(cell: string, marks: readonly string[]): number | { readonly problem: string } {
  if (!isNumber(cell)) {
    return { problem: 'is not a number. Write it like 1234.5 or 1.2e3, without units or grouping.' };
  }
  const plain = cell.replace(',', '.').replaceAll('−', '-').replace(/d/i, 'e');
  const markIsDecimal = marks.length <= 1 && cell.includes(marks[0] ?? '.');
  if (!markIsDecimal && MAYBE_GROUPED.test(cell)) {
    const whole = plain.replace('.', '');
    return { problem: `could mean ${plain} or ${whole}. Write ${cell}0 or ${whole}.` };
  }
  const value = Number(plain);
  return Number.isFinite(value) ? value : { problem: 'is too large for a float64.' };
}
