import { log } from "@/lib/log";
import { checkHost } from "./origin";
import { Refusal } from "./refusal";

export type RouteHandler<Params> = (
  request: Request,
  context: { params: Promise<Params> },
) => Promise<Response>;

/** A route that needs no visitor. Whatever it throws becomes a JSON refusal. */
export function publicRoute<Params>(
  handle: (request: Request, params: Params) => Promise<Response>,
): RouteHandler<Params> {
  return async (request, context) => {
    try {
      checkHost(request.headers);
      return await handle(request, await context.params);
    } catch (error) {
      if (error instanceof Refusal) return error.toResponse();
      if (error instanceof Error && error.name === "DatabaseUnavailable") {
        return new Refusal("database_unavailable", error.message, { retryAfter: 2 }).toResponse();
      }
      if (!request.signal.aborted) log.error({ error, method: request.method }, "request failed");
      return new Refusal("internal", "Something went wrong on the server. Please try again.").toResponse();
    }
  };
}

export const noContent = (headers?: HeadersInit) => new Response(null, { status: 204, headers });
