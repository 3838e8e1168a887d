export function messageOf(error: unknown): string {
  // A refused connection to a name with two addresses has no message of its own.
  if (error instanceof AggregateError) return messageOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}
