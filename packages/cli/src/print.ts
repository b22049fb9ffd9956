/** Text with the characters that a terminal would obey written as escapes. They are also valid inside JSON strings. */
const visible = (text: string): string =>
  text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, (own) => `\\u${own.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** One line on standard error. */
export function note(line: string): void {
  process.stderr.write(`${visible(line)}\n`);
}

/** A command's result on standard output: as JSON, or as the lines that `describe` gives. */
export function printResult(json: boolean | undefined, result: object, describe: () => readonly string[]): void {
  const lines = json ? [JSON.stringify(result)] : describe();
  process.stdout.write(lines.map((line) => `${visible(line)}\n`).join(''));
}

/** Rows in aligned columns. Those from `firstNumber` on are set to the right. */
export function table(rows: readonly (readonly string[])[], firstNumber = Infinity): string[] {
  const cells = rows.map((row) => row.map(visible));
  const widths = cells[0].map((_, column) => cells.reduce((width, row) => Math.max(width, row[column].length), 0));
  const pad = (cell: string, i: number): string =>
    i < firstNumber ? cell.padEnd(widths[i]) : cell.padStart(widths[i]);
  return cells.map((row) => row.map(pad).join('  ').trimEnd());
}

/** A relative error. A fit records the largest number there is for a run that its model diverges on. */
export const showError = (error: number): string => (error === Number.MAX_VALUE ? 'diverged' : error.toExponential(2));

export const showCount = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

export function showDuration(seconds: number): string {
  const whole = Math.round(seconds);
  if (whole < 100) return `${seconds.toFixed(whole < 10 ? 1 : 0)} s`;
  const minutes = Math.round(seconds / 60);
  return minutes < 100 ? `${minutes} min` : `${(seconds / 3600).toFixed(1)} h`;
}

export function showWritten(run: {
  file: string;
  shape: readonly number[];
  mu: Readonly<Record<string, number>>;
}): string {
  const values = Object.entries(run.mu).map(([name, value]) => `, ${name} = ${value}`);
  return `Saved ${run.file}: shape [${run.shape.join(', ')}]${values.join('')}`;
}
