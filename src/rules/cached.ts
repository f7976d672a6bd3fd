/** The value kept under a key, which is made the first time that it is wanted. */
export function cached<Key, Value>(
  known: { get(key: Key): Value | undefined; set(key: Key, value: Value): unknown },
  key: Key,
  make: () => Value,
): Value {
  const kept = known.get(key);
  if (kept !== undefined) return kept;
  const made = make();
  known.set(key, made);
  return made;
}

/** Keeps a value at an index, and gives it. It fills the gap, since an array with holes is slower to read. */
export function remember<Value>(known: (Value | undefined)[], index: number, value: Value): Value {
  while (known.length <= index) known.push(undefined);
  known[index] = value;
  return value;
}

const ids = new WeakMap<object, number>();
let numbered = 0;

/** A number that no other object has, to put in a key. */
export const idOf = (object: object): number => ids.get(object) ?? cached(ids, object, () => numbered++);

/** A cache that forgets everything once it is full. */
export class BoundedMap<Key, Value> extends Map<Key, Value> {
  constructor(private readonly most: number) {
    super();
  }

  override set(key: Key, value: Value): this {
    if (this.size >= this.most) this.clear();
    return super.set(key, value);
  }
}

const texts = new BoundedMap<string, number>(20_000);

/** A number that no other text has, to put in a key. One that has been forgotten gets a new number. */
export const idOfText = (text: string): number => cached(texts, text, () => numbered++);

/** Caches that share one limit. When they pass it, all of them are emptied. */
export class CacheBudget {
  /** Those that hold anything. */
  private caches: Map<unknown, unknown>[] = [];
  private spent = 0;

  constructor(private readonly most: number) {}

  /** Before an entry of some size goes into a cache. */
  spend(cache: Map<unknown, unknown>, size: number): void {
    this.spent += size;
    if (this.spent > this.most) {
      for (const each of this.caches) each.clear();
      this.caches = [];
      this.spent = size;
    }
    if (cache.size === 0) this.caches.push(cache);
  }
}
