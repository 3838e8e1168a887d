import { log } from "@/lib/log";
import { checkHost } from "./origin";
import { Refusal } from "./refusal";

type Method = "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
export type Handler<Params> = (request: Request, params: Params) => Response | Promise<Response>;
export type Handlers<Params> = Partial<Record<Method, Handler<Params>>>;
export type RouteHandler<Params> = (
  request: Request,
  context: { params: Promise<Params> },
) => Promise<Response>;

export const noContent = (headers?: HeadersInit) => new Response(null, { status: 204, headers });

/** What a caller may be told of an error. One that nobody foresaw is logged, unless its request was given up. */
export function refusalFor(error: unknown, request?: Request): Refusal {
  if (error instanceof Refusal) return error;
  if (error instanceof Error && error.name === "DatabaseUnavailable")
    return new Refusal("database_unavailable", error.message, { retryAfter: 2 });
  if (!request?.signal.aborted) log.error({ error, method: request?.method }, "request failed");
  return new Refusal("internal", "Something went wrong on the server. Please try again.");
}

/** Whatever `respond` throws becomes a JSON refusal. */
export async function answer(
  request: Request,
  respond: () => Response | Promise<Response>,
): Promise<Response> {
  try {
    checkHost(request.headers);
    return await respond();
  } catch (error) {
    return refusalFor(error, request).toResponse();
  }
}

/** A route that needs no visitor. Export every method of it: Next refuses a missing one with an empty body. */
export function publicRoute<Params>(handlers: Handlers<Params>) {
  const allow = Object.keys(handlers)
    .flatMap((method) => (method === "GET" ? ["GET", "HEAD"] : method))
    .join(", ");
  const refuse = (request: Request) => {
    const message = `This route does not take ${request.method}. It takes ${allow}.`;
    const response = new Refusal("method_not_allowed", message).toResponse();
    response.headers.set("Allow", allow);
    return response;
  };
  const route =
    (handle: Handler<Params> = refuse): RouteHandler<Params> =>
    (request, { params }) =>
      answer(request, async () => handle(request, await params));
  return {
    GET: route(handlers.GET),
    POST: route(handlers.POST),
    PUT: route(handlers.PUT),
    PATCH: route(handlers.PATCH),
    DELETE: route(handlers.DELETE),
    OPTIONS: route(() => noContent({ Allow: allow })),
  };
}
