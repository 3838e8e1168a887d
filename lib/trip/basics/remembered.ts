/** Keys may come from a request, as a locale does, so there is a limit to what is kept. */
const MOST_KEPT = 5000;

/** For what is dear to make and asked for again and again, such as an Intl format or the look-up of a word. */
export function remembered<Value>(make: (key: string) => Value): (key: string) => Value {
  const known = new Map<string, Value>();
  return (key) => {
    const kept = known.get(key);
    if (kept !== undefined) return kept;
    if (known.size >= MOST_KEPT) known.clear();
    const value = make(key);
    known.set(key, value);
    return value;
  };
}
