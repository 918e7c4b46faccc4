/** Keeps the last few things asked for, so that what is dear to make isn't made twice running. */
export class Recent<Value> {
  private readonly kept = new Map<string, Value>();

  constructor(private readonly capacity: number) {}

  get(key: string, make: () => Value): Value {
    const value = this.kept.get(key) ?? make();
    // A map keeps its keys in the order they were set, so the first is the stalest.
    this.kept.delete(key);
    this.kept.set(key, value);
    const [stalest = key] = this.kept.keys();
    if (this.kept.size > this.capacity) this.kept.delete(stalest);
    return value;
  }
}
