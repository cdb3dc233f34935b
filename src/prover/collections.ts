/** Adds an item to a set. False if it was there already. */
export function isNew<Item>(seen: Set<Item>, item: Item): boolean {
  return seen.size < seen.add(item).size;
}

/** What a map has under a key, which is made the first time that it is asked for. */
export function getOrMake<Key, Item>(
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

/** The least count above `low`, and up to `high`, that a test holds for. It must hold for `high`. */
export function firstThat(low: number, high: number, test: (count: number) => boolean): number {
  let [fails, holds] = [low, high];
  while (holds - fails > 1) {
    const middle = (fails + holds) >> 1;
    if (test(middle)) holds = middle;
    else fails = middle;
  }
  return holds;
}

/** Few of some items that pass a test together, the earlier the better. All of them together must pass it. */
export function fewestThat<Item>(items: readonly Item[], test: (some: readonly Item[]) => boolean): Item[] {
  const found: Item[] = [];
  for (let rest = items; rest.length > 0 && !test(found); ) {
    const count = firstThat(0, rest.length, (length) => test([...found, ...rest.slice(0, length)]));
    found.push(rest[count - 1] as Item);
    rest = rest.slice(0, count - 1);
  }
  return found;
}
