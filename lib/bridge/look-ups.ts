import { locateNames } from "@/lib/agent/locate-names";
import type { ProviderContext } from "@/lib/providers/provider";
import { liveDataOf } from "@/lib/transcript/live-data";
import type { Operation } from "@/lib/trip/operations";
import type { ThreadHistory } from "./thread-history";

export { suggestVenues } from "@/lib/agent/locate-names";

/** A direct edit's operations, with positions for the names that only the street map knows. */
export async function locateEdit(
  { state, transcript }: ThreadHistory,
  operations: Operation[],
  providers: ProviderContext,
): Promise<Operation[]> {
  const changes = operations.filter((operation) => operation.op !== "undo");
  if (changes.length < operations.length) return operations;
  return locateNames(state, changes, { live: liveDataOf(transcript) }, providers);
}
