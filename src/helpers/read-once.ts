// No document can change while a synchronous function runs. So inside one, a look-up need be made only once.

const memories: { clear: () => void }[] = [];
let depth = 0;

/** Runs something that writes nothing and never waits, such as building a template's context. */
export function readOnce<T>(work: () => T): T {
  depth += 1;
  try {
    return work();
  } finally {
    depth -= 1;
    if (depth === 0) for (const memory of memories) memory.clear();
  }
}

/** A look-up whose answers are kept until the end of `readOnce`, and shared, so they must not be changed. */
export function remembered<Key, Value>(lookUp: (key: Key) => Value): (key: Key) => Value {
  const memory = new Map<Key, { value: Value }>();
  memories.push(memory);
  return (key) => {
    if (depth === 0) return lookUp(key);
    const known = memory.get(key) ?? { value: lookUp(key) };
    memory.set(key, known);
    return known.value;
  };
}
