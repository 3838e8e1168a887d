import type { Booking } from "@/lib/trip/booking";
import { LIMITS } from "@/lib/trip/limits";
import { slugOf } from "@/lib/trip/basics/names";
import { addDays, localDate, zonedTime } from "@/lib/trip/basics/time";
import type { Place } from "@/lib/trip/basics/values";
import type { Match } from "../../grammar/match";
import { anyOf } from "../../grammar/pattern";
import { rule } from "../../grammar/rule";
import type { Reading } from "../../reading";
import { BOOKED, LODGING } from "../../spans/booked/hotel-names";
import { nightsIn } from "../../spans/when/lengths";
import { resolveDay } from "../../spans/when/resolve-day";
import { isNegated } from "../../words/negation";
import { isSamePlace } from "../where/settle-place";

const DATES =
  "(range:<range>|(from|check* in on?) first:<date> (,? and? (until|check* out on?) last:<date>)?)";
const THROUGHOUT = "(for (those|these|the|all|our|my) (nights|dates|(whole|entire) (stay|trip|time)))";
const DETAILS = `(in the? (<sight>|<used>) ,?)? (in? town:<place>)? (${THROUGHOUT} ,?)? (,|for|from)? (<length> ,?)? ${DATES}? ${THROUGHOUT}?`;
const NEW_DATES = "check* in on? first:<date> ,? and? check* out on? last:<date>";

const CHECK_OUT = "11:00";
const UNNAMED = "Your hotel";

/** The booking at a stop that some words correct: they give it no other name, and no nights that follow its own. */
function corrected({ brief }: Reading, match: Match, place: Place, date: string): Booking | undefined {
  const name = match.all("hotel")[0]?.name.toLowerCase();
  if (!name && /\ban? /.test(match.words())) return undefined;
  const isOnlyVisit = brief.stops.filter((stop) => isSamePlace(stop.place, place)).length === 1;
  const [only, other] = (brief.bookings ?? []).filter(
    ({ id, title, end }) =>
      id.startsWith(`stay-${slugOf(place.name)}-`) &&
      (!name || title.toLowerCase().includes(name) || title.startsWith(UNNAMED)) &&
      (end ? date < localDate(end) : isOnlyVisit),
  );
  return other ? undefined : only;
}

/** A hotel becomes a booking once its town and its first night are known. Until then it is kept as a wish. */
function book(match: Match, reading: Reading): void {
  const { brief, today } = reading;
  const [range, length, hotel] = [match.all("range")[0], match.all("length")[0], match.all("hotel")[0]];
  const [first, last] = [
    range?.first ?? match.all("date", "first")[0]?.day,
    range?.last ?? match.all("date", "last")[0]?.day,
  ];
  const given =
    first &&
    reading.dateOf({
      ...first,
      month: first.month ?? (first.day && last?.day && first.day <= last.day ? last.month : undefined),
    });
  const named = match.all("place", "town")[0]?.candidates ?? [];
  const sojourns = reading.trip?.sojourns ?? [];
  const place =
    brief.stops.find((stop) => named.some((other) => isSamePlace(other.place, stop.place)))?.place ??
    (brief.stops.length === 1
      ? brief.stops[0]
      : sojourns.findLast(({ arrive }) => given && localDate(arrive) <= given)
    )?.place;
  const arrival = sojourns.find((sojourn) => isSamePlace(sojourn.place, place))?.arrive;
  const date =
    given ?? (arrival ? localDate(arrival) : brief.stops.length === 1 ? brief.departDate : undefined);
  if (!date || !place)
    return reading.wish("otherWishes", `${hotel?.name ?? "a booked hotel"} (tell me its town and dates)`);
  const leaving = last
    ? resolveDay(last, { today, from: date })
    : length && addDays(date, Math.min(nightsIn(length), LIMITS.days));
  const known = corrected(reading, match, place, date);
  const kept = first || length || /whole|entire/.test(match.words()) ? undefined : known;
  const booking: Booking = {
    ...kept,
    id: known?.id ?? `stay-${slugOf(place.name)}-${date}`,
    kind: "stay",
    title: known && !hotel ? known.title : `${hotel?.name ?? UNNAMED}, ${place.name}`.slice(0, 200),
    date: kept?.date ?? date,
    ...(leaving &&
      leaving > date && { end: zonedTime(leaving, CHECK_OUT, place.timeZone), endIsGuessed: true }),
  };
  reading.change({ op: "book", booking });
}

const BOOKED_HOTEL = anyOf(
  `(${BOOKED} (a room|<length>)? (at|in|into)?|not-after(like|prefer|love|considering|about|of|recommend|be) staying (at|in)|(my|our) ${LODGING} is) the? <hotel>`,
  `${BOOKED} (a|an|the|my|our) ${LODGING}`,
  `not-after((need|want|get|no) (a|an|the)?) (${LODGING}|hotels) (is|are)? already? booked`,
);

const hasHotel = ({ before }: Reading) => !!before.bookings?.some(({ kind }) => kind === "stay");

/** A hotel's dates are the trip's only in a first message that gives no others. */
export const hotelDatesRule = rule(`${BOOKED_HOTEL} ${DETAILS}|plain:(${NEW_DATES})`, (match, reading) => {
  if (match.has("plain") && !hasHotel(reading)) return false;
  const own = match.tokens().filter(({ symbol }) => /^<(range|date|length)>$/.test(symbol));
  const hasOthers = reading.having("go").some(({ token }) => !own.includes(token));
  for (const token of match.tokens("town")) if (reading.before.stops.length > 0) token.role = "aside";
  for (const token of own) {
    if (reading.before.departDate ?? hasOthers) token.role = "aside";
    if (token.symbol !== "<length>") reading.spent.add(token);
  }
  return false;
});

export const hotelRules = [
  rule(`${BOOKED_HOTEL} ${DETAILS}`, book),
  rule(NEW_DATES, (match, reading) => hasHotel(reading) && book(match, reading)),
  rule("(stay* (at|in) the?)? <hotel>", (match, reading) =>
    reading.brief.stops.length === 1 && match.words().startsWith("stay") && !isNegated(reading, match.span[0])
      ? reading.change({ op: "set_stay", name: match.one("hotel").name })
      : reading.wish("otherWishes", match.text()),
  ),
];
