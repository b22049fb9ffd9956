/** The largest input that is read or written. Anything larger is refused before memory is set aside for it. */
export const LIMITS = {
  /** Values in one array: 2 GB as float64. */
  arrayValues: 250_000_000,
  /** Bytes in an `.npz` file, and in one of its members once unpacked. Node reads no more in one piece. */
  archiveBytes: 2 ** 31 - 1,
  /** Bytes in a parameter table. */
  tableBytes: 16 * 2 ** 20,
  /** Lines in a parameter table. */
  tableLines: 100_000,
  /** Bytes and lines in a table of time series. */
  seriesBytes: 128 * 2 ** 20,
  seriesLines: 1_048_576,
} as const;
