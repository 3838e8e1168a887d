import {
  type Candidate,
  candidatesOf,
  findCandidate,
  insistedOn,
  isListedAt,
  sightsNamedBy,
} from "@/lib/schedule/days/candidates";
import { MODEL_SOURCE } from "@/lib/trip/advice";
import { changeBrief, listOrNull } from "@/lib/trip/brief-edits/change-brief";
import { editTrip } from "@/lib/trip/edits/edit";
import { type Add, describedBy } from "@/lib/trip/edits/described-by";
import { distanceKm } from "@/lib/trip/basics/geo";
import { isOuting } from "@/lib/trip/items";
import { slugOf } from "@/lib/trip/basics/names";
import { noted, notice } from "@/lib/trip/notices/notice";
import type { OperationOf } from "@/lib/trip/operations";
import { RefusedEdit } from "@/lib/trip/edits/refused-edit";
import { formatDate, localDate } from "@/lib/trip/basics/time";
import type { TripSojourn } from "@/lib/trip/trip";
import { MAP_SOURCE, type Venue } from "@/lib/trip/facts/venue";
import { listOf } from "@/lib/trip/wording/words";
import { givesWayTo } from "@/lib/schedule/days/repeats";
import { isActivity, readTitle } from "../locate/activities";
import { findElsewhere } from "../locate/elsewhere";
import type { ApplyContext, Plan } from "../plan";
import { outingTo } from "./day-trip";
import { placeSuitably } from "./place-suitably";

/** A traveller's own point farther than this from a sight of the same name is another place. */
const SAME_PLACE_KM = 2;
/** A model's point is believed only this near to a stop. */
const PLAUSIBLE_KM = 120;
const OPEN_HOURS = { from: "09:30", until: "18:30" };

const plausible = (place: Add["place"], { brief }: Plan) =>
  place && brief.stops.some((stop) => distanceKm(stop.place, place) <= PLAUSIBLE_KM) ? place : undefined;

const isThereOn = ({ arrive, leave }: TripSojourn, date = "") =>
  localDate(arrive) <= date && date <= localDate(leave);

/** The stops, that of the date first: many cities have an Old Town, and the one of that day is meant. */
export function stopsFor({ trip: { sojourns = [] } }: Plan, date = ""): TripSojourn[] {
  return sojourns.toSorted((a, b) => Number(isThereOn(b, date)) - Number(isThereOn(a, date)));
}

/** Whether `add` would have no trusted position for what the operation names. */
export function isUnlocated(
  plan: Plan,
  { title, kind, date, place }: Add,
  context: Pick<ApplyContext, "live" | "unconfirmed">,
): boolean {
  const { name, isDayTrip } = readTitle(title);
  if (kind === "other" || isDayTrip || (place && !context.unconfirmed)) return false;
  if (kind === "meal") return true;
  const stops = stopsFor(plan, date);
  const candidates = candidatesOf(plan.brief, stops, context.live);
  return !(findCandidate(title, candidates) ?? findCandidate(name, candidates) ?? findElsewhere(name, stops));
}

/** Looks for what a title names among the stops' own sights, then in the rest of the guide and the atlas. */
export function add(plan: Plan, operation: Add, context: ApplyContext): Plan {
  const { title, kind, date } = operation;
  const own = context.unconfirmed ? undefined : operation.place;
  if (operation.venue) return addVenue(plan, operation, operation.venue, context);
  if (kind === "meal" || kind === "other") return addUnknown(plan, operation, context);

  const stops = stopsFor(plan, date);
  const candidates = candidatesOf(plan.brief, stops, context.live);
  const near = candidates.filter(({ at }) => !own || (at && distanceKm(at, own) <= SAME_PLACE_KM));
  const { name, at, isDayTrip } = readTitle(title);
  // Prefer the listing of that day's stop, since its travel time is from the right town.
  const ofTheDay = near.filter(({ draft }) =>
    stops.some((stop) => isThereOn(stop, date) && isListedAt(draft, stop.place)),
  );
  const named = (words: string) => {
    const best = findCandidate(words, near);
    const own = findCandidate(words, ofTheDay);
    return own?.at && best?.at && distanceKm(own.at, best.at) <= SAME_PLACE_KM ? own : best;
  };
  const whole = named(title);
  const sight = whole ?? (isDayTrip ? undefined : named(name));
  if (sight)
    return addSight(
      plan,
      operation,
      { ...sight, wish: whole ? undefined : { name, at } },
      candidates,
      context,
    );
  if (isDayTrip) return dayTrip(plan, { ...operation, op: "day_trip", name }, context);

  const found = own || isActivity(name, "only") ? undefined : findElsewhere(name, stops);
  if (!found) return addUnknown(plan, operation, context);
  const outing = outingTo(found, plan, date, context);
  return addSight(plan, operation, { ...outing, wish: { name, at } }, candidates, context);
}

export function dayTrip(
  plan: Plan,
  { name, place, ...when }: OperationOf<"day_trip">,
  context: ApplyContext,
): Plan {
  const operation: Add = { ...when, op: "add", title: name };
  const stops = stopsFor(plan, when.date);
  if (stops.some((stop) => slugOf(stop.place.name) === slugOf(name)))
    throw new RefusedEdit(`${name} is a stop of this trip already.`);
  const candidates = candidatesOf(plan.brief, stops, context.live);
  const own = context.unconfirmed ? undefined : place;
  const guessed = plausible(place, plan);
  const near = candidates.filter(({ at }) => !own || (at && distanceKm(at, own) <= 5 * SAME_PLACE_KM));
  const listed = findCandidate(
    name,
    near.filter(({ draft }) => draft.journey),
  );
  const found = listed
    ? undefined
    : own
      ? { point: own }
      : (findElsewhere(name, stops, guessed ? undefined : "any") ?? (guessed && { point: guessed }));
  // A town's name may stand for its main sight in the guide, as with Versailles.
  const sight = findCandidate(
    name,
    near.filter(({ at }) => !found || (at && distanceKm(at, found.point) <= 2 * SAME_PLACE_KM)),
  );
  const outing = listed ?? sight ?? (found && outingTo(found, plan, when.date, context));
  if (outing) return addSight(plan, operation, outing, candidates, context);
  throw new RefusedEdit(
    `I do not know where ${name} is, so I added no day trip. Name the nearest town, or add it to a day by hand.`,
  );
}

export function addSight(
  plan: Plan,
  operation: Add,
  candidate: Candidate,
  candidates: Candidate[],
  context: ApplyContext,
): Plan {
  const { brief, trip } = plan;
  const { id } = candidate.draft;
  const ticket = trip.items.find(
    (item) =>
      item.basis === "booked" &&
      isOuting(item) &&
      item.kind !== "meal" &&
      sightsNamedBy(item, [candidate]).includes(id),
  );
  if (ticket)
    throw new RefusedEdit(`You have booked that already: ${ticket.title}, on ${formatDate(ticket.start)}.`);

  const skip = brief.skip?.filter((name) => findCandidate(name, [...candidates, candidate])?.draft.id !== id);
  const wanted = changeBrief(brief, { skip: listOrNull(skip) });
  const planned = trip.items.find((item) => item.id === id);
  // The guide's day trip may go to the same place under another name.
  const leaving = planned ?? trip.items.find((item) => givesWayTo(item, candidate));
  const date = operation.date ?? (leaving && localDate(leaving.start));
  const address = operation.address || planned?.address;
  const isAsPlanned = planned && date === localDate(planned.start) && !operation.start && !candidate.wish?.at;
  if (isAsPlanned) {
    const items = trip.items.map((item) =>
      item === planned ? { ...item, ...(address && { address }), chosen: item.chosen ?? "day" } : item,
    );
    return { brief: wanted, trip: { ...trip, items } };
  }

  // One that is planned already goes where it is now asked for, and is not there twice.

  const without = leaving ? editTrip(wanted, trip, { op: "remove", itemId: leaving.id }) : trip;
  const draft = {
    ...insistedOn(candidate),
    ...(address && { address }),
    ...(planned?.wish && { wish: planned.wish, wishedFor: planned.wishedFor }),
  };
  return placeSuitably(
    { brief: wanted, trip: without },
    { ...operation, date },
    { ...candidate, draft },
    context,
  );
}

function addVenue(plan: Plan, operation: Add, { address, ...place }: Venue, context: ApplyContext): Plan {
  const { draft, minutes, occasion } = describedBy(
    { ...operation, place, address: operation.address || address },
    plan.trip,
  );
  const located = {
    ...draft,
    ...(!occasion && { suits: OPEN_HOURS }),
    source: MAP_SOURCE,
    // The map may know it by another name, which lets the traveller see a wrong match.
    ...(!slugOf(draft.title).includes(slugOf(place.name)) && { note: place.name }),
  };
  return placeSuitably(
    plan,
    { ...operation, place },
    { draft: located, minutes, rank: 0, occasion },
    context,
  );
}

/** A must-see that only the traveller's own list of saved places locates. */
export function addSaved(plan: Plan, operation: Add, context: ApplyContext): Plan {
  if (!plausible(operation.place, plan)) throw new RefusedEdit(`${operation.title} is far from every stop.`);
  const { draft, minutes } = describedBy({ ...operation, kind: "visit" }, plan.trip);
  const wished = { ...draft, suits: OPEN_HOURS, wish: operation.title };
  return placeSuitably(plan, operation, { draft: wished, minutes, rank: 0 }, context);
}

/** Something that no source knows. A bare name may be anywhere on earth, so it takes a day or a time to be added. */
function addUnknown(plan: Plan, operation: Add, context: ApplyContext): Plan {
  const { title, kind, place, date, start } = operation;
  const isGuessed =
    context.unconfirmed && (kind !== "other" || place !== undefined) && !isActivity(title, "only");
  const isName = !place && kind !== "meal" && kind !== "other" && !isActivity(title, "any");
  if (isName && !isGuessed && !date && !start) {
    const stops = listOf([...new Set(plan.brief.stops.map((stop) => stop.place.name))]);
    throw new RefusedEdit(
      `I know of no ${title} in or near ${stops}, so I added nothing. If it is there, name a day for it and I will keep the time.`,
    );
  }
  const told = isGuessed ? { ...operation, kind: kind ?? "visit", place: plausible(place, plan) } : operation;
  const { draft, minutes, occasion } = describedBy(told, plan.trip);
  const marked = {
    ...draft,
    ...(isName && !occasion && { suits: OPEN_HOURS }),
    ...(!draft.place &&
      (isName || isGuessed || occasion || kind === undefined) &&
      noted([notice("item.not-located")])),
    ...((isName || isGuessed) && { unverified: true }),
    ...(isGuessed && { source: MODEL_SOURCE }),
  };
  return placeSuitably(plan, operation, { draft: marked, minutes, rank: 0, occasion }, context);
}
