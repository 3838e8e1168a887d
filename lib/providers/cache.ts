/** What providers remember between runs. Values are JSON. */
export type Cache = {
  get(key: string): Promise<unknown>;
  set(key: string, value: unknown, seconds: number): Promise<void>;
  /** Counts one use across all instances; false once `limit` uses fall in the window. */
  take(key: string, limit: number, seconds: number): Promise<boolean>;
};
