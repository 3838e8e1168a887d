import type { Brief } from "@/lib/trip/brief";
import { type Frame, framesOf, outingsByFrame } from "@/lib/trip/day/frame";
import { placeKey } from "@/lib/trip/basics/geo";
import { isLeg, isOuting } from "@/lib/trip/items";
import {
  addDays,
  daysBetween,
  localClock,
  localDate,
  sortByStart,
  zonedTime,
  zoneOf,
} from "@/lib/trip/basics/time";
import type { Item, Trip, TripSojourn } from "@/lib/trip/trip";
import { layOut, lineOf } from "@/lib/trip/written/lay-out";
import { sightsNamedBy, candidatesOf } from "./days/candidates";
import type { PlannedDays } from "./days/plan-days";
import type { Route } from "./route/route";
import type { LiveData } from "@/lib/trip/facts/live-data";

// A plan that the traveller wrote is kept as it is. The route gives it only its dates and its bookings.

/** The first and the last day are whole ones, as nobody arrives or leaves unless the plan says so. */
const WHOLE_DAY = { from: "05:00", until: "23:59" };

const later = (time: string, days: number) =>
  days === 0 ? time : zonedTime(addDays(localDate(time), days), localClock(time), zoneOf(time));

/** The match for each stop in the previous revision. A town that is visited twice is matched in order. */
function earlierSelves(sojourns: TripSojourn[], old: TripSojourn[]): (TripSojourn | undefined)[] {
  const left = [...old];
  return sojourns.map(({ place }) => {
    const at = left.findIndex((other) => placeKey(other.place) === placeKey(place));
    return at < 0 ? undefined : left.splice(at, 1)[0];
  });
}

/** The traveller's own days in a route, moved only as far as their stop's dates have. */
export function keptAsWritten(
  brief: Brief,
  route: Route,
  routed: TripSojourn[],
  live?: LiveData,
  previous?: Trip,
): PlannedDays {
  const old = previous?.sojourns ?? [];
  const selves = earlierSelves(routed, old);
  const legs: Item[] = [];
  const sojourns = routed.map(({ afterLongFlight: _rested, ...sojourn }) => sojourn);
  for (const [at, sojourn] of brief.alreadyThere ? sojourns.entries() : []) {
    const [next, was, nextWas] = [sojourns[at + 1], selves[at], selves[at + 1]];
    const isBooked = (time: string) =>
      route.items.some(
        (item) =>
          isLeg(item) &&
          item.basis === "booked" &&
          [item.start, item.end].map(localDate).includes(localDate(time)),
      );
    const zone = sojourn.place.timeZone;
    if (at === 0 && !isBooked(sojourn.arrive))
      sojourn.arrive = zonedTime(localDate(sojourn.arrive), WHOLE_DAY.from, zone);
    if (isBooked(sojourn.leave)) continue;
    if (!next) sojourn.leave = zonedTime(localDate(sojourn.leave), WHOLE_DAY.until, zone);
    else if (was && nextWas && old.indexOf(nextWas) === old.indexOf(was) + 1) {
      const days = daysBetween(was.leave, sojourn.leave);
      const written = previous?.items.find(
        (item) => item.written && isLeg(item) && localDate(item.start) === localDate(was.leave),
      );
      [sojourn.leave, next.arrive] = [later(was.leave, days), later(nextWas.arrive, days)];
      const setsOutFrom = was.windows?.[localDate(was.leave)];
      if (setsOutFrom) sojourn.windows = { ...sojourn.windows, [localDate(sojourn.leave)]: setsOutFrom };
      if (written)
        legs.push({ ...written, start: later(written.start, days), end: later(written.end, days) });
    }
  }

  const frames = framesOf(brief, sojourns);
  const candidates = candidatesOf(brief, sojourns, live);
  const prices = new Map(candidates.map(({ draft }) => [draft.id, draft.price]));
  const tickets = route.items.filter(isOuting);
  const ticketed = new Set(
    tickets.flatMap((item) => (item.kind === "meal" ? [] : sightsNamedBy(item, candidates))),
  );
  const own = previous?.items.filter(({ id, basis }) => basis !== "booked" && !ticketed.has(id)) ?? [];
  const days = new Map<Frame | undefined, Item[]>(outingsByFrame(tickets, frames));
  for (const [was, outings] of outingsByFrame(own, framesOf(brief, old))) {
    const sojourn = was && sojourns[selves.indexOf(was.sojourn)];
    if (!sojourn) continue;
    const date = addDays(was.date, daysBetween(was.sojourn.arrive, sojourn.arrive));
    // What was on a day that the stay has lost goes to its last day, for the checker to judge.
    const frame =
      frames.findLast((each) => each.sojourn === sojourn && each.date <= date) ??
      frames.find((each) => each.sojourn === sojourn);
    const moved = outings.map((item) => {
      const price = item.price && (prices.get(item.id) ?? item.price);
      return {
        ...item,
        ...(price && { price }),
        start: later(item.start, daysBetween(item.start, frame?.date ?? date)),
        end: later(item.end, daysBetween(item.start, frame?.date ?? date)),
      };
    });
    days.set(frame, [...(days.get(frame) ?? []), ...moved]);
  }
  const outings = [...days].flatMap(([frame, items]) =>
    frame ? layOut(frame, sortByStart(items).map(lineOf)) : items,
  );

  const isNamed = ({ kind, id }: Item) =>
    kind === "stay" && brief.stops.some(({ stay, place }) => stay && id.includes(placeKey(place)));
  const rest = route.items.filter(
    (item) =>
      !isOuting(item) && (!brief.alreadyThere || item.basis === "booked" || item.anchor || isNamed(item)),
  );
  return { items: sortByStart([...rest, ...legs, ...outings]), sojourns, candidates };
}

/** A plan with no dates is routed on the days that it was laid out on. */
export function datedAsLaidOut(brief: Brief): Brief {
  const { asWritten, departDate, window, nights = 0 } = brief;
  return asWritten && !departDate && window
    ? { ...brief, window: undefined, departDate: window.from, returnDate: addDays(window.from, nights) }
    : brief;
}
