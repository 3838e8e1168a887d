// A shared page is built from named fields, and never by removing private ones, so a new field of a trip is private by
// default. Times come from the trip, and words from the atlas or from planning the shared brief alone.
import { Temporal } from "temporal-polyfill";
import { estimateBudget } from "@/lib/schedule/budget";
import { countrySheets } from "@/lib/schedule/country-sheets";
import { describeDays } from "@/lib/schedule/days/describe-days";
import { eventsOf } from "@/lib/schedule/events";
import { routing } from "@/lib/schedule/route/plan-route";
import { pricingFor } from "@/lib/schedule/route/prices";
import { withTicketsChargedOnce } from "@/lib/schedule/shared-tickets";
import { finishInTurns, type Steps } from "@/lib/steps";
import { tripLinks } from "@/lib/schedule/trip-links";
import type { Brief } from "@/lib/trip/brief";
import { checkTrip } from "@/lib/trip/checks/check";
import { withApproaches } from "@/lib/trip/day/approaches";
import { framesOf, outingsByFrame } from "@/lib/trip/day/frame";
import { isSameSpot } from "@/lib/trip/basics/geo";
import { isOuting, unusedId } from "@/lib/trip/items";
import { wordAll } from "@/lib/trip/notices/notice";
import type { OwnWords } from "@/lib/trip/share";
import type { State } from "@/lib/trip/state";
import type { Item, Trip, TripSojourn } from "@/lib/trip/trip";
import { type Disclosure, disclosureOf, pick } from "./disclosure";
import { knownPlaces, plainPoint } from "./known-places";
import { sharedBrief, sharedPlace } from "./shared-brief";
import { sharedItem, sharedPoint } from "./shared-items";

/** The shared brief is planned as if ahead of the trip, so that none of its legs counts as past. */
const shortlyBefore = ({ items: [first] }: Trip) =>
  first
    ? Temporal.ZonedDateTime.from(first.start, { offset: "use" }).subtract({ days: 2 })
    : Temporal.Now.zonedDateTimeISO();

/** Works out the ways between outings afresh, since the trip's own may reveal a mobility need or a private address. */
function withUsualApproaches(brief: Brief, sojourns: TripSojourn[], items: Item[]): Item[] {
  const approaches = new Map(
    [...outingsByFrame(items, framesOf(brief, sojourns))]
      .flatMap(([frame, outings]) => (frame ? withApproaches(frame, outings) : []))
      .map(({ id, approach }) => [id, approach]),
  );
  return items.map((item) => ({ ...item, approach: approaches.get(item.id) }));
}

function* sharedTrip(trip: Trip, brief: Brief, disclosure: Disclosure): Steps<Trip> {
  const now = shortlyBefore(trip);
  const route =
    brief.stops.length > 0 ? yield* routing(brief, { now, previous: trip }) : { items: [], sojourns: [] };
  yield;
  const stops = (trip.sojourns ?? []).map((sojourn) => ({
    ...sojourn,
    place: sharedPlace(sojourn.place, disclosure),
  }));
  const known = knownPlaces(brief, { ...trip, sojourns: stops }, route.items, { now });
  const stays = stops.map(({ place, ...sojourn }) => {
    const twin = route.sojourns.find((other) => isSameSpot(other.place, place));
    const base = sharedPoint(sojourn.base, { known, disclosure }) ?? twin?.base ?? plainPoint(place);
    const shared = {
      ...pick(sojourn, [
        "arrive",
        "leave",
        "byCar",
        "byTaxi",
        "byCountryBus",
        "byBike",
        "isHalt",
        "onFoot",
        "afterLongFlight",
      ]),
      place,
      base,
      ...(twin?.windows && { windows: twin.windows }),
    };
    return { shared, own: sojourn.base, shown: base, stop: place.name };
  });
  const sojourns = stays.map(({ shared }) => shared);
  const sharing = { disclosure, known, pricing: pricingFor(brief), planned: route.items, bases: stays };

  const ids = new Map<string | undefined, string>();
  const taken = new Set<string>();
  const described: Item[] = [];
  for (const [position, item] of trip.items.entries()) {
    yield;
    const shared = sharedItem(item, position, sharing);
    const id = unusedId(shared.id, taken);
    taken.add(id);
    ids.set(item.id, id);
    described.push({ ...shared, id });
  }
  const items = withTicketsChargedOnce(
    withUsualApproaches(brief, sojourns, described),
    sojourns,
    pricingFor(brief),
  );
  yield;

  // Problems are found again on the shared items, and kept only if the real trip has them: hiding data can add some.
  const real = new Set(trip.problems.map(({ rule, itemId }) => `${rule} ${ids.get(itemId)}`));
  const problems = checkTrip(brief, { items, sojourns, problems: [] })
    .filter(({ rule, itemId }) => real.has(`${rule} ${itemId}`))
    .map((problem) => pick(problem, ["message", "itemId", "rule", "code", "params"]));
  yield;
  const weather = trip.days?.map((day) => pick(day, ["date", "weather"]));
  // What was paid is private, so booked legs and stays count at their estimates.
  const hasBookings = items.some((item) => item.basis === "booked" && !isOuting(item));
  const priced = hasBookings ? [...route.items, ...items.filter(isOuting)] : items;
  // Only events during the trip are shown, since a notice about one that it misses or avoids would reveal a wish.
  const events = eventsOf(brief, { items, sojourns, problems }, now.toPlainDate().toString()).filter(
    ({ code }) => code === "event.during",
  );
  return {
    ...(events.length > 0 && { events: wordAll(events), notices: { events } }),
    items,
    problems,
    sojourns,
    days: describeDays(brief, { items, sojourns }, undefined, weather),
    ...(trip.budget && { budget: estimateBudget(brief, priced) }),
    countries: brief.atHome ? [] : countrySheets(brief),
    links: tripLinks(brief),
  };
}

/** What a share link shows, and those of the traveller's words that it could show too. */
export async function sharedView(
  { brief, trip }: State,
  show: readonly string[] = [],
): Promise<{ state: State; ownWords: OwnWords[] }> {
  const disclosure = disclosureOf(show);
  const shown = sharedBrief(brief ?? { stops: [] }, trip, disclosure);
  const state = {
    ...(brief && { brief: shown }),
    ...(trip && { trip: await finishInTurns(sharedTrip(trip, shown, disclosure)) }),
  };
  return { state, ownWords: disclosure.ownWords() };
}
