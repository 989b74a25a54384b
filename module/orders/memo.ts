/**
 * Keeps one value for each key, and builds a new one only when what it is made from differs.
 * The rules and the canvas cache their work against these objects, so identity saves them work.
 */
export class Memo<Key extends object, Value> {
  readonly #kept = new WeakMap<Key, { from: readonly unknown[]; value: Value }>();

  get(key: Key, from: readonly unknown[], build: (earlier?: Value) => Value): Value {
    const kept = this.#kept.get(key);
    const same = kept?.from.length === from.length && from.every((it, at) => it === kept.from[at]);
    if (same) return kept.value;
    const value = build(kept?.value);
    this.#kept.set(key, { from, value });
    return value;
  }
}

const drawings = new Memo<object, void>();

/** Whether a drawing is made from something else than when this was last asked. */
export function isStale(drawing: object, from: readonly unknown[]): boolean {
  let stale = false;
  drawings.get(drawing, from, () => void (stale = true));
  return stale;
}
