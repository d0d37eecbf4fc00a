const facts = new WeakMap<object, Map<unknown, unknown>>();

/** Works out a fact about a reading or an invocation once, however many commands of a long script ask. */
export function onceFor<Value>(owner: object, key: unknown, compute: () => Value): Value {
  const known = facts.get(owner) ?? new Map<unknown, unknown>();
  if (!known.has(key)) facts.set(owner, known.set(key, compute()));
  return known.get(key) as Value;
}
