const STATUSES = {
  invalid_request: 400,
  refused_passkey: 400,
  unauthenticated: 401,
  access_code: 403,
  owner_only: 403,
  foreign_origin: 403,
  foreign_host: 403,
  not_found: 404,
  method_not_allowed: 405,
  run_live: 409,
  stale_revision: 409,
  edit_conflict: 409,
  thread_exists: 409,
  trip_full: 409,
  too_large: 413,
  over_quota: 413,
  refused_edit: 422,
  refused_key: 422,
  unreadable_file: 422,
  rate_limited: 429,
  internal: 500,
  database_unavailable: 503,
} as const;

type Details = { runId?: string; revision?: number; retryAfter?: number };

/** Every answer that is not a success. The message is for the caller. */
export class Refusal extends Error {
  constructor(
    readonly code: keyof typeof STATUSES,
    message: string,
    readonly details: Details = {},
  ) {
    super(message);
  }

  toResponse(): Response {
    const { code, message, details } = this;
    const headers = new Headers();
    if (details.retryAfter) headers.set("Retry-After", String(details.retryAfter));
    if (code === "unauthenticated") headers.set("WWW-Authenticate", "Bearer");
    return Response.json(
      { error: { code, message, ...details }, ...details },
      { status: STATUSES[code], headers },
    );
  }
}

export const noSuchRoute = () => new Refusal("not_found", "There is no such route.");
