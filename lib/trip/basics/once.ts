/** Puts off dear work until its first use, so that importing its module costs nothing. */
export function once<T extends object>(load: () => T): () => T {
  let value: T | undefined;
  return () => (value ??= load());
}
