/** Puts off loading until first use, so that importing the atlas costs nothing. */
export function once<T extends object>(load: () => T): () => T {
  let value: T | undefined;
  return () => (value ??= load());
}
