/** A refusal in words that can be shown. `status` is 0 when the server was not reached. */
export class ApiError extends Error {
  constructor(
    message: string,
    readonly status: number,
    readonly code: string,
  ) {
    super(message);
  }
}

export type ApiInit = RequestInit & { json?: unknown };

async function refusalOf(response: Response): Promise<ApiError> {
  const body: { error?: { code?: string; message?: string } } | null = await response
    .json()
    .catch(() => null);
  const { code = "unknown", message = `The server could not answer (${response.status}). Try again.` } =
    body?.error ?? {};
  return new ApiError(message, response.status, code);
}

/** `fetch` for our own routes, as whoever the browser is now. A refusal is thrown. */
export async function apiAsIs(path: string, { json, ...init }: ApiInit = {}): Promise<Response> {
  const headers = new Headers(init.headers);
  if (json !== undefined) headers.set("Content-Type", "application/json");
  const response = await fetch(path, {
    ...(json !== undefined && { method: "POST", body: JSON.stringify(json) }),
    ...init,
    headers,
  }).catch((error: unknown) => {
    if (init.signal?.aborted) throw error;
    throw new ApiError("Tripwright cannot be reached. Check your connection and try again.", 0, "offline");
  });
  if (!response.ok) throw await refusalOf(response);
  return response;
}

let knownStranger = false;

/** Marks the visitor as having no account, so that `api` creates a guest without first waiting for a 401. */
export const expectToJoin = () => void (knownStranger = true);

let joining: Promise<unknown> | undefined;

/** Concurrent calls share one request, which would otherwise each create a separate guest. */
export function becomeGuest(
  json: { accessCode?: string; recoveryKey?: string; invite?: string } = {},
): Promise<unknown> {
  knownStranger = false;
  return (joining ??= apiAsIs("/api/guests", { json }).finally(() => (joining = undefined)));
}

/** As `apiAsIs`, but a visitor becomes a guest when first needed. */
export async function api(path: string, init: ApiInit = {}): Promise<Response> {
  if (knownStranger || joining) await becomeGuest().catch(() => {});
  try {
    return await apiAsIs(path, init);
  } catch (error) {
    if (!(error instanceof ApiError && error.status === 401)) throw error;
    await becomeGuest();
    return apiAsIs(path, init);
  }
}

export async function apiJson<T>(path: string, init?: ApiInit): Promise<T> {
  return (await api(path, init)).json();
}

export const threadPath = (id: string, rest = "") => `/api/threads/${encodeURIComponent(id)}${rest}`;

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));
