import type { Brief } from "@/lib/trip/brief";
import { distanceKm } from "@/lib/trip/basics/geo";
import { assumption, notice } from "@/lib/trip/notices/notice";
import type { Notice } from "@/lib/trip/notices/schema";
import { ASSUMED_CHILD_AGE, partyOf } from "@/lib/trip/wishes/party";
import { localDate } from "@/lib/trip/basics/time";
import type { Assumption, Item } from "@/lib/trip/trip";
import { STANDARD_NAMES } from "./costs";
import { lengthOf } from "./length";
import { type Spending, usualStandard } from "./spending";
import { nightsAt, type Visit } from "./stays";

/** The field of the brief that would settle it, and the notice where it applies. */
type Assumed = [field: keyof Brief, told: Notice | false];

function dateAssumptions(brief: Brief, visits: Visit[]): Assumed[] {
  const [first, last] = [visits[0]?.arrival, visits.at(-1)?.departure];
  if (!first || !last) return [];
  const isStartOpen = !brief.departDate && first.hop.booked.length === 0;
  const isEndOpen = !brief.returnDate && last.hop.booked.length === 0;
  const isLengthOpen =
    lengthOf(brief) === undefined && ((isStartOpen && !brief.stops[0]?.arriveDate) || isEndOpen);
  const chosen = visits.filter(({ stop }) => stop.nights === undefined);
  const stops = visits
    .filter((visit) => chosen.includes(visit) || visit.stop.isHalt)
    .map((visit) => ({ place: visit.stop.place.name, nights: nightsAt(visit) }));
  const [from, to] = [localDate(first.departs), localDate(last.departs)];
  const places = visits.flatMap(({ stop }) => (stop.isHalt ? [] : stop.place.name));
  return [
    [
      "departDate",
      isStartOpen && (isEndOpen ? notice("assumed.dates", { from, to }) : notice("assumed.start", { from })),
    ],
    ["nights", chosen.length > 0 && isLengthOpen && notice("assumed.length", { stops })],
    ["stops", chosen.length > 1 && !isLengthOpen && notice("assumed.nights", { stops })],
    ["anyOrder", !!brief.anyOrder && visits.length > 1 && notice("assumed.order", { places })],
  ];
}

/** Nearer than this to an airport, a booking's own point is that airport. */
const ON_THE_FIELD_KM = 2;

/** The airports of booked flights that gave only a town, or no place at all. */
function airportAssumptions({ bookings = [] }: Brief, items: Item[]): Assumed[] {
  const flights = new Map(bookings.filter(({ kind }) => kind === "flight").map((each) => [each.id, each]));
  return items.flatMap((item): Assumed[] => {
    const booking = flights.get(item.id);
    if (!booking) return [];
    const [from, to] = (["from", "to"] as const).map((end) => {
      const [given, taken] = [booking[end], item[end]];
      const isGiven = given && taken && (given.iata ?? distanceKm(given, taken) < ON_THE_FIELD_KM);
      return taken?.iata && !isGiven ? `${taken.name} (${taken.iata})` : undefined;
    });
    return [["bookings", !!(from ?? to) && notice("assumed.airports", { title: item.title, from, to })]];
  });
}

/** Everything that the route took for granted, each with the field of the brief that would settle it. */
export function assumptionsOf(
  brief: Brief,
  visits: Visit[],
  items: Item[],
  { standard, isEnough }: Spending,
): Assumption[] {
  const estimates = (kind: Item["kind"]) =>
    items.some((item) => item.kind === kind && item.basis !== "booked" && !item.lodged);
  const children = brief.childrenOfUnknownAge ?? 0;
  const rooms = { rooms: partyOf(brief).rooms, standard: STANDARD_NAMES[standard] };
  const home = visits[0]?.arrival.hop.from;
  const assumed: Assumed[] = [
    ["origin", !brief.origin && !!home && notice("assumed.origin", { home: home.name })],
    ["origin", !!brief.alreadyThere && !!brief.advice?.lacksOrigin && notice("assumed.no-origin")],
    ["adults", brief.adults === undefined && notice("assumed.one-adult")],
    ["childAges", children > 0 && notice("assumed.child-age", { children, age: ASSUMED_CHILD_AGE })],
    ["cabin", !brief.cabin && estimates("flight") && notice("assumed.economy")],
    ...dateAssumptions(brief, visits),
    ...airportAssumptions(brief, items),
    [
      "standard",
      !brief.standard &&
        estimates("stay") &&
        (standard < usualStandard(brief)
          ? notice("assumed.simpler-rooms", { ...rooms, isEnough })
          : notice("assumed.rooms", rooms)),
    ],
  ];
  return assumed.flatMap(([field, told]) => (told ? assumption(told, field) : []));
}
