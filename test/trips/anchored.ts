import { apply } from "@/lib/apply/apply";
import { withTrip } from "@/lib/apply/first-plan";
import { finish } from "@/lib/steps";
import type { Brief, BriefChanges } from "@/lib/trip/brief";
import type { Trip } from "@/lib/trip/trip";
import { context } from "./briefs";

/** A first trip as the form would make it, with what its wishes imply and its places located. */
export function plannedFrom(changes: BriefChanges): { brief: Brief; trip: Trip } {
  const { state } = apply({}, [{ op: "update_brief", changes }], context);
  const { brief, trip, question } = finish(withTrip(state, context));
  if (!brief || !trip) throw new Error(`Not planned: ${question?.text}`);
  return { brief, trip };
}
