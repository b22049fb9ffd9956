/** `compute`, with its results kept in `store`: a `Map`, or a `WeakMap` if they should not outlive their keys. */
export function cached<K, V>(
  store: { has(key: K): boolean; get(key: K): V | undefined; set(key: K, value: V): unknown },
  compute: (key: K) => V,
): (key: K) => V {
  return (key) => {
    if (!store.has(key)) store.set(key, compute(key));
    return store.get(key) as V;
  };
}
