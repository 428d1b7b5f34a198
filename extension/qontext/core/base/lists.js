// Small tools for arrays and maps.

/**
 * A function of one argument, which keeps its results until there are `most` of them.
 * @template K, V
 * @param {(key: K) => V} compute It never gives undefined.
 * @returns {(key: K) => V}
 */
export function remembered(compute, most = 30_000) {
  /** @type {Map<K, V>} */
  const known = new Map();
  return (key) => {
    let value = known.get(key);
    if (value === undefined) {
      if (known.size >= most) known.clear();
      known.set(key, (value = compute(key)));
    }
    return value;
  };
}

/**
 * A value that is worked out on first use.
 * @template V
 * @param {() => V} compute
 * @returns {() => V}
 */
export function lazy(compute) {
  /** @type {V | undefined} */
  let value;
  return () => (value ??= compute());
}

/**
 * The value of a key that must be there.
 * @template K, V
 * @param {ReadonlyMap<K, V>} map
 * @param {K} key
 */
export function lookup(map, key) {
  const value = map.get(key);
  if (value === undefined) throw new Error(`no entry for ${key}`);
  return value;
}

/**
 * Add to the list that a map holds for a key.
 * @template K, V
 * @param {Map<K, V[]>} map
 * @param {K} key
 * @param {V} item
 */
export function append(map, key, item) {
  const list = map.get(key);
  if (list) list.push(item);
  else map.set(key, [item]);
}

/**
 * Like `list.push(...items)`, for any number of items.
 * @template T
 * @param {T[]} list
 * @param {Iterable<T>} items
 */
export function extend(list, items) {
  for (const item of items) list.push(item);
}

/**
 * An item counted from the start or, if the index is negative, from the end.
 * @template T
 * @param {readonly T[]} list
 * @param {number} index
 */
export const nth = (list, index) => list[index < 0 ? list.length + index : index];

/**
 * @template T
 * @param {Iterable<T>} items
 */
export const unique = (items) => [...new Set(items)];

/**
 * @template T
 * @param {readonly T[]} these
 * @param {readonly T[]} those
 */
export const same = (these, those) => these.length === those.length && these.every((item, i) => item === those[i]);

/**
 * @template T
 * @param {ReadonlySet<T>} set
 * @param {readonly T[]} items
 */
export function hasAny(set, items) {
  for (const item of items) if (set.has(item)) return true;
  return false;
}

/**
 * @template T
 * @param {ReadonlySet<T>} set
 * @param {readonly T[]} items
 */
export const hasAll = (set, items) => items.every((item) => set.has(item));

/**
 * @template T
 * @param {readonly T[]} items
 * @param {T} wanted
 */
export const occurrences = (items, wanted) => items.reduce((found, item) => found + Number(item === wanted), 0);

/**
 * The first index from `start` on whose item passes a test, or the list's length.
 * @template T
 * @param {readonly T[]} items
 * @param {number} start
 * @param {(item: T) => boolean} test
 */
export function indexFrom(items, start, test) {
  for (let i = start; i < items.length; i++) if (test(items[i])) return i;
  return items.length;
}

/**
 * A copy in the rising order of a key. Equal items keep their order.
 * @template T
 * @param {Iterable<T>} items
 * @param {(item: T) => number} key
 */
export function sortedBy(items, key) {
  const keyed = Array.from(items, (item) => ({ item, rank: key(item) }));
  return keyed.sort((a, b) => (a.rank < b.rank ? -1 : a.rank > b.rank ? 1 : 0)).map(({ item }) => item);
}

/**
 * The first index from `start` on whose number is not below `wanted`.
 * @param {readonly number[]} rising
 * @param {number} wanted
 */
export function bisect(rising, wanted, start = 0) {
  let low = start,
    high = rising.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (rising[middle] < wanted) low = middle + 1;
    else high = middle;
  }
  return low;
}
