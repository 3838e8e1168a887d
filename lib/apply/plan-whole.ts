import { candidatesOf, findCandidate } from "@/lib/schedule/days/candidates";
import { planning, reviewEdits } from "@/lib/schedule/plan-trip";
import type { Steps } from "@/lib/steps";
import type { Brief } from "@/lib/trip/brief";
import { isOuting } from "@/lib/trip/items";
import { findByName } from "@/lib/trip/basics/names";
import { RefusedEdit } from "@/lib/trip/edits/refused-edit";
import type { Trip } from "@/lib/trip/trip";
import { addSaved, addSight } from "./items/add";
import { outingTo, withTownsRepriced } from "./items/day-trip";
import { isActivity } from "./locate/activities";
import { findElsewhere } from "./locate/elsewhere";
import type { ApplyContext, Plan } from "./plan";

/** The scheduler's trip, with the must-sees that lie beyond its stops' own sights, such as a town nearby. */
export function* planWhole(brief: Brief, context: ApplyContext, earlier?: Trip): Steps<Trip> {
  const previous = earlier && withTownsRepriced({ brief, trip: earlier }, context);
  const planned: Plan = { brief, trip: yield* planning(brief, { ...context, previous }) };
  const { items, sojourns = [], problems } = planned.trip;
  if (!problems.some(({ rule }) => rule === "must-see")) return planned.trip;

  const candidates = candidatesOf(brief, sojourns, context.live);
  const outings = items.filter((item) => (isOuting(item) || item.onTheWay) && !item.meal);
  let plan = planned;
  for (const wish of brief.mustSee ?? []) {
    const { name, date, start, saved } = wish;
    if (outings.some((item) => item.wish === name)) continue;
    yield;
    if (
      isActivity(name, "only") ||
      findCandidate(name, candidates) ||
      findByName(name, outings, ({ title }) => [title])
    )
      continue;
    const found = findElsewhere(name, sojourns);
    try {
      if (!found && saved)
        plan = addSaved(plan, { op: "add", title: name, date, start, place: { name, ...saved } }, context);
      if (!found) continue;
      const outing = outingTo(found, plan, date, context);
      const draft = { ...outing.draft, wish: name };
      plan = {
        brief,
        trip: addSight(plan, { op: "add", title: name, date, start }, { ...outing, draft, wish }, [], context)
          .trip,
      };
    } catch (error) {
      // One that is out of reach stays among the trip's problems.
      if (!(error instanceof RefusedEdit)) throw error;
    }
  }
  return plan === planned ? plan.trip : yield* reviewEdits(planned, plan, context);
}
