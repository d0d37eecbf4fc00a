/** Works a value out once for each key. */
export function memoize<Value>(compute: (key: string) => Value): (key: string) => Value {
  const known = new Map<string, Value>();
  return (key) => {
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key) as Value;
  };
}

export function groupBy<Item>(items: Iterable<Item>, keyOf: (item: Item) => string): Item[][] {
  const groupOf = memoize((): Item[] => []);
  const groups = new Set<Item[]>();
  for (const item of items) {
    const group = groupOf(keyOf(item));
    group.push(item);
    groups.add(group);
  }
  return [...groups];
}
