/** What providers remember between runs. Values are JSON. */
export type Cache = {
  get(key: string): Promise<unknown>;
  set(key: string, value: unknown, seconds: number): Promise<void>;
  /** Counts `uses` across all instances; false if that would put more than `limit` in the window. */
  take(key: string, limit: number, seconds: number, uses?: number): Promise<boolean>;
};
