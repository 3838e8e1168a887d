import type { Booking } from "@/lib/trip/booking";
import { isLeg } from "@/lib/trip/items";
import { addMinutes } from "@/lib/trip/basics/time";
import type { Match } from "../../grammar/match";
import { anyOf } from "../../grammar/pattern";
import { rule } from "../../grammar/rule";
import type { Reading } from "../../reading";

const BOOKING =
  "(the|my|our) what:((outbound*|return*) (flight*|train)?|flight* (home|back|out)?|train|hotel|airbnb) (booking|reservation)?";
const BY = "by? n:(#|an|a) unit:(hour|hours|h|minutes|mins)";

/** The one booking that "my flight home" or "the hotel" can mean. */
function bookingIn(match: Match, { brief }: Reading): Booking | undefined {
  const what = match.words("what");
  const kind = /hotel|airbnb/.test(what) ? "stay" : what.includes("train") ? "ground" : "flight";
  const isHome = /return|home|back/.test(what);
  const fitting = (brief.bookings ?? []).filter(
    (booking) =>
      booking.kind === kind &&
      (!/outbound|return|home|back/.test(what) || isHome === (booking.id === "flight-home")),
  );
  return fitting.length === 1 ? fitting[0] : undefined;
}

function askWhich(reading: Reading): false | void {
  if (!reading.brief.bookings?.length) return false;
  reading.doubt({
    about: "booking",
    text: "Which booking do you mean? Say “my outbound flight” or “my return flight”, for example.",
  });
}

/** News of what is booked that gives no new time of day. */
export const bookingChangeRules = [
  // A night flight on the day of setting out is the way there, as planned.
  rule("(fly*|travel*) out? (overnight|through the night) on? <date>", (match, reading) => {
    const { departDate } = reading.before;
    return !!departDate && reading.dateOf(match.one("date").day) === departDate ? undefined : false;
  }),
  rule(
    anyOf(
      "(havent|not|never|didnt) (yet|actually|even)? (booked|book|bought|got) (any|a|the|our|my)? flight* not-before(home|back|out)",
      "(dont|not) have (any|a) flight* (booked|yet)|no flight* (is|are)? booked|flight* (arent|isnt|are not|is not) booked",
      "there (is|are) no flight*|(isnt|not) a flight",
      "not-after(dont|not) (remove|delete|cancel|take out) (the|those|these|both|all|my|our){1,2} booked? flights $",
    ),
    (match, reading) => {
      const { bookings = [] } = reading.brief;
      const isOfOne =
        match.tokens().some(({ symbol }) => symbol === "flight") && /^(havent|not|didnt)/.test(match.words());
      const others = bookings.filter(({ kind }) => kind !== "flight");
      const gone = bookings.length - others.length;
      if (gone === 0 || match.tokens()[0]?.sentence?.isQuestion) return false;
      if (isOfOne && gone > 1) return askWhich(reading);
      return reading.set({ bookings: others.length > 0 ? others : undefined });
    },
  ),
  rule(
    `${BOOKING} (is|has|was|got|been|now){0,3} ((delayed|pushed back|(early:(brought forward))) ${BY}|${BY} (late|later|early:(earlier)))`,
    (match, reading) => {
      const booking = bookingIn(match, reading);
      const size = Math.min(
        (match.number("n") ?? 1) * (match.words("unit").startsWith("h") ? 60 : 1),
        7 * 1440,
      );
      if (!booking?.start && !booking?.end) {
        const legs =
          reading.trip?.items
            .filter(isLeg)
            .filter(({ kind }) => kind === "flight" || match.words("what").includes("train")) ?? [];
        const leg = legs.at(/return|home|back/.test(match.words("what")) ? -1 : 0);
        if (!leg || reading.brief.bookings?.length || match.has("early")) return askWhich(reading);
        return reading.change({ op: "delay", minutes: Math.round(size), itemId: leg.id });
      }
      const moved = (time?: string) =>
        time && addMinutes(time, Math.round(match.has("early") ? -size : size));
      const changed = { ...booking, start: moved(booking.start), end: moved(booking.end) };
      reading.set({
        bookings: reading.brief.bookings?.map((other) => (other === booking ? changed : other)),
      });
    },
  ),
  rule(
    `not-after(dont|not|to|i|we) (cancel|remove|drop|delete|forget|take out) ${BOOKING} ($|please)|((i|we|ive|weve) cancelled|havent booked) ${BOOKING}|${BOOKING} (is|was|got|has been) (cancelled|canceled)`,
    (match, reading) => {
      const booking = bookingIn(match, reading);
      if (!booking) return askWhich(reading);
      const others = reading.brief.bookings?.filter((other) => other !== booking);
      reading.set({ bookings: others?.length ? others : undefined });
      reading.assume("I took it out of the plan only: I cannot cancel anything with an airline or a hotel.");
    },
  ),
];
