/** Adds an item to a set. False if it was there already. */
export function isNew<Item>(seen: Set<Item>, item: Item): boolean {
  return seen.size < seen.add(item).size;
}

/** What a map has under a key, which is made the first time that it is asked for. */
export function kept<Key, Item>(
  map: { get(key: Key): Item | undefined; set(key: Key, item: Item): unknown },
  key: Key,
  make: () => Item,
): Item {
  let item = map.get(key);
  if (item === undefined) {
    item = make();
    map.set(key, item);
  }
  return item;
}
