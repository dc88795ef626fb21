/** The map's value for a key, made on first use. */
export function entry<K, V>(map: Map<K, V>, key: K, make: () => NoInfer<V>): V {
  let value = map.get(key);
  if (value === undefined) {
    value = make();
    map.set(key, value);
  }
  return value;
}

/** Like `Map.groupBy`, which Node 20 lacks. */
export function groupBy<K, V>(items: Iterable<V>, keyOf: (item: V) => K): Map<K, V[]> {
  const groups = new Map<K, V[]>();
  for (const item of items) entry(groups, keyOf(item), () => []).push(item);
  return groups;
}

export function sum<T>(items: readonly T[], amount: (item: T) => number): number {
  return items.reduce((total, item) => total + amount(item), 0);
}

/** The largest amount, or `floor` if none is larger. */
export function largest<T>(items: readonly T[], amount: (item: T) => number, floor = 0): number {
  return items.reduce((most, item) => Math.max(most, amount(item)), floor);
}

export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}
