import { locateNames } from "@/lib/agent/locate-names";
import type { ProviderContext } from "@/lib/providers/provider";
import { liveDataOf } from "@/lib/transcript/live-data";
import { type EditOperation, isOperation } from "@/lib/trip/group/edit-operations";
import type { ThreadHistory } from "./thread-history";

export { suggestVenues } from "@/lib/agent/locate-names";

/** A direct edit's operations, with positions for the names that only the street map knows. */
export async function locateEdit(
  { state, transcript }: ThreadHistory,
  operations: EditOperation[],
  providers: ProviderContext,
): Promise<EditOperation[]> {
  const changes = operations.filter(isOperation).filter((operation) => operation.op !== "undo");
  if (changes.length < operations.length) return operations;
  return locateNames(state, changes, { live: liveDataOf(transcript) }, providers);
}
