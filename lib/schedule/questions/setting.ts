import type { BriefChanges } from "@/lib/trip/brief";
import type { Choice } from "@/lib/trip/dialogue/question";

/** A choice that sets fields of the brief. */
export const setting = (label: string, changes: BriefChanges): Choice => ({
  label,
  operations: [{ op: "update_brief", changes }],
});
