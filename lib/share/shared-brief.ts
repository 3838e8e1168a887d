import { findAirport } from "@/lib/atlas/airports";
import { findPlaces, nearestCity } from "@/lib/atlas/find-places";
import { portNear } from "@/lib/atlas/transport/cruise-ports";
import { portTownOf } from "@/lib/schedule/route/anchors/terminal";
import { pricingFor } from "@/lib/schedule/route/prices";
import { spendingOf } from "@/lib/schedule/route/spending";
import type { Brief } from "@/lib/trip/brief";
import type { Call } from "@/lib/trip/wishes/call";
import { isWithinKm } from "@/lib/trip/basics/geo";
import { INTERESTS } from "@/lib/trip/wishes/interests";
import { isLeg } from "@/lib/trip/items";
import { localDate } from "@/lib/trip/basics/time";
import type { Trip } from "@/lib/trip/trip";
import type { Place } from "@/lib/trip/basics/values";
import { PUBLIC_FIELDS } from "@/lib/trip/wishes/fields";
import { type Disclosure, pick } from "./disclosure";

/** Dates, counts and fixed words, which are shared as they stand. */
export const PLAIN_FIELDS = PUBLIC_FIELDS.filter(
  (field) => !["origin", "stops", "interests"].includes(field),
);
const STOP_FIELDS = ["nights", "arriveDate", "presentOn", "arriveBy"] as const;
const STANDARDS = ["budget", "middling", "comfortable"] as const;
const SAME_PLACE_KM = 50;

/** The atlas's own entry for a stop or an origin. A caller of the API may have named it anything. */
export function sharedPlace(place: Place, disclosure: Disclosure): Place {
  const airports = place.airports.filter((code) => findAirport(code));
  const known = findPlaces(place.name)
    .map((match) => match.place)
    .find((other) => other.name === place.name && isWithinKm(place, other, SAME_PLACE_KM));
  if (known) return { ...known, airports };

  const { name, country, timeZone, lat, lon } = place;
  const rough = nearestCity(place) ?? {
    name: "Somewhere remote",
    country,
    lat: Math.round(lat),
    lon: Math.round(lon),
  };
  const isShown = disclosure.allows({ text: name, kind: "place", instead: rough.name });
  return { ...(isShown ? { name, country, lat, lon } : rough), timeZone, airports };
}

/** A port is shown only in the atlas's own spelling. */
function sharedCall(call: Call, place: Place): Call {
  const port = portNear(call.port ?? "", place)?.name ?? portTownOf(place, call)?.name;
  return {
    by: call.by,
    ...pick(call, ["arrives", "leaves", "hours", "headsBack", "bags", "domestic"]),
    ...(port && { port }),
  };
}

/** What the bookings and the budget decided, which the shared brief must say outright because it has neither. */
function decidedIn(brief: Brief, { items, sojourns = [] }: Trip): Partial<Brief> {
  const legs = items.filter(isLeg);
  const hasTickets = legs.some(({ basis }) => basis === "booked");
  const out = legs.find(({ kind, basis }) => kind === "flight" || basis === "booked");
  const [first, last] = [sojourns[0], sojourns.at(-1)];
  const setsOut = out && first && localDate(out.start) <= localDate(first.arrive) ? out : undefined;
  const origin = !brief.origin && !brief.alreadyThere && setsOut?.from && nearestCity(setsOut.from);
  const isUndated = hasTickets || (brief.bookings?.length && !brief.departDate);
  return {
    ...(origin && { origin }),
    ...(brief.budget && { standard: STANDARDS[spendingOf(brief, items, pricingFor(brief)).standard] }),
    ...(isUndated &&
      first &&
      last && {
        departDate: localDate(setsOut?.start ?? first.arrive),
        window: undefined,
        ...(!brief.oneWay && { returnDate: localDate(last.leave), nights: undefined }),
      }),
  };
}

/** The public brief: the same trip, without bookings, the budget or private wishes. */
export function sharedBrief(stated: Brief, trip: Trip | undefined, disclosure: Disclosure): Brief {
  const brief = { ...stated, ...(trip && decidedIn(stated, trip)) };
  const interests = INTERESTS.filter((interest) => brief.interests?.includes(interest));
  // A break is left out whole unless its label is shown, since its times alone may reveal a medical treatment.
  const breaks = (brief.breaks ?? [])
    .filter(({ label }) => disclosure.allows({ text: label, kind: "break" }))
    .map((pause) => pick(pause, ["label", "start", "end"]));
  return {
    ...pick(brief, PLAIN_FIELDS),
    ...(brief.origin && { origin: sharedPlace(brief.origin, disclosure) }),
    stops: brief.stops.map((stop) => ({
      ...pick(stop, STOP_FIELDS),
      place: sharedPlace(stop.place, disclosure),
      ...(stop.call && { call: sharedCall(stop.call, stop.place) }),
    })),
    ...(interests.length > 0 && { interests }),
    ...(breaks.length > 0 && { breaks }),
  };
}
