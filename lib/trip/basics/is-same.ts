/** Whether two values would be stored alike: the order of keys and fields that are undefined do not count. */
export function isSame(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (typeof one !== "object" || typeof other !== "object" || !one || !other) return false;
  if (Array.isArray(one) !== Array.isArray(other)) return false;
  return Object.keys({ ...one, ...other }).every((key) =>
    isSame(Reflect.get(one, key), Reflect.get(other, key)),
  );
}

/** The entries of one list that another lacks. One that is there twice counts twice. */
export function missingFrom<Entry>(entries: readonly Entry[], others: readonly Entry[]): Entry[] {
  const unmatched = [...others];
  return entries.filter((entry) => {
    const at = unmatched.findIndex((other) => isSame(entry, other));
    return at < 0 || !unmatched.splice(at, 1);
  });
}
