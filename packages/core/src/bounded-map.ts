/** A cache that forgets what has gone unused for longest. A hit on a recent entry is one lookup. */
export class BoundedMap<K, V> {
  private recent = new Map<K, V>();
  private older = new Map<K, V>();

  /** Holds between `capacity` and twice that many entries. */
  constructor(private readonly capacity: number) {}

  get(key: K): V | undefined {
    const recent = this.recent.get(key);
    if (recent !== undefined) return recent;
    const older = this.older.get(key);
    return older === undefined ? undefined : this.set(key, older);
  }

  set(key: K, value: V): V {
    if (this.recent.size >= this.capacity) {
      this.older = this.recent;
      this.recent = new Map();
    }
    this.recent.set(key, value);
    return value;
  }
}
