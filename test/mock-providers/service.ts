export type MockRequest = {
  service: string;
  at: number;
  method: string;
  path: string;
  query: URLSearchParams;
  headers: Record<string, string | string[] | undefined>;
  body: string;
};
export type MockReply = { status?: number; headers?: Record<string, string>; body: unknown };

/** One provider's documented replies. */
export type MockService = {
  /** `earlier` holds the requests so far, and `today` is the mock's date. */
  answer(request: MockRequest, state: { today: string; earlier: MockRequest[] }): MockReply;
  empty(request: MockRequest): unknown;
  errorBody(message: string): unknown;
  /** It serves one request at a time, and answers 429 with more than this many in hand. */
  longestQueue?: number;
  /** How many more requests it allows this minute, given those so far. Below zero, it answers 429. */
  allowanceLeft?(requests: MockRequest[]): number;
};
