/** A file that cannot be read or written as asked. The message starts with the file and is meant for its owner. */
export class DataError extends Error {
  override readonly name = 'DataError';
  readonly file: string;

  constructor(file: string, problem: string, options?: ErrorOptions) {
    super(`${file}: ${problem}`, options);
    this.file = file;
  }
}

/** Quotes text from a file for a message: on one line, cut short, and with no codes that a terminal would obey. */
export function quote(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text);
}

/** Quotes the first few of `names` for a message. */
export function quoteAll(names: readonly string[]): string {
  const shown = names.slice(0, 12).map(quote).join(', ');
  return names.length > 12 ? `${shown} and ${names.length - 12} more` : shown || 'nothing';
}

export const damaged = (file: string, cause?: unknown): DataError =>
  new DataError(file, 'the file is truncated or damaged. Copy or save it again.', { cause });

/** Runs a parser. Whatever it trips over that has no message of its own is damage to `file`. */
export function parsing<T>(file: string, work: () => T): T {
  try {
    return work();
  } catch (cause) {
    throw cause instanceof DataError ? cause : damaged(file, cause);
  }
}

/** How messages refer to one array of a file. */
export const arrayName = (file: string, key: string): string => `${file}, array ${quote(key)}`;
