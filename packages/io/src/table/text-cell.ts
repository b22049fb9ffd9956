/**
 * Text that a spreadsheet would run as a formula or turn into a number, date or boolean, or that would start a comment.
 * Apostrophes before it count too, so that taking one off always gives the original back.
 */
const NOT_TAKEN_AS_TEXT = /^'*([=+\-@#\s]|[\d.,:/][\d.,:/%e+-]*$|(true|false)$)/i;

/** Text as a CSV cell that a spreadsheet keeps as text, behind an apostrophe if need be. */
export function toTextCell(text: string): string {
  const guarded = NOT_TAKEN_AS_TEXT.test(text) ? `'${text}` : text;
  return /[",;\t\n]/.test(guarded) ? `"${guarded.replaceAll('"', '""')}"` : guarded;
}

/** Takes off the apostrophe that `toTextCell` adds. */
export function fromTextCell(cell: string): string {
  return cell.startsWith("'") && NOT_TAKEN_AS_TEXT.test(cell) ? cell.slice(1) : cell;
}
