import { log } from "@/lib/log";

/** A failure whose message is fit for the traveller. Any other error is a fault of ours, and stays in the log. */
export class Failure extends Error {
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}

export function asFailure(error: unknown): Failure {
  if (error instanceof Failure) return error;
  log.error({ error }, "planning failed");
  return new Failure(
    "internal",
    "Something went wrong in Tripwright while planning. The server's log has the details.",
  );
}
