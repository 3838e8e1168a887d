import { candidatesOf, findCandidate } from "@/lib/schedule/days/candidates";
import { planning, reviewEdits } from "@/lib/schedule/plan-trip";
import type { Steps } from "@/lib/steps";
import type { Brief } from "@/lib/trip/brief";
import { occasionOf } from "@/lib/trip/edits/occasions";
import { isAdded, isFixed, isHeld, isOuting, mayMeetAWish } from "@/lib/trip/items";
import { findByName } from "@/lib/trip/basics/names";
import { RefusedEdit } from "@/lib/trip/edits/refused-edit";
import type { Trip } from "@/lib/trip/trip";
import { add, addSaved, addSight } from "./items/add";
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
  const outings = items.filter(mayMeetAWish);
  let plan = planned;
  for (const wish of brief.mustSee ?? []) {
    const { name, date, start, saved } = wish;
    if (outings.some((item) => item.wish === name)) continue;
    yield;
    if (findCandidate(name, candidates) || findByName(name, outings, ({ title }) => [title])) continue;
    const found = isActivity(name, "only") ? undefined : findElsewhere(name, sojourns);
    try {
      if (!found && saved)
        plan = addSaved(plan, { op: "add", title: name, date, start, place: { name, ...saved } }, context);
      // Something to do needs no place on the map, and a name with a day gets its time kept, as in `add`.
      else if (!found && !brief.asWritten && (date || occasionOf(name) || isActivity(name, "only")))
        plan = add(plan, { op: "add", title: wish.at ? `${name} (${wish.at})` : name, date, start }, context);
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
  if (plan === planned) return plan.trip;
  const trip = yield* reviewEdits(planned, plan, context);
  return earlier || !trip.items.some(isAdded) ? trip : yield* planAround({ brief, trip }, context);
}

/** Nobody has seen a first plan yet, so its days are filled afresh around what was put in them, and lose no better sight. */
export function* planAround({ brief, trip }: Plan, context: ApplyContext): Steps<Trip> {
  const items = trip.items.filter((item) => !isOuting(item) || isHeld(item));
  // A day that was planned for another taste is filled again.
  const sojourns = trip.sojourns?.map(({ plannedFor = {}, ...sojourn }) => ({
    ...sojourn,
    plannedFor: Object.fromEntries(
      Object.entries(plannedFor).map(([date, day]) => [date, { ...day, taste: "" }]),
    ),
  }));
  const fresh = yield* planning(brief, { ...context, previous: { ...trip, items, sojourns } });
  const keepsAll = items
    .filter(isHeld)
    .every((own) =>
      fresh.items.some(({ id, start }) => id === own.id && (start === own.start || !isFixed(own))),
    );
  const [visits = 0, visitsBefore = 0] = [fresh, trip].map(
    (each) => each.items.filter(({ kind }) => kind === "visit").length,
  );
  return keepsAll && visits >= visitsBefore - 1 ? fresh : trip;
}
