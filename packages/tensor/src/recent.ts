/** A map that holds only the `limit` entries that were used last. `onDrop` is given each value that leaves it. */
export class Recent<Value> {
  private readonly entries = new Map<string, Value>();

  constructor(
    private readonly limit: number,
    private readonly onDrop: (value: Value) => void = () => {},
  ) {}

  /** The value for `key`, made by `make` if there is none. */
  obtain(key: string, make: () => Value): Value {
    const value = this.entries.get(key) ?? make();
    this.entries.delete(key);
    this.entries.set(key, value);
    this.shrinkTo(this.limit);
    return value;
  }

  clear(): void {
    this.shrinkTo(0);
  }

  private shrinkTo(size: number): void {
    for (const [key, value] of this.entries) {
      if (this.entries.size <= size) return;
      this.entries.delete(key);
      this.onDrop(value);
    }
  }
}
