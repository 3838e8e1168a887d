import { z } from "zod";
import { toolCallsOf } from "@/lib/transcript/select";
import type { Turn } from "@/lib/transcript/transcript";
import { succeeded } from "../tool-calls/tool";

const outcomeSchema = z.object({
  /** False where the change is only proposed. */
  applied: z.boolean().default(true),
  undone: z.boolean().optional(),
  /** Why the part of it that edits the days could not be made. */
  refused: z.string().optional(),
  /** It changed the days by hand, beside anything that it changed in the brief. */
  editedItems: z.boolean().optional(),
});
export type EditOutcome = z.infer<typeof outcomeSchema>;

/** How the coordinator's changes of a turn came out, leaving out those that were refused. */
export function editsOf(turn: Turn): (EditOutcome & { tool: string })[] {
  return toolCallsOf(turn)
    .filter((call) => (call.name === "edit_trip" || call.name === "update_brief") && succeeded(call))
    .map(({ name, result = "{}" }) => ({ ...outcomeSchema.parse(JSON.parse(result)), tool: name }));
}
